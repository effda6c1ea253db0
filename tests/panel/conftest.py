import uuid

import pytest

from tests.panel.driving import Panel
from tests.support.live import Caller, LiveCustomer


@pytest.fixture
def log_in(stack, new_page):
    """Opens the panel in a new browser, and fails the test if a script on it throws."""
    errors = []

    def open_as(email, password, **options):
        panel = Panel(new_page(**options), stack.url)
        panel.page.on("pageerror", lambda error: errors.append(error.stack))
        panel.log_in(email, password)
        return panel

    yield open_as
    assert errors == []


@pytest.fixture(scope="module")
def workspace(stack):
    return stack.create_tenant(language="en", owner=f"olu@{uuid.uuid4().hex[:8]}.example")


@pytest.fixture(scope="module")
def colleague(stack, workspace):
    """Ben, who works through the staff API."""
    slug = workspace["tenant"]
    return Caller(stack.url, stack.add_staff(slug, f"ben@{slug}.example")["api_token"])


@pytest.fixture
def panel(log_in, workspace):
    return log_in(workspace["email"], workspace["password"])


@pytest.fixture
def customer_saying(stack, workspace):
    def arrive(*messages, tenant=workspace["tenant"]):
        customer = LiveCustomer(stack.url, tenant)
        for message in messages:
            customer.ask(message)
        return customer

    return arrive


@pytest.fixture
def customer(customer_saying):
    return customer_saying("I want to talk to a person")

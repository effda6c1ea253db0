import pytest

from tenants.scoping import in_workspace
from tickets.models import AgentTask


@pytest.fixture
def complain():
    """Makes a conversation with an attempt, a snapshot, a ticket and an audit trail."""

    def complain(shop, text="电子发票开不出来，我要投诉"):
        with in_workspace(shop.tenant):
            number = shop.visitor().say(text)["handoff"]["task_id"]
            tickets = AgentTask.objects.select_related("handoff__snapshot")
            return tickets.get(pk=AgentTask.pk_of(number))

    return complain


@pytest.fixture
def ticket(shop, complain):
    return complain(shop)


@pytest.fixture
def foreign(other_shop, complain):
    return complain(other_shop, "HILLTOP-SECRET 电子发票开不出来，我要投诉")


@pytest.fixture
def admin(lead):
    return lead.browser()

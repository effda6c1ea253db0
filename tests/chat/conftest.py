import json

import pytest

from tests.chat.driving import ARTICLES, ChatPage, Desk, ShopSite
from tests.support.fake_model import FakeModel
from tests.support.stack import Stack


@pytest.fixture(scope="package")
def model_server():
    with FakeModel() as server:
        yield server


@pytest.fixture
def model(model_server):
    model_server.reply("Two years, parts included. [1]")
    return model_server


@pytest.fixture(scope="package")
def baton(model_server):
    env = {"BATON_LLM_BASE_URL": model_server.url, "BATON_LLM_MODEL": "fake"}
    with Stack(demo=True, env=env) as running:
        yield running


@pytest.fixture(scope="package")
def kettles(baton):
    """An English shop's credentials."""
    shop = baton.create_tenant("kettles", name="Kettle Corner", language="en")
    knowledge = baton.folder / "kettles.jsonl"
    knowledge.write_text("\n".join(json.dumps(article) for article in ARTICLES))
    baton.run("import_knowledge", "kettles", knowledge)
    return shop


@pytest.fixture(scope="package")
def desk(baton, kettles):
    return Desk(baton.url, baton.add_staff("kettles", "ana@kettles.example")["api_token"])


@pytest.fixture
def open_chat(baton, kettles, model, new_page):
    """Opens a chat in a new browser, and fails the test if a script on it throws."""
    errors = []

    def open_at(address="/chat/kettles", **options):
        page = new_page(**options)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.goto(baton.url + address if address.startswith("/") else address)
        return ChatPage(page)

    yield open_at
    assert errors == []


@pytest.fixture
def chat(open_chat):
    return open_chat()


@pytest.fixture
def site(baton, kettles, model):
    with ShopSite(baton.url) as running:
        yield running

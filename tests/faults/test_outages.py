"""What callers get while Redis or PostgreSQL is away, with two web processes."""

from contextlib import contextmanager

import pytest

from benchmarks.drill.cluster import Cluster
from benchmarks.drill.people import COMPLAINT, FROM_FAQ
from tests.support.live import Caller, LiveCustomer, frames_until
from tests.support.stack import wait_until


@pytest.fixture(scope="module")
def cluster():
    with Cluster() as running:
        yield running


@contextmanager
def without(cluster, server):
    cluster.kill_server(server)
    try:
        yield
    finally:
        cluster.servers[server].start()


def test_without_redis_everything_still_succeeds_and_the_summary_follows_once(cluster):
    customer = LiveCustomer(cluster.urls[0], "drill")
    owner = Caller(cluster.urls[1], cluster.shop["api_token"])
    customer.ask(FROM_FAQ)
    session = f"sessions/{customer.conversation_id}"

    with customer.socket(customer.path, after=2) as page, without(cluster, "redis"):
        assert customer.ask(COMPLAINT)["outcome"] == "handoff"
        assert owner.call("POST", f"{session}/claim").status_code == 200
        frames = frames_until(page, lambda frame: frame.get("status") == "agent_active")

    assert [frame for frame in frames if "seq" in frame] == customer.view()["events"][2:]
    wait_until(lambda: owner.call("GET", session).json()["handoff"]["summary"]["state"] == "ready")
    assert len(cluster.model.requests) == 1


def test_without_postgresql_callers_get_a_503_and_a_resend_then_works(cluster):
    customer = LiveCustomer(cluster.urls[0], "drill")
    customer.ask(FROM_FAQ)
    message = {
        "question": "hello",
        "conversation_id": customer.conversation_id,
        "client_message_id": "m",
    }

    with customer.socket(customer.path, after=2) as page:
        with without(cluster, "postgresql"):
            refused = [customer.call("POST", "ask", message), customer.call("GET", customer.path)]
        assert customer.call("POST", "ask", message).status_code == 200
        heard = frames_until(page, lambda frame: frame.get("role") == "ai")

    assert [(r.status_code, r.json()["code"]) for r in refused] == [(503, "UNAVAILABLE")] * 2
    assert all(answer.headers["Retry-After"] for answer in refused)
    assert [frame["seq"] for frame in heard if "seq" in frame] == [3, 4]

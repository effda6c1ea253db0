"""The panel misses nothing and doubles nothing, whatever the connection does."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.outside import live_token
from tests.support.stack import wait_until


def test_a_handoff_appears_rings_and_counts_in_the_tab(panel, customer_saying):
    panel.page.wait_for_function("() => sessionStorage.length")
    assert not panel.has_rung()

    customer_saying("Get me a human, it is about the teapot")

    expect(panel.entries.filter(has_text="teapot")).to_be_visible()
    wait_until(lambda: panel.page.title().startswith("(") and panel.has_rung())


def test_messages_from_an_outage_arrive_once_and_in_order(panel, customer):
    panel.open(customer)
    panel.page.context.set_offline(True)
    expect(panel.offline).to_contain_text("Reconnecting")
    for text in ("one", "two", "three"):
        customer.ask(text)

    panel.page.context.set_offline(False)

    said = ["I want to talk to a person", "one", "two", "three"]
    expect(panel.said_by("customer")).to_have_text(said)
    expect(panel.offline).to_be_hidden()


def test_on_waking_only_the_customer_who_still_waits_is_listed(panel, customer_saying, colleague):
    panel.page.context.set_offline(True)
    expect(panel.offline).to_be_visible()
    helped = customer_saying("Get me a human, about a lamp")
    customer_saying("Get me a human, about a rug")
    colleague.call("POST", f"sessions/{helped.conversation_id}/claim")

    panel.page.context.set_offline(False)

    expect(panel.entries.filter(has_text="a rug")).to_have_count(1)
    expect(panel.entries.filter(has_text="a lamp")).to_have_count(0)
    wait_until(panel.has_rung)


def test_a_burst_is_caught_up_with_few_requests(panel, customer, colleague):
    panel.open(customer)
    asked = []
    panel.page.on("request", lambda request: asked.append(request.url))
    notes = [f"note {number}" for number in range(300)]
    for note in notes:
        body = {"content": note, "private": True}
        colleague.call("POST", f"sessions/{customer.conversation_id}/messages", body)

    expect(panel.said_by("agent")).to_have_text(notes)
    assert len([url for url in asked if "/admin/queue" in url]) < len(notes) / 10

    panel.page.reload()
    panel.button("Full conversation").click()
    expect(panel.said_by("agent")).to_have_text(notes[-50:])
    panel.button("Show earlier messages").click()
    expect(panel.said_by("agent")).to_have_text(notes[-100:])


def test_a_wrong_clock_changes_no_time_waited(panel, customer):
    panel.page.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=5))
    panel.open(customer)

    assert panel.page.locator("#waited time").inner_text().endswith("s")


def test_a_reply_whose_answer_is_lost_is_sent_again_and_stored_once(panel, customer):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    panel.open(customer)
    panel.claim()
    panel.page.route("**/messages", lose_the_answer, times=1)
    panel.send("first")
    panel.send("second")

    expect(panel.said_by("agent")).to_have_text(["first", "second"])
    expect(panel.page.locator(".unsent")).to_have_count(0)
    assert customer.said_by("agent") == ["first", "second"]


def test_an_unsent_reply_goes_out_from_any_page(panel, customer):
    panel.open(customer)
    panel.claim()
    panel.page.route("**/messages", lambda route: route.abort())
    panel.send("still coming")
    expect(panel.page.locator(".unsent")).to_contain_text("Sending")

    panel.visit("/admin/orders")
    with panel.page.expect_response("**/messages"):
        panel.page.unroute("**/messages")

    assert customer.said_by("agent") == ["still coming"]


def test_a_reply_that_is_refused_keeps_its_text(panel, customer, colleague):
    panel.open(customer)
    panel.claim()
    panel.page.context.set_offline(True)
    panel.send("too late")
    owner = panel.page.context.request
    headers = {"X-CSRFToken": panel.page.evaluate("document.cookie").split("csrftoken=")[1]}
    session = f"sessions/{customer.conversation_id}"
    assert owner.post(f"{panel.url}/api/v1/{session}/resume-ai", headers=headers).ok
    colleague.call("POST", f"{session}/claim")
    panel.page.context.set_offline(False)

    expect(panel.page.locator(".unsent")).to_contain_text("ben has this conversation")
    panel.button("Edit").click()
    expect(panel.box).to_have_value("too late")


def test_a_ticket_from_another_system_rings_and_is_worked(stack, workspace, panel):
    panel.page.wait_for_function("() => sessionStorage.length")
    form = {"grant_type": "client_credentials", "scope": "ticket:task:create"}
    headers = {
        "Authorization": f"Bearer {live_token(stack, workspace, form)}",
        "Idempotency-Key": "parcel-0001",
    }
    task = {"caseId": "parcel-1", "objective": "Parcel came back", "businessContext": {"a": "b"}}
    assert panel.page.request.post(f"{stack.url}/api/v1/agent/tasks", data=task, headers=headers).ok

    wait_until(panel.has_rung)
    panel.entries.filter(has_text="Parcel came back").click()
    panel.claim()
    expect(panel.state).to_have_text("In progress")
    panel.button("Resolve").click()
    panel.sheet.get_by_label("What was done").fill("Sent it again")
    panel.button("Close the ticket").click()
    expect(panel.state).to_have_text("Resolved")

from tests.admin.pages import TICKETS
from tests.support.browsing import axe_faults, submit_login
from tests.support.live import LiveCustomer


def test_a_lead_finds_and_resolves_a_ticket_under_the_content_security_policy(stack, page):
    shop = stack.create_tenant(language="en")
    customer = LiveCustomer(stack.url, shop["tenant"])
    number = customer.ask("My kettle leaks and I want a refund")["handoff"]["task_id"]
    complaints = []
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", complaints.append)

    page.goto(stack.url + TICKETS)
    submit_login(page, shop["email"], shop["password"])
    page.fill("#searchbar", "Kettle")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.check("#action-toggle")
    page.select_option("[name=action]", "resolve")
    page.click("button[name=index]")
    page.fill("[name=resolution]", "Refunded.")
    page.click("[name=apply]")
    page.get_by_text(f"Done: {number}").wait_for()
    assert f"Ticket {number} has been resolved" in customer.said_by("system")

    page.get_by_role("link", name=number, exact=True).click()
    page.get_by_text("Refunded.").wait_for()
    assert complaints == []
    assert axe_faults(page) == []

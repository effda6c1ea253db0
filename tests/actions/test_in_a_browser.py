from playwright.sync_api import expect

from tests.support.browsing import axe_faults


def complain(desk):
    customer = desk.customer()
    done = customer.ask(f"Order {desk.system.order} came with a broken mug. I want a refund.")
    return customer, done["handoff"]["task_id"]


def test_an_agent_proposes_a_lead_confirms_and_both_see_the_result(desk, new_page):
    customer, number = complain(desk)
    agent = desk.open(new_page(), "agent", f"/admin/conversations/{customer.conversation_id}")
    lead = desk.open(new_page(), "lead", f"/admin/tickets/{number}")

    agent.get_by_role("button", name="Refund", exact=True).click()
    expect(agent.get_by_label("Amount")).to_have_value("14.00")
    agent.get_by_role("button", name="Make the sheet").dblclick(delay=150)
    expect(agent.locator("#sheet")).to_contain_text("A lead can confirm this")

    lead.get_by_role("button", name="Refund $14").click()
    expect(lead.locator("#sheet")).to_contain_text("not verified as this customer's")
    assert axe_faults(lead, "#sheet") == []
    lead.get_by_role("button", name="Confirm and send").dblclick()

    for page in (lead, agent):
        expect(page.locator("#sheet .badge").first).to_have_text("Carried out", timeout=30_000)
    assert (desk.system.refunded, len(desk.system.calls)) == (14, 1)
    assert "Your refund of $14 has been issued" in customer.said_by("system")

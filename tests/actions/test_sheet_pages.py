import pytest

from agent_console.actions.forms import ItemsField


def page(case, path=""):
    return f"/admin/tickets/{case.number}/actions{path}"


def test_the_sheet_is_prefilled_from_the_order_and_the_complaint(case, ana):
    initial = ana.browser().get(page(case, "/new/refund")).context["form"].initial
    assert (initial["order_number"], initial["amount"]) == (case.order, "22.00")
    assert initial["items"] == "花蛤 × 1"
    assert "少送了一份花蛤" in initial["grounds"]


def test_a_refused_sheet_keeps_what_was_typed(case, ana):
    typed = {"order_number": case.order, "amount": "53", "grounds": "<b>全部</b>"}
    text = ana.browser().post(page(case, "/new/refund"), typed).text
    assert "52.00 CNY" in text
    assert "&lt;b&gt;全部" in text


def test_only_a_lead_is_offered_to_confirm_money(case, ana, lead):
    key = case.propose(ana).json()["key"]
    offered = [s.browser().get(page(case, f"/{key}")).context["may_confirm"] for s in (ana, lead)]
    assert offered == [False, True]
    ana.browser().post(page(case, f"/{key}/confirm"), case.read(ana)["to_confirm"])
    assert case.action.state == "proposed"


def test_an_open_dialog_is_left_alone_until_the_state_changes(confirmed, lead):
    address = page(confirmed, f"/{confirmed.action.key}?shown=sending")
    assert lead.browser().get(address).status_code == 204
    confirmed.work()
    assert lead.browser().get(address).context["action"].state == "done"


def test_earlier_actions_can_be_opened(case, lead):
    case.refund(lead, "5")
    case.refund(lead, "7")
    text = lead.browser().get(page(case)).text
    assert text.index("¥7") < text.index("¥5")


@pytest.mark.parametrize(
    ("line", "name", "quantity"),
    [
        ("花蛤×２", "花蛤", 2),
        ("Mug x 3", "Mug", 3),
        ("Box 2", "Box 2", 1),
        ("Frame 10×15 × 4", "Frame 10×15", 4),
    ],
)
def test_an_item_is_read_with_its_quantity(line, name, quantity):
    assert ItemsField().clean(f"\n{line}\r\n") == [{"name": name, "quantity": quantity}]

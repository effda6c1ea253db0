from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from tests.support.order_system import KETTLE_ORDER
from tickets.actions.refund_cap import refunded_in_all
from tickets.models import Action


def left_on(case, lead):
    return case.propose(lead, "9999").json()["refundable"]


def test_the_cap_holds_across_tickets_and_spellings(case, new_case, lead):
    case.refund(lead, "40")
    other = new_case()
    refused = other.propose(lead, "12.01", order_number="#ｍｔ-20260503-001")
    assert (refused.status_code, refused.json()["code"]) == (409, "MORE_THAN_PAID")
    other.refund(lead, "12")
    assert left_on(case, lead) == "0.00"


def test_it_is_checked_again_at_confirmation(case, new_case, lead):
    sheet = case.propose(lead, "30").json()
    new_case().refund(lead, "30")
    assert case.confirm(lead, sheet).json()["code"] == "MORE_THAN_PAID"


def test_our_refund_counts_once_before_and_after_the_shop_reports_it(case, shop, lead):
    shop.order(case.order, refunded="10")
    case.refund(lead, "20")
    assert left_on(case, lead) == "22.00"
    shop.order(case.order, refunded="30")
    assert left_on(case, lead) == "22.00"
    shop.order(case.order, refunded="35")
    assert left_on(case, lead) == "17.00"


def test_an_unknown_refund_counts_until_it_is_known_not_to_have_happened(
    confirmed, system, new_case, lead
):
    system.faults = [503]
    assert confirmed.work() == "unknown"
    other = new_case(KETTLE_ORDER)
    assert left_on(other, lead) == "75.00"
    confirmed.record(lead, "refused")
    assert left_on(other, lead) == "97.00"


def test_the_cap_outlasts_an_order_that_can_no_longer_be_found(confirmed, system, lead):
    confirmed.work()
    system.books.orders.clear()
    assert left_on(confirmed, lead) == "75.00"


def test_the_cap_holds_while_the_order_system_is_down(system, new_case, lead):
    case = new_case(KETTLE_ORDER)
    system.shutdown()
    system.server_close()
    assert left_on(case, lead) == "97.00"


STEPS = st.tuples(st.sampled_from(["elsewhere", "done", "unknown", "lost"]), st.integers(1, 50))


@given(st.lists(STEPS), st.booleans())
def test_the_count_is_never_too_low_and_is_exact_once_all_is_settled(steps, last_is_reported):
    truth, ours = Decimal(), []
    for step, amount in steps:
        if step != "elsewhere":
            state = "done" if step == "done" else "unknown"
            ours.append(Action(state=state, amount=Decimal(amount), order_refunded=truth))
        truth += 0 if step == "lost" else amount
    lags = steps and steps[-1][0] != "elsewhere" and not last_is_reported
    counted = refunded_in_all(ours[-1].order_refunded if lags else truth, ours)
    assert counted >= truth
    assert counted == truth or any(action.state == "unknown" for action in ours)

"""The worker's part: letting a sheet expire, or calling the shop until the result is known."""

from agent_console.actions.work import changing_action, settle, the_shop
from tickets.actions import order_system, outcomes, sheets
from tickets.models import Action

State = Action.State


def follow_up(taken: Action) -> None:
    if taken.state == State.PROPOSED:
        with changing_action(taken) as (ticket, action, _):
            if action.state == State.PROPOSED:
                sheets.expire(ticket, action)
        return

    # An earlier try may have reached the shop, even if its worker died before saying so.
    report = order_system.send(taken) if taken.tries == 1 else order_system.find_out(taken)
    with changing_action(taken) as (ticket, action, conversation):
        is_still_ours = action.lease_id == taken.lease_id
        if report.state == State.DONE or (is_still_ours and report.state == State.REFUSED):
            settle(ticket, action, conversation, report, the_shop(action))
        elif is_still_ours:
            outcomes.wait_for_result(ticket, action, report)

from consultations.models import Conversation
from handoffs.models import Summary
from tenants.models import AuditEvent
from tenants.scoping import every_workspace
from tests.admin.pages import CONVERSATIONS, SNAPSHOTS, TICKETS


def act(client, action, pks, address=TICKETS, **fields):
    body = {"action": action, "_selected_action": pks, **fields}
    return client.post(address, body, follow=True)


def levels(page):
    return [message.level_tag for message in page.context["messages"]]


def test_reassigning_moves_the_conversation_too(admin, ticket, ana):
    assert ana.email in act(admin, "reassign", [ticket.pk]).text
    act(admin, "reassign", [ticket.pk], apply=1, to=ana.member.user_id)
    ticket.refresh_from_db()
    assert ticket.assigned_to == Conversation.objects.get().assigned_to == ana.member.user

    act(admin, "reassign", [ticket.handoff.conversation_id], CONVERSATIONS, apply=1, to="")
    assert Conversation.objects.get().status == "pending_handoff"


def test_nobody_from_another_workspace_can_be_chosen(admin, ticket, other_shop):
    stranger = other_shop.staff("stranger")
    page = act(admin, "reassign", [ticket.pk], apply=1, to=stranger.member.user_id)
    assert page.context["form"].errors
    assert stranger.email not in page.text


def test_resolving_tells_the_customer_and_a_stale_ticket_is_left(
    admin, shop, lead, ticket, complain
):
    moved_on = complain(shop)
    seen = {one.number: one.version for one in (ticket, moved_on)}
    lead.post(f"sessions/{moved_on.handoff.conversation_id}/claim")

    page = act(admin, "resolve", [ticket.pk, moved_on.pk], apply=1, resolution="已补开", **seen)
    assert levels(page) == ["error", "success"]
    for one in (ticket, moved_on):
        one.refresh_from_db()
    assert (ticket.resolution, moved_on.status) == ("已补开", "RUNNING")
    assert Conversation.objects.get(pk=ticket.handoff.conversation_id).notice == "resolved"
    assert AuditEvent.objects.get(action="ticket.succeeded").actor == lead.email


def test_a_failed_summary_is_owed_again(admin, ticket):
    Summary.objects.update(state="failed", due_at=None, tries=4)
    act(admin, "retry_summary", [ticket.handoff.snapshot.pk], SNAPSHOTS)
    summary = Summary.objects.get()
    assert (summary.state, summary.tries, bool(summary.due_at)) == ("pending", 0, True)


def test_another_workspaces_ticket_is_untouched(admin, ticket, foreign):
    seen = {foreign.number: foreign.version}
    assert levels(act(admin, "resolve", [foreign.pk], apply=1, resolution="x", **seen)) == ["error"]
    with every_workspace():
        foreign.refresh_from_db()
    assert foreign.is_open

"""What staff and customers do to a conversation. Each is called inside `changing`."""

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from consultations.event_log import append, latest_messages, message_id, tell_customer
from consultations.late_replies import mail_unless_seen
from consultations.mirror import ask_for_draft
from consultations.models import Conversation, Event, Status
from consultations.transitions import WrongState, follow_tickets, move, open_tickets
from handoffs.rules.catalogue import Rule
from tenants.audit import Identity
from tenants.errors import Refused
from tenants.masking import mask_secrets
from tenants.models import Membership, User
from tickets import lifecycle
from tickets.models import AgentTask


class AlreadyClaimed(Refused):
    code = "ALREADY_CLAIMED"

    def __init__(self, holder: User | None) -> None:
        assert holder
        message = _("%(name)s has this conversation.") % {"name": holder.display_name}
        super().__init__(message, assigned_to=holder.email)


class NotClaimed(Refused):
    code = "NOT_CLAIMED"
    message = _("Claim the conversation before you reply.")


def held_by_another(conversation: Conversation, member: Membership) -> bool:
    return conversation.assigned_to_id not in (None, member.user_id)


def _require_control(conversation: Conversation, member: Membership) -> None:
    if held_by_another(conversation, member) and not member.is_lead:
        raise AlreadyClaimed(conversation.assigned_to)


def claim(conversation: Conversation, member: Membership, *, take_over: bool = False) -> None:
    """A lead must say `take_over`, so that of two leads who claim at once only one wins."""
    if held_by_another(conversation, member) and not (take_over and member.is_lead):
        raise AlreadyClaimed(conversation.assigned_to)
    _give_to(conversation, member, Identity.of_member(member))


def transfer(conversation: Conversation, member: Membership, to: Membership) -> None:
    _require_control(conversation, member)
    _give_to(conversation, to, Identity.of_member(member))


def _give_to(conversation: Conversation, member: Membership, by: Identity) -> None:
    if conversation.assigned_to_id == member.user_id:
        return
    if conversation.status == Status.ENDED and not open_tickets(conversation):
        raise WrongState
    awaits_reply = conversation.waiting_since or conversation.unanswered_since
    notice = "transferred" if conversation.assigned_to_id else "agent_joined"
    user = member.user
    move(conversation, Status.AGENT_ACTIVE, notice, by, holder=user, name=user.display_name)
    if awaits_reply:
        conversation.unanswered_since = timezone.now()
    asked = [m for m in latest_messages(conversation, 10) if m.role == Event.Role.CUSTOMER]
    if asked and not hasattr(conversation, "draft"):
        ask_for_draft(conversation, asked[-1].seq)


def requeue(conversation: Conversation, member: Membership) -> None:
    _release(conversation, member, Status.PENDING_HANDOFF, "requeued")


def resume_ai(conversation: Conversation, member: Membership) -> None:
    _release(conversation, member, Status.AI_ACTIVE, "ai_resumed")


def _release(conversation: Conversation, member: Membership, to: Status, notice: str) -> None:
    if conversation.status == to:
        return
    if conversation.status != Status.AGENT_ACTIVE:
        raise WrongState
    _require_control(conversation, member)
    move(conversation, to, notice, Identity.of_member(member))


def end_by_staff(conversation: Conversation, member: Membership) -> None:
    _require_control(conversation, member)
    end(conversation, Identity.of_member(member))


def end(conversation: Conversation, by: Identity) -> None:
    if conversation.status != Status.ENDED:
        move(conversation, Status.ENDED, "ended", by)


def cancel_handoff(conversation: Conversation) -> None:
    if conversation.status == Status.AI_ACTIVE:
        return
    if conversation.status != Status.PENDING_HANDOFF:
        raise WrongState
    by = Identity.of_customer(conversation.customer)
    for ticket in open_tickets(conversation):
        rules = {hit["rule"] for hit in ticket.handoff.facts["hits"]}
        if (
            rules == {Rule.CUSTOMER_REQUESTED_HUMAN}
            and ticket.status == AgentTask.Status.ACCEPTED
            and not ticket.claimed_at
        ):
            lifecycle.close(ticket, AgentTask.Status.CANCELLED, "", by)
            tell_customer(conversation, "ticket_cancelled", ticket=ticket.number)
    move(conversation, Status.AI_ACTIVE, "cancelled", by)


def follow_closed_ticket(conversation: Conversation, ticket: AgentTask, member: Membership) -> None:
    by = Identity.of_member(member)
    tell_customer(conversation, f"ticket_{ticket.status.lower()}", ticket=ticket.number)
    stays = conversation.status == Status.ENDED or held_by_another(conversation, member)
    if stays or open_tickets(conversation):
        follow_tickets(conversation, by)
    else:
        solved = ticket.status == AgentTask.Status.SUCCEEDED
        move(conversation, Status.AI_ACTIVE, "resolved" if solved else "ticket_closed", by)


def write(
    conversation: Conversation,
    member: Membership,
    content: str,
    *,
    client_message_id: str | None = None,
    private: bool = False,
) -> Event:
    """A reply, which takes the holder, or a private note, which any colleague may leave."""
    event_id = message_id(f"{conversation.pk}:{member.user_id}", client_message_id)
    if resent := Event.objects.filter(pk=event_id).first():
        return resent
    if not private:
        if held_by_another(conversation, member):
            raise AlreadyClaimed(conversation.assigned_to)
        if conversation.assigned_to_id is None:
            raise NotClaimed
        conversation.unanswered_since, conversation.lead_alerted = None, False
        conversation.unread, conversation.staff_replied = False, True
        mail_unless_seen(conversation)
    return append(
        conversation,
        Event.Type.NOTE if private else Event.Type.MESSAGE,
        Event.Role.AGENT,
        mask_secrets(content),
        event_id=event_id,
        author=member.user.display_name,
        client_message_id=client_message_id,
        private=private,
    )

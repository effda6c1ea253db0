"""What staff do to a ticket, and what that means for its conversation."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from consultations import takeover
from consultations.event_log import changing
from consultations.models import Conversation
from handoffs.models import Handoff
from tenants.audit import Identity
from tenants.models import Membership
from tickets import lifecycle
from tickets.models import AgentTask

MAX_RESOLUTION = 2000


@contextmanager
def changing_ticket(
    number: str, version: int | None = None
) -> Iterator[tuple[AgentTask, Conversation | None]]:
    """One transaction on the ticket, with its conversation, if it has one, locked first."""
    pk = AgentTask.pk_of(number)
    linked = Handoff.objects.filter(ticket=pk).values_list("conversation_id", flat=True).first()
    with changing(linked) if linked else transaction.atomic() as conversation:
        yield lifecycle.lock(pk, version), conversation


def close_ticket(
    number: str,
    member: Membership,
    resolution: str,
    *,
    status: AgentTask.Status = AgentTask.Status.SUCCEEDED,
    version: int | None = None,
) -> AgentTask:
    with changing_ticket(number, version) as (ticket, conversation):
        if (ticket.status, ticket.resolution) == (status, resolution):
            return ticket  # A double click, or a resend.
        lifecycle.close(ticket, status, resolution, Identity.of_member(member))
        if conversation:
            takeover.follow_closed_ticket(conversation, ticket, member)
        return ticket


def assign_ticket(
    number: str, member: Membership, to: Membership | None, *, version: int | None = None
) -> None:
    """A ticket with a conversation goes wherever the conversation goes."""
    with changing_ticket(number, version) as (ticket, conversation):
        if not ticket.is_open:
            raise lifecycle.TicketClosed
        if conversation and to:
            takeover.transfer(conversation, member, to)
        elif conversation and conversation.assigned_to_id:
            takeover.requeue(conversation, member)
        elif ticket.assigned_to and ticket.assigned_to != member.user and not member.is_lead:
            raise takeover.AlreadyClaimed(ticket.assigned_to)
        else:
            lifecycle.assign(ticket, to.user if to else None, Identity.of_member(member))

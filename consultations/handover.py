"""Putting a conversation in front of a person. Each function is called inside `changing`."""

from dataclasses import asdict
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from consultations.event_log import tell_customer
from consultations.gathering import gather_facts
from consultations.mirror import ask_for_draft
from consultations.models import Attempt, Conversation, Status
from consultations.transitions import follow_tickets, move, open_tickets, running_attempts
from handoffs.escalation import (
    announce_handoff,
    escalate,
    escalate_again,
    has_its_order,
    update_facts,
)
from handoffs.facts import Facts
from handoffs.modes import hits_in_mode
from handoffs.rules.catalogue import Hit, Rule, leading
from handoffs.rules.reading import Reading
from handoffs.summary.first import case_of
from knowledge.orders.facts import OrderLookup
from tenants.audit import Identity
from tenants.errors import Refused
from tenants.hints import tell_staff
from tenants.hours import closed_until
from tenants.presence import watching
from tickets import lifecycle
from tickets.intake import IdempotencyConflict, Receipt
from tickets.models import Priority, Supplement

REMIND_EVERY = timedelta(minutes=5)


class AttemptNotCompleted(Refused):
    code = "ATTEMPT_NOT_COMPLETED"
    message = _("Only a finished answer can be passed to a person.")


def hand_off(
    conversation: Conversation, attempt: Attempt, hits: list[Hit], *, own_ticket: bool = False
) -> None:
    """Makes a ticket or, unless the attempt is to have its own, adds to the one that is open."""
    # The move cancels attempts that are still waiting, but what their rules found must not be lost.
    for waiting in running_attempts(conversation.pk).values_list("reading", flat=True):
        hits = [*hits, *hits_in_mode(conversation.tenant, waiting["hits"], "handoff")]
    facts = gather_facts(conversation, attempt, hits)
    by = Identity.of_customer(conversation.customer)
    if tickets := [] if own_ticket else open_tickets(conversation):
        conversation.handoff = handoff = tickets[-1].handoff
        escalate_again(handoff, facts, by)
        if not conversation.is_with_staff:
            announce_handoff(handoff, "handoff.requeued")
        tell_customer(conversation, "ticket_updated", ticket=handoff.ticket.number)
    else:
        _open_ticket(conversation, facts, by)
    attempt.handoff, attempt.rule = conversation.handoff, facts["rule"]
    attempt.save(update_fields=["handoff", "rule"])
    _queue(conversation, by)
    ask_for_draft(conversation, attempt.question_seq)


def _open_ticket(conversation: Conversation, facts: Facts, by: Identity) -> None:
    conversation.handoff = escalate(conversation.tenant, facts, by)
    tell_customer(conversation, "ticket_opened", ticket=conversation.handoff.ticket.number)


def _queue(conversation: Conversation, by: Identity) -> None:
    if conversation.status == Status.ENDED:
        move(conversation, Status.AI_ACTIVE, "reopened", by)
    if conversation.is_with_staff:
        follow_tickets(conversation, by)
    elif opens := closed_until(conversation.tenant, timezone.now()):
        move(conversation, Status.AI_ACTIVE, "after_hours", by, time=f"{opens:%Y-%m-%d %H:%M}")
    else:
        notice = "notified" if watching().exists() else "message_left"
        move(conversation, Status.PENDING_HANDOFF, notice, by)
    if conversation.waiting_since and conversation.priority > Priority.NORMAL:
        conversation.remind_at, conversation.reminders_sent = timezone.now() + REMIND_EVERY, 0
    tell_staff(conversation.tenant_id, "handoff", conversation_id=str(conversation.pk))


def post_handoff(conversation: Conversation, attempt: Attempt, rule: Rule) -> Receipt:
    """The customer's button. A replay is answered from what was stored, whatever changed since."""
    if attempt.state != Attempt.State.COMPLETED:
        raise AttemptNotCompleted
    if attempt.posted_reason not in ("", rule.reason_code):
        raise IdempotencyConflict
    attempt.posted_reason = rule.reason_code
    attempt.save(update_fields=["posted_reason"])
    duplicate = attempt.handoff_id is not None
    if not duplicate:
        hand_off(conversation, attempt, [Hit(rule=rule.value, evidence="")], own_ticket=True)
    assert attempt.handoff
    return Receipt(attempt.handoff.ticket, duplicate)


def read_while_with_staff(conversation: Conversation, text: str, reading: Reading) -> None:
    """The AI gives no reply, but what the message says still reaches the ticket and the summary."""
    hits = hits_in_mode(conversation.tenant, reading.hits, "handoff")
    rule = leading(hits)["rule"] if hits else Rule.CUSTOMER_REQUESTED_HUMAN
    by = Identity.of_customer(conversation.customer)
    message = Attempt(question=text, intent="handoff", reading=asdict(reading))
    if rule == Rule.HEALTH_RISK:
        tell_customer(conversation, "safety_advice")
        message.courtesies = ["gave_safety_advice"]
    tickets = open_tickets(conversation)
    handoff = tickets[-1].handoff if tickets else None
    if handoff and hits:
        escalate_again(handoff, gather_facts(conversation, message, hits), by)
        if handoff.ticket.priority > conversation.priority:
            announce_handoff(handoff, "handoff.requeued")
            _queue(conversation, by)
    elif handoff and case_of(handoff).has_said_nothing and not reading.smalltalk:
        update_facts(handoff, gather_facts(conversation, message, handoff.facts["hits"]))
    elif not handoff and rule != Rule.CUSTOMER_REQUESTED_HUMAN:
        # Without a ticket it would be forgotten as soon as the agent lets go.
        _open_ticket(conversation, gather_facts(conversation, message, hits), by)
        _queue(conversation, by)


def add_to_open_tickets(conversation: Conversation, kind: Supplement.Kind, content: str) -> None:
    for ticket in open_tickets(conversation):
        lifecycle.add_supplement(ticket, kind, content, Identity.of_customer(conversation.customer))


def set_order(conversation: Conversation, lookup: OrderLookup) -> None:
    """An order that is named after the handoff reaches the takeover screen and the summary too."""
    conversation.order_lookup = lookup
    for ticket in open_tickets(conversation)[-1:]:
        facts = ticket.handoff.facts
        if lookup not in facts["tool_calls"]:
            number = facts["order_number"] if has_its_order(facts) else lookup["number"]
            others = [call for call in facts["tool_calls"] if call["number"] != lookup["number"]]
            later = {"order_number": number, "tool_calls": [lookup, *others]}
            update_facts(ticket.handoff, facts | later)

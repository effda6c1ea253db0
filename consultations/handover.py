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
    priority_of,
    update_facts,
)
from handoffs.modes import hits_in_mode
from handoffs.rules.catalogue import Hit, Rule, leading
from handoffs.rules.reading import Reading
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
    by = Identity.of_customer(conversation.customer)
    # The move cancels attempts that are still waiting, but what their rules found must not be lost.
    for waiting in running_attempts(conversation.pk).values_list("reading", flat=True):
        hits = [*hits, *hits_in_mode(conversation.tenant, waiting["hits"], "handoff")]
    facts = gather_facts(conversation, attempt, hits)
    tickets = [] if own_ticket else open_tickets(conversation)
    if tickets:
        handoff = tickets[-1].handoff
        escalate_again(handoff, facts, by)
        if not conversation.is_with_staff:
            announce_handoff(handoff, "handoff.requeued")
    else:
        handoff = escalate(conversation.tenant, facts, by)
    conversation.handoff = attempt.handoff = handoff
    attempt.rule = facts["rule"]
    attempt.save(update_fields=["handoff", "rule"])
    notice = "ticket_updated" if tickets else "ticket_opened"
    tell_customer(conversation, notice, ticket=handoff.ticket.number)
    _queue(conversation, by)
    ask_for_draft(conversation, attempt.question_seq)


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


def note_rules_while_with_staff(conversation: Conversation, text: str, reading: Reading) -> None:
    hits = hits_in_mode(conversation.tenant, reading.hits, "handoff")
    if not hits:
        return
    by = Identity.of_customer(conversation.customer)
    rule = leading(hits)["rule"]
    message = Attempt(question=text, intent="handoff", reading=asdict(reading))
    if rule == Rule.HEALTH_RISK:
        tell_customer(conversation, "safety_advice")
        message.courtesies = ["gave_safety_advice"]
    was = conversation.priority
    conversation.priority = max(was, priority_of(rule, vip=conversation.customer.vip))
    if tickets := open_tickets(conversation):
        handoff = tickets[-1].handoff
        escalate_again(handoff, gather_facts(conversation, message, hits), by)
        if conversation.priority > was and conversation.status == Status.PENDING_HANDOFF:
            announce_handoff(handoff, "handoff.requeued")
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
            others = [call for call in facts["tool_calls"] if call["number"] != lookup["number"]]
            later = {"order_number": lookup["number"], "tool_calls": [lookup, *others]}
            update_facts(ticket.handoff, facts | later)

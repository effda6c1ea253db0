"""The second transaction of a turn. Its check for RUNNING keeps the AI silent after a takeover."""

import uuid
from typing import Any

from django.utils import translation

from consultations.event_log import append, changing
from consultations.handover import hand_off, set_order
from consultations.models import Attempt, Conversation, Event
from consultations.transitions import running_attempts
from consultations.turn import wording
from consultations.turn.compose import Reply
from consultations.turn.unresolved import review_hits, unresolved_hits
from handoffs.modes import hits_in_mode
from tenants.models import Customer
from tickets.models import AgentTask

State = Attempt.State


def finish(attempt: Attempt, reply: Reply, customer: Customer) -> dict[str, Any] | None:
    """Stores the reply and gives the `done` object, or None if the attempt is no longer running."""
    with changing(attempt.conversation_id, customer) as conversation:
        tenant = conversation.tenant
        hits = [*attempt.reading["hits"], *unresolved_hits(attempt, reply), *review_hits(reply)]
        handing_off = hits_in_mode(tenant, hits, "handoff")
        text, outcome = reply.text, reply.outcome
        if handing_off and outcome != Attempt.Outcome.HANDOFF:
            with translation.override(conversation.language):
                text += f"\n\n{wording.NOT_GETTING_THERE}\n{wording.HANDING_OVER}"
            outcome = Attempt.Outcome.HANDOFF
        offered = reply.refusal or attempt.reading["needs"] or hits_in_mode(tenant, hits, "offer")
        result = {
            "state": State.COMPLETED,
            "outcome": outcome,
            "answer": text,
            "refusal": reply.refusal,
            "confidence": reply.confidence,
            "sources": reply.sources,
            "suggestions": reply.suggestions if reply.refusal else [],
            "tool_calls": [reply.lookup] if reply.lookup else None,
            "courtesies": reply.courtesies,
            "offer_handoff": bool(offered) and not handing_off,
        }
        if not running_attempts(conversation.pk).filter(pk=attempt.pk).update(**result):
            return None
        for name, value in result.items():
            setattr(attempt, name, value)
        _append_reply(conversation, attempt)
        conversation.ai_answered |= outcome == Attempt.Outcome.ANSWERED
        if reply.lookup:
            set_order(conversation, reply.lookup)
        if handing_off:
            hand_off(conversation, attempt, handing_off)
        return done_json(attempt, conversation.status)


def _append_reply(conversation: Conversation, attempt: Attempt) -> None:
    append(
        conversation,
        Event.Type.MESSAGE,
        Event.Role.AI,
        attempt.answer,
        event_id=attempt.reply_message_id,
        attempt_id=str(attempt.pk),
        outcome=attempt.outcome,
        sources=attempt.sources,
        refusal=attempt.refusal or None,
        suggestions=attempt.suggestions,
        offer_handoff=attempt.offer_handoff,
    )


def abandon(conversation: Conversation, attempt_id: uuid.UUID, state: State) -> None:
    """Ends a running attempt with no reply: CANCELLED for the Stop button, FAILED for a fault."""
    outcome = Attempt.Outcome.INTERRUPTED if state == State.CANCELLED else ""
    if running_attempts(conversation.pk).filter(pk=attempt_id).update(state=state, outcome=outcome):
        append(
            conversation, Event.Type.ATTEMPT, Event.Role.AI, attempt_id=str(attempt_id), state=state
        )


def done_json(attempt: Attempt, status: str) -> dict[str, Any]:
    stored = attempt.state == State.COMPLETED
    handoff = attempt.handoff if attempt.outcome == Attempt.Outcome.HANDOFF else None
    return {
        "conversation_id": str(attempt.conversation_id),
        "attempt_id": str(attempt.pk),
        "message_id": str(attempt.reply_message_id) if stored else None,
        "answer": attempt.answer,
        "sources": attempt.sources,
        "confidence": attempt.confidence,
        "outcome": attempt.outcome,
        "refusal": attempt.refusal or None,
        "suggestions": attempt.suggestions,
        "offer_handoff": attempt.offer_handoff,
        "handoff": handoff
        and {"task_id": AgentTask.number_of(handoff.ticket_id), "rule": attempt.rule},
        "status": status,
    }


def forwarded_json(conversation: Conversation) -> dict[str, Any]:
    nothing = ("attempt_id", "message_id", "answer", "confidence", "refusal", "handoff")
    return dict.fromkeys(nothing) | {
        "conversation_id": str(conversation.pk),
        "sources": [],
        "outcome": "forwarded",
        "suggestions": [],
        "offer_handoff": False,
        "status": conversation.status,
    }

"""The first transaction of a turn: store the message, and start an attempt or pass it to staff."""

import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field

from django.db import IntegrityError
from django.utils.translation import gettext_lazy as _

from consultations.event_log import append, changing, message_id, starting
from consultations.handover import add_to_open_tickets, read_while_with_staff
from consultations.mirror import ask_for_draft
from consultations.models import Attempt, Conversation, Event, Status
from consultations.transitions import move, open_tickets, running_attempts
from handoffs.modes import hits_in_mode
from handoffs.rules.language import language_of
from handoffs.rules.reading import Reading, read_message
from knowledge.orders.numbers import mask_secrets_but_orders
from tenants.audit import Identity
from tenants.errors import Forbidden, Refused
from tenants.limits import admit_message
from tenants.models import Customer, Tenant
from tickets.models import Supplement


class WithStaff(Refused):
    code = "AI_NOT_ACTIVE"
    message = _("The AI is not answering in this conversation now.")


@dataclass(frozen=True)
class Turn:
    conversation: Conversation
    # None when a person has the conversation.
    attempt: Attempt | None
    question: str
    # Whoever started the attempt answers it; a replay waits for what they store.
    is_replay: bool = False
    must_wait: bool = False
    arrived_at: float = field(default_factory=time.monotonic)


def receive(
    customer: Customer,
    question: str,
    conversation_id: uuid.UUID | None = None,
    client_message_id: str | None = None,
    address: str = "",
) -> Turn:
    event_id = message_id(customer.pk, client_message_id)
    if client_message_id and (turn := _replay(event_id)):
        return turn
    admit_message(customer, address, already_talking=bool(conversation_id))
    question = mask_secrets_but_orders(customer.tenant, question)
    reading = read_message(question, customer.tenant.rule_phrases)
    try:
        with writing(customer, conversation_id) as locked:
            locked.language = reply_language(question, locked.language, customer.tenant.language)
            event = store_message(locked, question, event_id, client_message_id)
            if not locked.is_with_staff:
                return _start(locked, question, event.seq, reading)
            read_while_with_staff(locked, question, reading)
            ask_for_draft(locked, event.seq)
            return Turn(locked, None, question)
    except IntegrityError:
        if turn := _replay(event_id):
            return turn
        raise


@contextmanager
def writing(customer: Customer, conversation_id: uuid.UUID | None) -> Iterator[Conversation]:
    """`changing`, for the conversation that a new message belongs in: this one, or a new one."""
    language = customer.tenant.language
    if conversation_id:
        with changing(conversation_id, customer) as conversation:
            if conversation.status == Status.ENDED and open_tickets(conversation):
                move(conversation, Status.AI_ACTIVE, "reopened", Identity.of_customer(customer))
            if conversation.status != Status.ENDED:
                yield conversation
                return
        language = conversation.language
    if customer.only_conversation:
        raise Forbidden
    with starting(customer, language) as conversation:
        yield conversation


def store_message(
    conversation: Conversation,
    text: str,
    event_id: uuid.UUID,
    client_message_id: str | None,
) -> Event:
    event = append(
        conversation,
        Event.Type.MESSAGE,
        Event.Role.CUSTOMER,
        text,
        event_id=event_id,
        client_message_id=client_message_id,
    )
    conversation.preview, conversation.unread = text[:120] or conversation.preview, True
    if conversation.status == Status.AGENT_ACTIVE and not conversation.unanswered_since:
        conversation.unanswered_since = event.created_at
    if text:
        add_to_open_tickets(conversation, Supplement.Kind.MESSAGE, text)
    return event


def retry(
    customer: Customer, conversation_id: uuid.UUID, attempt_id: uuid.UUID, address: str
) -> Turn:
    with changing(conversation_id, customer) as conversation:
        old = conversation.attempts.get(pk=attempt_id)
        if (
            running := running_attempts(conversation_id)
            .filter(question_seq=old.question_seq)
            .first()
        ):
            return Turn(conversation, running, old.question, is_replay=True)
        if conversation.status != Status.AI_ACTIVE:
            raise WithStaff
        admit_message(customer, address, already_talking=True)
        return _start(conversation, old.question, old.question_seq, Reading(**old.reading), old)


def _start(
    conversation: Conversation,
    question: str,
    seq: int,
    reading: Reading,
    retry_of: Attempt | None = None,
) -> Turn:
    intent = _intent(conversation.tenant, reading)
    # A request for a person never waits behind an answer.
    must_wait = seq > 1 and intent != "handoff" and running_attempts(conversation.pk).exists()
    attempt = Attempt.objects.create(
        tenant_id=conversation.tenant_id,
        conversation=conversation,
        question=question,
        question_seq=seq,
        retry_of=retry_of,
        intent=intent,
        reading=asdict(reading),
    )
    return Turn(conversation, attempt, question, must_wait=must_wait)


def _intent(tenant: Tenant, reading: Reading) -> str:
    if hits_in_mode(tenant, reading.hits, "handoff"):
        return "handoff"
    if reading.smalltalk:
        return "smalltalk"
    return "opinion" if reading.opinion else "knowledge"


def reply_language(question: str, *so_far: str) -> str:
    """The question's language or, where it does not show, the first of `so_far` that fits."""
    language = language_of(question) or so_far[0]
    if language != "zh":
        return language
    return next((script for script in so_far if script != "en"), "zh-hans")


def _replay(event_id: uuid.UUID) -> Turn | None:
    if not Event.objects.filter(pk=event_id).exists():
        return None
    event = Event.objects.select_related("conversation").get(pk=event_id)
    attempts = event.conversation.attempts.filter(question_seq=event.seq, retry_of=None)
    return Turn(event.conversation, attempts.first(), event.content, is_replay=True)

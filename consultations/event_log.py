"""Everything that happens in a conversation is a numbered row, written under its lock."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from consultations.models import Conversation, Event
from consultations.notices import notice_text
from consultations.search_terms import terms_of
from tenants import hints
from tenants.models import Customer

COLUMNS = [field.attname for field in Conversation._meta.concrete_fields]


def conversations(customer: Customer | None = None) -> QuerySet[Conversation]:
    if customer and customer.only_conversation:
        return Conversation.objects.filter(customer=customer, pk=customer.only_conversation)
    return (
        Conversation.objects.filter(customer=customer) if customer else Conversation.objects.all()
    )


@contextmanager
def changing(
    conversation_id: uuid.UUID, customer: Customer | None = None
) -> Iterator[Conversation]:
    """One transaction on the locked conversation, which is then saved and announced.

    A function that takes a conversation and changes it expects to be called in here.
    """
    with transaction.atomic():
        # No join: after waiting for the lock, PostgreSQL would pair the new row with old ones.
        conversation = (
            conversations(customer).select_for_update(no_key=True).get(pk=conversation_id)
        )
        if customer:
            conversation.customer, conversation.tenant = customer, customer.tenant
        before = {name: getattr(conversation, name) for name in COLUMNS}
        yield conversation
        changed = [name for name in COLUMNS if getattr(conversation, name) != before[name]]
        conversation.save(update_fields=changed)
        _announce(conversation)


@contextmanager
def starting(customer: Customer, language: str) -> Iterator[Conversation]:
    """`changing`, for a new conversation. Foreign keys are only checked at the commit."""
    conversation = Conversation(tenant=customer.tenant, customer=customer, language=language)
    with transaction.atomic():
        yield conversation
        conversation.save()
        _announce(conversation)


def _announce(conversation: Conversation) -> None:
    topics = [
        hints.conversation_topic(conversation.pk),
        hints.workspace_topic(conversation.tenant_id),
    ]
    hint = {
        "type": "conversation",
        "conversation_id": str(conversation.pk),
        "last_seq": conversation.last_seq,
        "status": conversation.status,
    }
    hints.publish_on_commit(topics, hint)


def append(
    conversation: Conversation,
    event_type: Event.Type,
    role: Event.Role,
    content: str = "",
    *,
    event_id: uuid.UUID | None = None,
    **data: Any,
) -> Event:
    conversation.last_seq += 1
    by_a_person = role in (Event.Role.CUSTOMER, Event.Role.AGENT)
    event = Event.objects.create(
        id=event_id or uuid.uuid4(),
        tenant_id=conversation.tenant_id,
        conversation=conversation,
        seq=conversation.last_seq,
        type=event_type,
        role=role,
        content=content,
        data=data,
        terms=terms_of(content) if by_a_person else None,
    )
    if event_type == Event.Type.MESSAGE:
        conversation.last_message_at = event.created_at
    return event


def tell_customer(conversation: Conversation, notice: str, **values: str) -> Event:
    return append(conversation, Event.Type.MESSAGE, Event.Role.SYSTEM, notice=notice, values=values)


def message_id(sender: object, client_message_id: str | None) -> uuid.UUID:
    """The same for a resent message, so the primary key refuses a double."""
    if not client_message_id:
        return uuid.uuid4()
    return uuid.uuid5(uuid.NAMESPACE_OID, f"{sender}:{client_message_id}")


def events_after(conversation_id: uuid.UUID, seq: int, *, for_staff: bool) -> QuerySet[Event]:
    events = Event.objects.filter(conversation=conversation_id, seq__gt=seq).defer("terms")
    return (events if for_staff else events.exclude(type=Event.Type.NOTE)).order_by("seq")


def latest_messages(conversation: Conversation, count: int) -> list[Event]:
    """What the customer, the AI and agents said to each other, oldest first."""
    messages = conversation.events.filter(type=Event.Type.MESSAGE).exclude(role=Event.Role.SYSTEM)
    return list(messages.defer("terms").order_by("-seq")[:count])[::-1]


def event_json(event: Event) -> dict[str, Any]:
    """In the active language."""
    text = event.content
    if "notice" in event.data:
        text = notice_text(event.data["notice"], event.data["values"])
    head = {
        "seq": event.seq,
        "type": event.type,
        "id": str(event.id),
        "created_at": event.created_at.isoformat(),
    }
    if event.type == Event.Type.STATUS:
        return head | {"status_text": text} | event.data
    if event.type == Event.Type.ATTEMPT:
        return head | event.data
    return head | {"role": event.role, "content": text} | event.data

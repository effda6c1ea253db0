"""What customers tell us about an answer, a conversation and themselves."""

import uuid

from consultations.event_log import changing, tell_customer
from consultations.handover import AttemptNotCompleted, add_to_open_tickets, hand_off, set_order
from consultations.mirror import ask_for_draft
from consultations.models import Attempt, Conversation
from consultations.order_talk import mention_in
from consultations.turn.unresolved import retries_hit
from handoffs.modes import hits_in_mode
from handoffs.rules.catalogue import Hit, Rule
from knowledge.orders.lookup import look_up_order
from tenants.errors import Forbidden
from tenants.masking import masked
from tenants.models import Customer
from tickets.models import Supplement


def give_feedback(conversation: Conversation, attempt: Attempt, rating: str, reason: str) -> None:
    if attempt.state != Attempt.State.COMPLETED:
        raise AttemptNotCompleted
    if (attempt.feedback, attempt.feedback_reason) == (rating, reason):
        return
    attempt.feedback, attempt.feedback_reason = rating, reason
    attempt.save(update_fields=["feedback", "feedback_reason"])
    content = f"{rating} {reason}".strip() + f": {attempt.question}"
    add_to_open_tickets(conversation, Supplement.Kind.FEEDBACK, content)
    hits = []
    if rating == Attempt.Rating.NEEDS_HUMAN:
        hits = [Hit(rule=Rule.CUSTOMER_REQUESTED_HUMAN, evidence="")]
    elif rating == Attempt.Rating.NOT_HELPFUL:
        hits = hits_in_mode(conversation.tenant, retries_hit(attempt), "handoff")
    if hits and attempt.handoff_id is None:
        hand_off(conversation, attempt, hits)


def leave_contact(
    customer: Customer, conversation_id: uuid.UUID, *, order_number: str = "", **contact: str
) -> None:
    """`contact` is any of phone, email and wechat. The ticket gets them masked."""
    contact = {name: value for name, value in contact.items() if value}
    if customer.only_conversation and "email" in contact:
        raise Forbidden  # Links to their other conversations are mailed there.
    with changing(conversation_id, customer) as conversation:
        Customer.objects.filter(pk=customer.pk).update(**contact)
        shown = [f"{name}: {masked(value)}" for name, value in contact.items()]
        shown += [f"order: {order_number}"] if order_number else []
        add_to_open_tickets(conversation, Supplement.Kind.CONTACT, "\n".join(shown))
        tell_customer(conversation, "contact_saved")
    if order_number:
        name_order(customer, conversation_id, order_number)


def note_order_in(text: str, conversation: Conversation, customer: Customer) -> None:
    """For a message that went straight to staff, and so gets no attempt to look its order up."""
    number, digits, _is_bare = mention_in(conversation, text)
    if number:
        name_order(customer, conversation.pk, number, digits)


def name_order(
    customer: Customer, conversation_id: uuid.UUID, number: str, digits: str | None = None
) -> None:
    lookup = look_up_order(customer.tenant, customer, number, digits)
    with changing(conversation_id, customer) as conversation:
        set_order(conversation, lookup)
        if draft := getattr(conversation, "draft", None):
            ask_for_draft(conversation, draft.for_seq)

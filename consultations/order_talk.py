"""Following which order a conversation is about."""

from typing import NamedTuple

from consultations.models import Attempt, Conversation
from knowledge.orders.facts import OrderFacts, OrderLookup
from knowledge.orders.lookup import look_up_order
from knowledge.orders.numbers import find_order_numbers, find_phone_digits
from knowledge.text import words

# "订单 A-1", "my order is A-1": no more than this beside the number is no question of its own.
FILLER_WORDS = 3


class OrderInQuestion(NamedTuple):
    lookup: OrderLookup | None
    is_only_about_it: bool


def order_in_question(
    conversation: Conversation, attempt: Attempt, earlier: list[str]
) -> OrderInQuestion:
    """May call the shop, so it runs outside any transaction."""
    tenant, question = conversation.tenant, attempt.question
    known: OrderLookup | None = conversation.order_lookup
    asks_its_state = attempt.reading["needs"] == "NEEDS_BUSINESS_FACTS"
    number, digits = number_and_digits(conversation, question)
    is_bare = bool(number) and len(words(question.replace(number or "", ""))) <= FILLER_WORDS
    if not number and known and asks_its_state:
        number = known["number"]
    if not number and not known and attempt.intent == "handoff":
        # An earlier message may still be waiting for its own answer.
        number = next(iter(find_order_numbers(tenant, "\n".join(earlier[::-1]))), None)
    if not number:
        return OrderInQuestion(None, False)
    lookup = look_up_order(tenant, conversation.customer, number, digits)
    return OrderInQuestion(lookup, is_bare or asks_its_state or bool(digits))


def number_and_digits(conversation: Conversation, text: str) -> tuple[str | None, str | None]:
    """The order that a message names, or that its phone digits are meant for."""
    if numbers := find_order_numbers(conversation.tenant, text):
        return numbers[0], find_phone_digits(text)
    known: OrderLookup | None = conversation.order_lookup
    if known and known["order"] and not known["verified"] and (digits := find_phone_digits(text)):
        return known["number"], digits
    return None, None


def verified_order(lookup: OrderLookup | None) -> OrderFacts | None:
    """The order, if it may be shown to this customer or enter a prompt or draft for them."""
    return lookup["order"] if lookup and lookup["verified"] else None

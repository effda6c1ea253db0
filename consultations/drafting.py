"""Writing a mirror draft, from public articles, a verified order and the conversation."""

import asyncio
from dataclasses import asdict

from django.utils import translation
from django.utils.translation import gettext as _

from consultations.gathering import gather_facts
from consultations.memory import questions_in, remembered
from consultations.models import Attempt, Conversation, Draft
from consultations.order_talk import verified_order
from handoffs.rules.catalogue import Category, Hit, Rule
from handoffs.rules.reading import read_message
from handoffs.summary.case import ABOUT_AN_ORDER, ABOUT_ITEMS, Case
from handoffs.summary.first import case_of
from handoffs.summary.wording import listed
from knowledge.answers import Source, find_answer
from knowledge.language_model.endpoint import endpoint_for
from knowledge.language_model.errors import ModelError
from knowledge.language_model.grounding import GroundedAnswer, ModelRefused
from knowledge.orders.wording import describe_order
from tenants.hints import tell_staff
from tenants.owed_work import settle

MAX_TRIES = 2


def write_draft(draft: Draft) -> None:
    if draft.tries > MAX_TRIES:
        settle(draft)
        return
    conversation = draft.conversation
    with translation.override(conversation.language):
        content, sources = _reply_to(conversation, draft.for_seq)
    if settle(draft, suggestion={"content": content, "sources": sources, "for_seq": draft.for_seq}):
        tell_staff(draft.tenant_id, "draft", conversation_id=str(conversation.pk))


def _reply_to(conversation: Conversation, seq: int) -> tuple[str, list[Source]]:
    # If the AI has answered this message, saying the same again would not help.
    if answered := conversation.attempts.filter(question_seq=seq).exclude(answer="").first():
        return _about_their_case(conversation, answered), []
    tenant, question = conversation.tenant, conversation.events.get(seq=seq).content
    reading = read_message(question, tenant.rule_phrases)
    if reading.smalltalk in ("thanks", "goodbye", "acknowledgement"):
        return _("You are welcome. Is there anything else I can do for you?"), []
    message = Attempt(question=question, intent="knowledge", reading=asdict(reading))
    memory = remembered(conversation, seq)
    finding = find_answer(tenant, question, questions_in(memory))
    order = verified_order(conversation.order_lookup)
    if (reading.needs == "NEEDS_BUSINESS_FACTS" or reading.asks_progress) and order:
        return describe_order(order), []
    is_grave = any(Rule(hit["rule"]).is_urgent for hit in reading.hits)
    if not finding.answer or reading.smalltalk or is_grave:
        return _about_their_case(conversation, message), []
    if not finding.is_faq and (endpoint := endpoint_for(tenant)):
        answer = GroundedAnswer(
            endpoint, question, finding.passages, memory, conversation.language, order
        )
        try:
            return asyncio.run(_whole(answer)), answer.sources
        except ModelRefused:
            return _about_their_case(conversation, message), []
        except ModelError:
            pass  # The quote will do.
    opening = [_about_their_case(conversation, message)] if reading.hits else []
    return "\n\n".join([*opening, finding.answer]), finding.sources


async def _whole(answer: GroundedAnswer) -> str:
    return "".join([delta async for delta in answer])


def _about_their_case(conversation: Conversation, message: Attempt) -> str:
    """Promises nothing that the agent has not yet decided, and never asks what is already known."""
    handoff = conversation.handoff
    if handoff and handoff.ticket.is_open:
        case = case_of(handoff)
    else:
        hits = message.reading["hits"] or [Hit(rule=Rule.CUSTOMER_REQUESTED_HUMAN, evidence="")]
        case = Case(gather_facts(conversation, message, hits), ticket="")
    if case.has_said_nothing and message.reading["only_asks_for_person"]:
        return _("Hello, I am here. Tell me what has happened and I will sort it out.")
    if case.rule == Rule.HEALTH_RISK:
        return _(
            "I am so sorry. How are you feeling now? If you are unwell, please see a doctor first. "
            "Please keep the product and its packaging, and send me a photo if you can."
        )
    if case.rule == Rule.LEGAL_OR_SECURITY:
        return _(
            "Thank you for telling us. We take this seriously and I am looking into it now. "
            "Please do not send any password or code here."
        )
    if case.rule == Rule.COMPLAINT:
        return _("I am sorry about this. %(next_step)s") % {"next_step": _next_step(case)}
    return _next_step(case)


def _next_step(case: Case) -> str:
    is_a_claim = case.rule in (Rule.BUSINESS_CHANGE, Rule.COMPLAINT)
    if is_a_claim and case.category in ABOUT_AN_ORDER and not case.lookup:
        return _("Please send me the order number, and I will check it right away.")
    if case.order and not verified_order(case.lookup):
        if case.rule == Rule.COMPLAINT and case.category in ABOUT_ITEMS:
            return _(
                "We can send it again or refund it. To confirm that the order is yours, "
                "what are the last four digits of its phone number?"
            )
        return _(
            "I am checking this now. To confirm that the order is yours, "
            "what are the last four digits of its phone number?"
        )
    about = {
        "items": listed(claimed.item["name"] for claimed in case.claimed),
        "amount": case.amount and case.money(case.amount),
    }
    if case.amount and case.wants("refund"):
        return _("I am checking the refund of %(amount)s for you now.") % about
    if case.amount and case.claimed and case.category in ABOUT_ITEMS:
        return (
            _("We can send %(items)s again or refund %(amount)s. Which would you prefer?") % about
        )
    if is_a_claim and case.category == Category.DELIVERY:
        return _("I am asking the courier now, and will give you a firm time in a moment.")
    return _("I have read the conversation and am checking this for you now.")

"""Deciding what to reply. Nothing here holds a lock or changes the conversation."""

from dataclasses import dataclass, field

from django.utils import translation

from consultations.memory import questions_in, remembered
from consultations.models import Attempt, Conversation
from consultations.notices import NOTICES
from consultations.order_talk import order_in_question, verified_order
from consultations.turn import wording
from handoffs.modes import hits_in_mode, mode_of
from handoffs.rules.catalogue import Rule
from handoffs.rules.reading import Reading
from knowledge.answers import Finding, Source, find_answer
from knowledge.language_model.endpoint import endpoint_for
from knowledge.language_model.grounding import GroundedAnswer
from knowledge.orders.facts import OrderLookup
from knowledge.orders.wording import describe_order

Outcome = Attempt.Outcome
Refusal = Attempt.Refusal

# A question about their own case gets a general answer only if the shop wrote one for just that.
SAME_QUESTION = 0.9
# A policy is quoted unasked only if it plainly applies.
POLICY_APPLIES = 0.5
SUGGESTIONS = 3


@dataclass
class Reply:
    text: str
    outcome: Outcome
    confidence: float = 1.0
    refusal: str = ""
    sources: list[Source] = field(default_factory=list)
    suggestions: list[str] = field(default_factory=list)
    lookup: OrderLookup | None = None
    courtesies: list[str] = field(default_factory=list)
    # If set, the model writes the answer, and `text` is the quote to fall back on.
    from_model: GroundedAnswer | None = None


def compose(conversation: Conversation, attempt: Attempt) -> Reply:
    reading = Reading(**attempt.reading)
    with translation.override(conversation.language):
        if attempt.intent == "smalltalk" and reading.smalltalk:
            return Reply(str(wording.SMALLTALK[reading.smalltalk]), Outcome.SMALLTALK)
        if attempt.intent == "opinion":
            return Reply(str(wording.DECLINE), Outcome.DECLINED)
        memory = remembered(conversation, attempt.question_seq)
        lookup, is_only_about_it = order_in_question(conversation, attempt, questions_in(memory))
        if attempt.intent == "handoff":
            reply = _before_handing_off(conversation, attempt.question, reading, lookup)
        elif lookup and is_only_about_it:
            reply = _about_order(lookup)
        else:
            reply = _from_knowledge(conversation, attempt.question, reading, memory, lookup)
        reply.lookup = lookup
        if _needs_safety_advice(conversation, reading):
            reply.text = f"{NOTICES['safety_advice']}\n\n{reply.text}"
            reply.courtesies.append("gave_safety_advice")
            reply.from_model = None
        return reply


def refuse(code: str, language: str, confidence: float, nearest: list[str]) -> Reply:
    with translation.override(language):
        text = str(wording.REFUSALS[Refusal(code)])
    return Reply(text, Outcome.REFUSED, confidence, code, suggestions=nearest)


def _needs_safety_advice(conversation: Conversation, reading: Reading) -> bool:
    fired = any(hit["rule"] == Rule.HEALTH_RISK for hit in reading.hits)
    return fired and mode_of(conversation.tenant, Rule.HEALTH_RISK) != "off"


def _before_handing_off(
    conversation: Conversation, question: str, reading: Reading, lookup: OrderLookup | None
) -> Reply:
    rules = {hit["rule"] for hit in hits_in_mode(conversation.tenant, reading.hits, "handoff")}
    reply, paragraphs = Reply("", Outcome.HANDOFF), []
    if rules & {Rule.COMPLAINT, Rule.HEALTH_RISK}:
        paragraphs.append(str(wording.APOLOGY))
        reply.courtesies.append("apologised")
    if lookup and lookup["verified"] and lookup["order"]:
        paragraphs.append(describe_order(lookup["order"]))
    elif lookup:
        paragraphs.append(
            (wording.ORDER_FOUND if lookup["order"] else wording.ORDER_NOTED) % lookup
        )
    if not reading.only_asks_for_person:
        is_grave = any(Rule(rule).is_urgent for rule in rules)
        finding = find_answer(conversation.tenant, question)
        if finding.answer and finding.confidence >= (SAME_QUESTION if is_grave else POLICY_APPLIES):
            title = finding.sources[0]["title"]
            paragraphs.append(wording.POLICY % {"title": title, "text": finding.answer})
            reply.sources = finding.sources
    reply.text = "\n\n".join([*paragraphs, str(wording.HANDING_OVER)])
    return reply


def _about_order(lookup: OrderLookup) -> Reply:
    if lookup["verified"] and lookup["order"]:
        return Reply(describe_order(lookup["order"]), Outcome.ANSWERED)
    text = wording.ORDER_CHECKS[lookup["check"]] if lookup["order"] else wording.ORDER_NOT_AT_HAND
    return Reply(text % lookup, Outcome.REFUSED, refusal=Refusal.NEEDS_BUSINESS_FACTS)


def _from_knowledge(
    conversation: Conversation,
    question: str,
    reading: Reading,
    memory: list[tuple[str, str]],
    lookup: OrderLookup | None,
) -> Reply:
    finding = find_answer(conversation.tenant, question, questions_in(memory))
    nearest = list(dict.fromkeys(source["title"] for source in finding.candidates))[:SUGGESTIONS]
    if refusal := _refusal_for(finding, reading):
        if lookup and refusal != Refusal.NEEDS_HUMAN_JUDGEMENT:
            return _about_order(lookup)
        return refuse(refusal, conversation.language, finding.confidence, nearest)
    assert finding.answer
    reply = Reply(finding.answer, Outcome.ANSWERED, finding.confidence, sources=finding.sources)
    order = verified_order(lookup or conversation.order_lookup)
    if not finding.is_faq and (endpoint := endpoint_for(conversation.tenant)):
        reply.from_model = GroundedAnswer(
            endpoint, question, finding.passages, memory, conversation.language, order
        )
        reply.suggestions = nearest
    if lookup and order:
        reply.text = f"{describe_order(order)}\n\n{reply.text}"
    return reply


def _refusal_for(finding: Finding, reading: Reading) -> str | None:
    if reading.needs and not (finding.answer and finding.confidence >= SAME_QUESTION):
        return reading.needs
    return None if finding.answer else Refusal.NO_KNOWLEDGE

"""Decide which of rules 1 to 5 a message fires, from its phrases and the classifier's scores."""

import re
from collections.abc import Mapping

from handoffs.rules.catalogue import Hit, Rule
from handoffs.rules.classifier import Classifier
from handoffs.rules.folding import Folded, Span, fold
from handoffs.rules.phrases import Found
from knowledge import encoder

RULES = {
    "person": Rule.CUSTOMER_REQUESTED_HUMAN,
    "change": Rule.BUSINESS_CHANGE,
    "complaint": Rule.COMPLAINT,
    "health": Rule.HEALTH_RISK,
    "legal": Rule.LEGAL_OR_SECURITY,
}
# How far a label must lead "none" to fire with no phrase: least where a miss costs most.
LEAD_TO_FIRE = {"person": 0.1, "change": 0.2, "complaint": 0.2, "health": 0.1, "legal": 0.1}
LEAD_TO_OVERRULE = 0.45  # How far "none" must lead a label to overrule its phrase.
PHRASE_BONUS = 0.35
FAINT = 0.2
MAX_QUOTE = 80
CLAUSE_END = re.compile(r"[,.!?]+|(?<![ -~]) (?![ -~])|$")


def phrase_hits(message: Folded, found: Found) -> dict[str, Hit]:
    return {
        label: Hit(rule=rule.value, evidence=message.quote(min(found[label])))
        for label, rule in RULES.items()
        if label in found
    }


def weighed_hits(message: Folded, found: Found, classifier: Classifier) -> dict[str, Hit]:
    """The phrases that the classifier does not overrule, and the rule that it is sure of."""
    vector = encoder.encode_one(message.original)
    hits = phrase_hits(message, found)
    if vector is None:
        return hits
    scores = classifier.scores(message.text, vector)

    for label in list(hits):
        # A request may be one clause of a long, calm message, so that clause is heard too.
        if _overrules(scores, label) and _is_harmless(message, found[label], label, classifier):
            del hits[label]

    best = max(RULES, key=lambda label: scores[label] + PHRASE_BONUS * (label in hits))
    if best not in hits and scores[best] - scores["none"] > LEAD_TO_FIRE[best]:
        hits[best] = Hit(
            rule=RULES[best].value,
            evidence=message.original.strip()[:MAX_QUOTE],
            example=classifier.nearest_example(best, vector),
        )
    # "Ten days and no refund" is worded like a complaint but, said calmly, is about the money.
    if "change" in hits and scores["complaint"] < FAINT and "emotion.frustrated" not in found:
        hits.pop("complaint", None)
    return hits


def _overrules(scores: dict[str, float], label: str) -> bool:
    return scores["none"] - scores[label] > LEAD_TO_OVERRULE


def _is_harmless(message: Folded, spans: list[Span], label: str, classifier: Classifier) -> bool:
    start, end = clause = _clause_around(message.text, max(spans))
    vector = encoder.encode_one(message.quote(clause))
    assert vector is not None
    return _overrules(classifier.scores(message.text[start:end], vector), label)


def _clause_around(text: str, span: Span) -> Span:
    ends = [match.end() for match in CLAUSE_END.finditer(text)]
    start = max((end for end in ends if end <= span[0]), default=0)
    return start, min(end for end in ends if end >= span[1])


def own_hits(text: str, own_phrases: Mapping[str, list[str]]) -> list[Hit]:
    """A hit for each of a workspace's literal phrases that the message contains."""
    if not own_phrases:
        return []
    message = fold(text)
    hits = []
    for number, phrases in own_phrases.items():
        for phrase in (fold(phrase.strip()).text for phrase in phrases):
            if phrase and phrase in message.text and (match := _whole_words(phrase, message.text)):
                hits.append(Hit(rule=int(number), evidence=message.quote(match.span())))
    return hits


def _whole_words(phrase: str, text: str) -> re.Match[str] | None:
    """English phrases match whole words: "sue" is not in "issue"."""
    start = "(?<![a-z])" if "a" <= phrase[0] <= "z" else ""
    end = "(?![a-z])" if "a" <= phrase[-1] <= "z" else ""
    return re.search(start + re.escape(phrase) + end, text)

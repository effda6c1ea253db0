"""Decide which of rules 1 to 5 a message fires, from its phrases and the classifier's scores."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from handoffs.rules.catalogue import Hit, Rule
from handoffs.rules.classifier import Classifier
from handoffs.rules.folding import UNIT, Folded, Span, fold
from handoffs.rules.phrases import Found

RULES = {
    "person": Rule.CUSTOMER_REQUESTED_HUMAN,
    "change": Rule.BUSINESS_CHANGE,
    "complaint": Rule.COMPLAINT,
    "health": Rule.HEALTH_RISK,
    "legal": Rule.LEGAL_OR_SECURITY,
}

# Scores run from about 0 to 1. The values were chosen by cross-validation on the examples.
# How far a label must lead "none" to fire with no phrase: least where a miss costs most.
LEAD_TO_FIRE = {"person": 0.1, "change": 0.15, "complaint": 0.2, "health": 0.05, "legal": 0.05}
LEAST_SCORE = 0.35  # Below this a message is like none of the examples.
LEAD_IN_DOUBT = 0.45  # For one clause out of its context, or a complaint beside praise.
LEAD_TO_OVERRULE = 0.45  # How far "none" must lead a label to overrule its phrase.
PHRASE_BONUS = 0.35
FAINT = 0.2

LONG_MESSAGE = 24  # In words or Chinese characters, as is the next.
SHORTEST_CLAUSE = 5
MAX_CLAUSES = 6  # Each costs an encoding, so only the last ones are read by the classifier.
MAX_QUOTE = 80
CLAUSE_END = re.compile(r"[,.!?]+ ?|(?<![ -~]) (?![ -~])")


def phrase_hits(message: Folded, found: Found) -> dict[str, Hit]:
    """The rules that phrases alone fire."""
    return {
        label: Hit(rule=rule.value, evidence=message.quote(min(spans)))
        for label, rule in RULES.items()
        if (spans := _spans(found, label))
    }


def _spans(found: Found, label: str) -> list[Span]:
    gripes = found.get("gripe", []) if label == "complaint" and "praise" not in found else []
    return found.get(label, []) + gripes


def weighed_hits(message: Folded, found: Found, classifier: Classifier) -> dict[str, Hit]:
    """The phrases that the classifier does not overrule, and the rules that it is sure of."""
    scores = classifier.scores(message.original)
    clauses = list(_clauses(message.text))
    hits = phrase_hits(message, found)

    for label in [label for label in hits if _overrules(scores, label)]:
        # A request may be one clause of a long, calm message, so that clause is heard alone too.
        last_start, _ = max(_spans(found, label))
        clause = next(clause for clause in clauses if last_start < clause[1])
        if _overrules(classifier.scores(message.quote(clause)), label):
            del hits[label]

    def add(label: str, words: str) -> None:
        if label not in hits and f"declined.{label}" not in found:
            example = classifier.nearest_example(label, words)
            quote = words.strip()[:MAX_QUOTE]
            hits[label] = Hit(rule=RULES[label].value, evidence=quote, example=example)

    best = max(RULES, key=lambda label: scores[label] + PHRASE_BONUS * (label in hits))
    in_doubt = best == "complaint" and "praise" in found
    if _fires(scores, best, LEAD_IN_DOUBT if in_doubt else LEAD_TO_FIRE[best]):
        add(best, message.original)

    if len(clauses) > 1 and len(UNIT.findall(message.text)) > LONG_MESSAGE:
        for words in map(message.quote, clauses[-MAX_CLAUSES:]):
            clause_scores = classifier.scores(words)
            best = max(RULES, key=clause_scores.__getitem__)
            # A complaint is a matter of the whole message's tone.
            if best != "complaint" and _fires(clause_scores, best, LEAD_IN_DOUBT):
                add(best, words)

    # "Ten days and no refund" is worded like a complaint but, said calmly, is about the money.
    if "change" in hits and scores["complaint"] < FAINT and "emotion.frustrated" not in found:
        hits.pop("complaint", None)
    return hits


def _fires(scores: dict[str, float], label: str, lead: float) -> bool:
    return scores[label] > max(LEAST_SCORE, scores["none"] + lead)


def _overrules(scores: dict[str, float], label: str) -> bool:
    return scores["none"] - scores[label] > LEAD_TO_OVERRULE


def _clauses(text: str) -> Iterator[Span]:
    """The text cut at punctuation, with a very short clause joined to the next."""
    cuts, length = [0], 0
    for start, end in pairwise([0, *(match.end() for match in CLAUSE_END.finditer(text))]):
        length += len(UNIT.findall(text, start, end))
        if length >= SHORTEST_CLAUSE:
            cuts.append(end)
            length = 0
    if cuts[-1] < len(text):
        cuts.append(len(text))
    return pairwise(cuts)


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

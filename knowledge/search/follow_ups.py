"""Reads a question such as “那延长呢？” in the light of what was said before it."""

from collections.abc import Sequence

from knowledge.search.index import Index
from knowledge.search.phrases import phrases_of
from knowledge.search.ranking import Match, rank
from knowledge.search.wording import closing_question, key_words, sounds_like_follow_up, subject_of

_SHORT = 3
_SURE = 0.8


def rank_in_conversation(
    index: Index, question: str, earlier: Sequence[str], refusal_point: float
) -> list[Match]:
    alone = _rank_message(index, question)
    is_lost = alone[0].chance < refusal_point and len(phrases_of(question).parts) <= _SHORT
    if alone[0].is_exact or not (is_lost or _leans_back(question)):
        return alone
    for context in _contexts(earlier):
        together = rank(index, question, context)
        if together[0].chance >= refusal_point:
            return together
    return alone


def _rank_message(index: Index, message: str) -> list[Match]:
    """A story may come before the question, and drown it."""
    whole = rank(index, message)
    if not whole[0].is_exact and (question := closing_question(message)):
        part = rank(index, question)
        if part[0].chance >= max(_SURE, whole[0].chance):
            return part
    return whole


def _leans_back(question: str) -> bool:
    return sounds_like_follow_up(question) or bool(phrases_of(question).is_aspect.all())


def _contexts(earlier: Sequence[str]) -> list[str]:
    """What the current thread of questions is about: all of it, then only how it began."""
    thread: list[str] = []
    for question in map(subject_of, reversed(earlier[-4:])):
        if not key_words(question):
            continue
        phrases = phrases_of(question)
        subjects = zip(phrases.parts, phrases.is_aspect, strict=True)
        thread.insert(0, " ".join(part for part, is_aspect in subjects if not is_aspect))
        if not _leans_back(question):
            break
    return list(dict.fromkeys(filter(None, [" ".join(thread).strip(), *thread[:1]])))

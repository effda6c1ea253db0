"""Picks the sentences of a section that answer a question."""

import re
from collections.abc import Sequence

import numpy as np

from knowledge.search.sentences import Span, sentences, width
from knowledge.search.terms import terms_of

_BUDGET = 150
_LIST_BUDGET = 400
_NEAREST_PASSAGES = 8
_SURROUNDINGS = 1000
_LIST_ITEM = re.compile(r"^(?:•|\d+\.) ", re.MULTILINE)
_PARAGRAPH_END = re.compile(r"(?<![:：])\n\n")


def quote(text: str, question: str, nearest: Sequence[Span]) -> str:
    """`nearest` are the section's passages, nearest to the question first."""
    nearest = nearest[:_NEAREST_PASSAGES]
    spans = sorted({span for passage in nearest for span in _sentences_around(text, passage)})
    scores = _scores(text, question, spans, nearest)
    best = int(scores.argmax())
    start, end = _paragraph(text, spans[best])
    if _LIST_ITEM.search(text, start, end) and _length(text[start:end]) <= _LIST_BUDGET:
        return text[start:end].strip()

    # An answer often runs on into the next sentence, or leans on the one before.
    is_beside = np.array([start <= span[0] < end for span in spans])
    distance = np.arange(len(spans)) - best
    closeness = is_beside * np.where(distance > 0, 0.3, 0.2) / np.maximum(abs(distance), 1)
    worth = scores / scores[best] + closeness
    chosen, room = [spans[best]], _BUDGET - _length(text[slice(*spans[best])])
    for position in np.argsort(-worth):
        length = _length(text[slice(*spans[position])])
        is_wanted = worth[position] >= (0.2 if is_beside[position] else 0.75)
        if position != best and is_wanted and length <= room:
            chosen.append(spans[position])
            room -= length
    return _join(text, sorted(chosen))


def excerpt(text: str, span: Span, size: int) -> str:
    """Whole sentences around a passage, about `size` characters of them."""
    if len(text) <= size:
        return text
    start = max(0, min(span[0] - size // 3, len(text) - size))
    window = text[start : start + size]
    spans = sentences(window)
    whole = spans[start > 0 : len(spans) - (start + size < len(text))] or spans
    return window[whole[0][0] : whole[-1][1]].strip()


def _sentences_around(text: str, passage: Span) -> list[Span]:
    start, end = passage
    return [(start + left, start + right) for left, right in sentences(text[start:end])]


def _scores(text: str, question: str, spans: list[Span], nearest: Sequence[Span]) -> np.ndarray:
    asked, *own = terms_of([question, *(text[start:end] for start, end in spans)])
    has = np.array([np.isin(asked, terms, assume_unique=True) for terms in own])
    # A term that every sentence has, such as the section's subject, does not tell them apart.
    shared = has @ np.log((len(spans) + 1) / (has.sum(axis=0) + 0.5))
    places = [
        next(place for place, (start, end) in enumerate(nearest) if start <= span[0] < end)
        for span in spans
    ]
    return shared / (shared.max() + 2) + 0.25 / (1 + np.array(places)) ** 2


def _paragraph(text: str, span: Span) -> Span:
    """The paragraph around a sentence. One that ends in a colon includes what it introduces."""
    left, right = max(0, span[0] - _SURROUNDINGS), min(len(text), span[1] + _SURROUNDINGS)
    breaks = [match.start() for match in _PARAGRAPH_END.finditer(text, left, right)]
    return (
        max([left, *(at for at in breaks if at <= span[0])]),
        min([right, *(at for at in breaks if at > span[0])]),
    )


def _length(text: str) -> float:
    return max(width(text), len(text) / 2)


def _join(text: str, spans: list[Span]) -> str:
    runs = [spans[0]]
    for start, end in spans[1:]:
        if text[runs[-1][1] : start].strip():
            runs.append((start, end))
        else:
            runs[-1] = (runs[-1][0], end)
    return "\n".join(text[start:end].strip() for start, end in runs)

"""What the workspace's articles say to a question. Callers are inside the workspace's scope."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from knowledge.models import Visibility
from knowledge.search.grouping import group_by_meaning
from knowledge.search.ranking import Match, rank
from knowledge.search.store import current_index
from tenants.models import Tenant

__all__ = [
    "ANSWER_CONFIDENCE",
    "Finding",
    "Passage",
    "Ranked",
    "Source",
    "find_answer",
    "find_procedures",
    "group_by_meaning",
]

ANSWER_CONFIDENCE = 0.3


class Source(TypedDict):
    slug: str
    title: str
    version: int
    section: str
    key: str


@dataclass(frozen=True)
class Passage:
    source: Source
    text: str
    score: float


@dataclass(frozen=True)
class Ranked:
    """Why a section ranked where it did. `signals` pairs a translated label with 0 to 1."""

    source: Source
    heading: str
    confidence: float
    signals: list[tuple[str, float]]


@dataclass(frozen=True)
class Finding:
    """With no `answer`, the knowledge does not cover the question, and nothing may be cited."""

    answer: str | None = None
    is_faq: bool = False
    confidence: float = 0.0
    sources: list[Source] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    candidates: list[Source] = field(default_factory=list)
    ranking: list[Ranked] = field(default_factory=list)


def find_answer(tenant: Tenant, question: str, earlier: Sequence[str] = ()) -> Finding:
    index, _ = current_index(tenant.pk, Visibility.PUBLIC)
    if index is None:
        return Finding()
    matches = rank(index, question)
    best = matches[0]
    candidates = [_source(match) for match in matches[:5]]
    ranking = [
        Ranked(_source(m), m.section["heading"], m.chance, list(m.signals.items())) for m in matches
    ]
    if best.chance < ANSWER_CONFIDENCE:
        return Finding(confidence=best.chance, candidates=candidates, ranking=ranking)
    passages = [_passage(match) for match in matches[:3]]
    is_faq = best.signals["question_words"] > 0.9
    return Finding(
        best.section["text"][:600],
        is_faq,
        best.chance,
        candidates[:1],
        passages,
        candidates,
        ranking,
    )


def find_procedures(tenant: Tenant, text: str, limit: int = 2) -> list[Passage]:
    """Internal articles that bear on a case. For staff alone."""
    index, _ = current_index(tenant.pk, Visibility.INTERNAL)
    return [_passage(m) for m in rank(index, text)[:limit] if m.chance > 0.1] if index else []


def _passage(match: Match) -> Passage:
    return Passage(_source(match), match.section["text"], match.chance)


def _source(match: Match) -> Source:
    entry, anchor = match.entry, match.section["anchor"]
    key = f"{entry.slug}/v{entry.version}#{anchor}"
    return Source(
        slug=entry.slug, title=entry.title, version=entry.version, section=anchor, key=key
    )

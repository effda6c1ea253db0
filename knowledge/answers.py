"""What the workspace's articles say to a question. Callers are inside the workspace's scope."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from django.utils.translation import gettext_lazy as _

from knowledge.models import Visibility
from knowledge.models.articles import Section
from knowledge.search.confidence import ANSWER_CONFIDENCE, confidence
from knowledge.search.follow_ups import rank_in_conversation
from knowledge.search.grouping import group_by_meaning
from knowledge.search.quotes import excerpt, quote
from knowledge.search.ranking import Match, rank
from knowledge.search.sentences import width
from knowledge.search.store import current_index
from knowledge.search.wording import subject_of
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

_CANDIDATES = 5
_PASSAGES = 4
_PASSAGE_SIZE = 1500
_WHOLE_ANSWER_WIDTH = 1000
_WORTH_READING = 0.03
_CLEAR_MATCH = 0.85

_SIGNAL_LABELS = {
    "meaning": _("Similar meaning"),
    "topic_phrases": _("Key words found"),
    "question_words": _("Like a title or example"),
    "votes": _("Lead over other articles"),
}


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
    # The confidence before the workspace's refusal point is applied, which calibration needs.
    chance: float = 0.0


def find_answer(tenant: Tenant, question: str, earlier: Sequence[str] = ()) -> Finding:
    """Answer from public articles. `earlier` are the customer's last questions, oldest first."""
    index, refusal_point = current_index(tenant.pk, Visibility.PUBLIC)
    if index is None:
        return Finding()
    question = subject_of(question)
    matches = rank_in_conversation(index, question, earlier, refusal_point)
    best = matches[0]
    answer, sections = _answer(matches, question) if best.chance >= refusal_point else (None, [])
    return Finding(
        answer=answer,
        is_faq=bool(answer) and _is_faq(best) and (best.is_exact or _is_clear(best)),
        confidence=confidence(best.chance, refusal_point),
        sources=[_source(best, section) for section in sections],
        passages=_passages(matches, sections) if answer else [],
        candidates=[_source(match) for match in _one_an_article(matches)[:_CANDIDATES]],
        ranking=[_explain(match, refusal_point) for match in matches[:_CANDIDATES]],
        chance=best.chance,
    )


def find_procedures(tenant: Tenant, text: str, limit: int = 2) -> list[Passage]:
    """Internal articles whose title names what the case is about, or that clearly answer it."""
    index, _point = current_index(tenant.pk, Visibility.INTERNAL)
    if index is None:
        return []
    matches = [match for match in rank(index, subject_of(text)) if _bears_on_case(match)]
    return [_passage(match, _section(match)) for match in _one_an_article(matches)[:limit]]


def _bears_on_case(match: Match) -> bool:
    signals = match.signals
    names_it = signals["title_asked"] > 0.15 or (
        signals["title_asked"] > 0.05 and signals["phrases_found"] > 0.45
    )
    return match.chance >= 0.8 or (names_it and signals["votes"] > 0.5)


def _answer(matches: list[Match], question: str) -> tuple[str, list[Section]]:
    best = matches[0]
    sections = best.entry.sections
    if best.topic == len(sections):  # The article as a whole: answer from a section, if one leads.
        within = [match for match in matches[1:] if match.entry is best.entry]
        whole = "\n\n".join(f"{one['heading']}\n{one['text']}".strip() for one in sections)
        leads = within and within[0].signals["unit_phrases"] > 0.5 and _stands_out(within)
        if not leads and width(whole) <= _WHOLE_ANSWER_WIDTH:
            return whole, sections
        best = within[0] if within else best
    section = _section(best)
    spans = [unit.span for unit in best.units if unit.span]
    asks_for_all = _is_faq(best) or best.is_exact or not spans
    if asks_for_all and (not spans or width(section["text"]) <= _WHOLE_ANSWER_WIDTH):
        return excerpt(section["text"], (0, 0), 3 * _WHOLE_ANSWER_WIDTH), [section]
    return quote(section["text"], question, spans), [section]


def _stands_out(sections: list[Match]) -> bool:
    nearness = [match.signals["nearness"] for match in sections]
    return len(nearness) == 1 or nearness[0] - max(nearness[1:]) > 0.15


def _is_faq(match: Match) -> bool:
    """Whether the topic is one answer to one question, rather than part of a document."""
    entry = match.entry
    is_whole = match.topic == entry.topic_count - 1
    if is_whole and (entry.questions or (match.is_exact and len(entry.sections) == 1)):
        return True
    return any(not unit.span and unit.text.endswith(("?", "？")) for unit in match.units)


def _is_clear(match: Match) -> bool:
    return match.chance >= _CLEAR_MATCH and match.signals["mutual"] >= 0.5


def _one_an_article(matches: list[Match]) -> list[Match]:
    firsts: dict[str, Match] = {}
    for match in matches:
        firsts.setdefault(match.entry.slug, match)
    return list(firsts.values())


def _passages(matches: list[Match], cited: list[Section]) -> list[Passage]:
    """The cited sections, then the runners-up that a model might also need."""
    best = matches[0]
    chosen = [(best, section) for section in cited]
    for match in matches[1:]:
        is_section = match.topic < len(match.entry.sections)
        is_cited = match.entry is best.entry and _section(match) in cited
        if is_section and not is_cited and match.chance >= _WORTH_READING:
            chosen.append((match, _section(match)))
    return [_passage(*pair) for pair in chosen[: max(_PASSAGES, len(cited))]]


def _passage(match: Match, section: Section) -> Passage:
    span = next((unit.span for unit in match.units if unit.span), (0, 0))
    text = f"{section['heading']}\n{excerpt(section['text'], span, _PASSAGE_SIZE)}".strip()
    return Passage(_source(match, section), text, match.chance)


def _explain(match: Match, refusal_point: float) -> Ranked:
    # The signal is a cosine less the 0.5 that unrelated texts have.
    values = match.signals | {"meaning": 2 * match.signals["meaning"]}
    signals = [
        (str(label), round(min(max(values[name], 0), 1), 2))
        for name, label in _SIGNAL_LABELS.items()
    ]
    shown = confidence(match.chance, refusal_point)
    return Ranked(_source(match), _section(match)["heading"], shown, signals)


def _section(match: Match) -> Section:
    """The topic's section, or the first one for an article as a whole."""
    return match.entry.sections[match.topic % len(match.entry.sections)]


def _source(match: Match, section: Section | None = None) -> Source:
    entry, anchor = match.entry, (section or _section(match))["anchor"]
    key = f"{entry.slug}/v{entry.version}#{anchor}"
    return Source(
        slug=entry.slug, title=entry.title, version=entry.version, section=anchor, key=key
    )

"""Shortlists the topics nearest to a question, and measures the evidence for each."""

from dataclasses import dataclass

import numpy as np

from knowledge.search.ideas import ASPECTS
from knowledge.search.index import Index
from knowledge.search.phrases import phrases_of
from knowledge.search.terms import idea_terms
from knowledge.search.wording import manner

Signals = dict[str, np.ndarray]

SHORTLIST = 8
_NEIGHBOURS = 128
_UNITS_A_TOPIC = 24
_UNRELATED = 0.5  # The encoder's cosine between texts that have nothing to do with each other.


@dataclass(frozen=True)
class Shortlist:
    """For each topic, the rows of its nearest units, nearest first, and a value of each signal."""

    rows: list[np.ndarray]
    signals: Signals


def shortlist(index: Index, question: str, vector: np.ndarray | None) -> Shortlist:
    """Without a `vector`, the signals of meaning are constant."""
    return _Comparison(index, question, vector).shortlist()


class _Units:
    """The shortlisted topics' units end to end, so that a signal is one step for all topics."""

    def __init__(self, index: Index, rows: list[np.ndarray]) -> None:
        counts = [len(own) for own in rows]
        self.rows = np.concatenate(rows)
        self.starts = np.cumsum([0, *counts[:-1]])
        self.is_passage = index.is_passage[self.rows]
        first = np.repeat(self.starts, counts)
        self.place = np.arange(len(first)) - first
        titles_before = np.cumsum(~self.is_passage) - ~self.is_passage
        self.title_place = np.where(self.is_passage, np.inf, titles_before - titles_before[first])
        self.has_title = self.highest(~self.is_passage)

    def highest(self, values: np.ndarray) -> np.ndarray:
        return np.maximum.reduceat(values, self.starts)

    def total(self, values: np.ndarray) -> np.ndarray:
        return np.add.reduceat(values, self.starts)

    def mean(self, values: np.ndarray, counted: np.ndarray | None = None) -> np.ndarray:
        weights = np.ones(len(values), np.float32) if counted is None else 1.0 * counted
        return (self.total((values.T * weights).T).T / np.maximum(self.total(weights), 1)).T


class _Comparison:
    def __init__(self, index: Index, question: str, vector: np.ndarray | None) -> None:
        self.index = index
        self.manner = np.array(manner(question), float)
        self.phrases = phrases = phrases_of(question)
        self.term_set = set(phrases.terms.tolist())
        self.vectors = None if vector is None else index.vectors
        self.columns, rarity = index.look_up(phrases.terms)
        self.term_weights = rarity**2 / (rarity @ rarity + 1e-6)
        self.phrase_weights = (phrases.spelling @ rarity + 1e-3) / index.rarity[-1]

        self.cover, self.words = index.compare(phrases.all_terms)
        self.key_cover, _ = index.compare(phrases.terms)
        self.meaning = (
            np.full_like(self.words, _UNRELATED) if self.vectors is None else self.vectors @ vector
        )
        self.nearness = 2 * self.meaning + (self.words + self.key_cover) / 2

    def shortlist(self) -> Shortlist:
        learned = self._learn(_highest(self.nearness, _NEIGHBOURS))
        nearest = self.index.best_by_topic(self.nearness)
        topics = _highest(nearest + learned["learned"], SHORTLIST)
        rows = [self._nearest_units(topic) for topic in topics]
        units = _Units(self.index, rows)
        present = self.index.presence(units.rows, self.columns)
        signals = self._likeness(units) | self._manner(units)
        signals |= self._coverage(units, present) | self._ideas(units.highest(present))
        signals |= {name: values[topics] for name, values in learned.items()}
        signals["nearness"] = nearest[topics] - 2 * _UNRELATED
        for name in ("learned", "nearness", "meaning", "topic_phrases", "cover"):
            signals[f"{name}_lead"] = _lead(signals[name])
        about_question = {
            "unknown_terms": self.term_weights @ (self.columns < 0),
            "length": np.log1p(len(self.phrase_weights)),
            "topic_count": np.log(min(self.index.topic_count, 100)),
        }
        signals |= {name: np.full(len(topics), value) for name, value in about_question.items()}
        return Shortlist(rows, signals)

    def _kernel(self, rows: np.ndarray) -> np.ndarray:
        """Likeness of these units to one another and, in the last row, to the question.

        Every term counts the same here, because how a question is put tells much of its intent.
        """
        columns, _ = self.index.look_up(self.phrases.all_terms)
        shared = np.vstack(
            [self.index.overlaps(rows), self.index.presence(rows, columns).sum(axis=1)]
        )
        sizes = np.sqrt(np.append(shared.diagonal(), len(columns)) + 1e-6)
        kernel = shared / np.outer(sizes, sizes[:-1])
        if self.vectors is None:
            return kernel
        vectors = self.vectors[rows]
        cosines = np.vstack([vectors @ vectors.T, self.meaning[rows]])
        return (kernel + np.exp(4 * (cosines - 1))) / 2

    def _learn(self, near: np.ndarray) -> Signals:
        """Kernel ridge regression from the nearest units to their topics.

        Solved afresh for each question, it learns what tells these topics apart as a trained
        classifier would, with nothing to train again after an edit.
        """
        kernel = self._kernel(near)
        among, likeness = kernel[:-1], kernel[-1]
        weights = np.linalg.solve(among + 0.3 * np.eye(len(near)), likeness)
        topics, best = self.index.topic_of_unit[near], np.zeros(self.index.topic_count)
        np.maximum.at(best, topics, likeness)
        # A topic whose own examples differ widely may fairly be asked about in yet another way.
        to_sibling = (among * (topics[:, None] == topics) * (1 - np.eye(len(near)))).max(axis=1)
        count = self._sum_by_topic(near, np.ones(len(near)))
        votes = np.exp(8 * (self.nearness[near] - self.nearness[near[0]]))
        return {
            "learned": self._sum_by_topic(near, weights),
            "familiarity": np.full(len(best), weights @ likeness),
            "likeness": best,
            "usual_likeness": self._sum_by_topic(near, to_sibling) / count.clip(1),
            "likeness_rank": self._sum_by_topic(near, to_sibling < best[topics]) / count.clip(1),
            "neighbours": np.log1p(count),
            "pooled_likeness": self._sum_by_topic(near, likeness**4) ** (1 / 4),
            "votes": self._sum_by_topic(near, votes / votes.sum()),
        }

    def _sum_by_topic(self, rows: np.ndarray, values: np.ndarray) -> np.ndarray:
        return np.bincount(self.index.topic_of_unit[rows], values, self.index.topic_count)

    def _nearest_units(self, topic: int) -> np.ndarray:
        rows = self.index.rows_of(topic)
        return rows.start + _highest(self.nearness[rows], _UNITS_A_TOPIC)

    def _likeness(self, units: _Units) -> Signals:
        is_passage = units.is_passage
        meaning, words = self.meaning[units.rows] - _UNRELATED, self.words[units.rows]
        centre = spread = np.zeros(len(units.starts))
        if self.vectors is not None:
            spread = np.linalg.norm(units.mean(self.vectors[units.rows]), axis=1)
            centre = (units.mean(meaning) + _UNRELATED) / spread
        return {
            "meaning": units.highest(meaning),
            "question_meaning": units.highest(meaning.clip(0) * ~is_passage),
            "passage_meaning": units.highest(meaning.clip(0) * is_passage),
            "meaning_of_three": units.mean(meaning, units.place < 3),
            "centre": centre,
            "spread": spread,
            "question_words": units.highest(words * ~is_passage),
            "passage_words": units.highest(words * is_passage),
            "words_of_three": units.mean(words, units.place < 3),
            "cover": units.highest(self.cover[units.rows]),
            "questions": np.log1p(units.total(1.0 - is_passage)),
            "passages": np.log1p(units.total(1.0 * is_passage)),
            "nearest_is_passage": 1.0 * is_passage[units.starts],
        }

    def _manner(self, units: _Units) -> Signals:
        """Whether the question is put like the topic's own, in kind and in length."""
        is_near = units.title_place < 8
        theirs = np.zeros((len(units.rows), len(self.manner)))
        for at in np.flatnonzero(is_near):
            theirs[at] = manner(self.index.unit(units.rows[at]).text)
        usual = units.mean(theirs, is_near)
        starts = self.index.terms.indptr
        lengths = np.log1p(starts[units.rows + 1] - starts[units.rows])
        length = np.log1p(len(self.phrases.all_terms))
        negated = units.mean(theirs[:, 0], units.title_place < 3)
        return {
            "negation_differs": abs(negated - self.manner[0]) * units.has_title,
            "manner_shared": usual @ self.manner,
            "manner_unseen": (usual == 0) @ self.manner * units.has_title,
            "manner_unasked": usual @ (1 - self.manner),
            "unit_terms": lengths[units.starts],
            "question_terms": np.full(len(usual), length),
            "longer_than_usual": (length - units.mean(lengths)).clip(0),
        }

    def _coverage(self, units: _Units, present: np.ndarray) -> Signals:
        """How much of the question the topic has, and how much of its title was asked for."""
        weights, in_any = self.phrase_weights, units.highest(present)
        in_topic = self.phrases.found(in_any)
        in_units = _mean(self.phrases.found(present), weights)
        is_title = units.title_place == 0
        asked, shared, unasked = of_title = np.zeros((3, len(in_any)))
        for topic, row in zip(np.flatnonzero(units.has_title), units.rows[is_title], strict=True):
            of_title[:, topic] = self._asked_of(row)
        return {
            "topic_terms": in_any @ self.term_weights,
            "usual_terms": units.mean(present @ self.term_weights),
            "topic_phrases": _mean(in_topic, weights),
            "unit_phrases": units.highest(in_units),
            "weakest_phrase": in_topic.min(axis=1),
            "phrases_found": np.log1p(in_topic @ weights),
            "phrases_missing": np.log1p((1 - in_topic) @ weights),
            "found_elsewhere": _mean(in_topic.max(axis=0) - in_topic, weights),
            "title_asked": asked,
            "mutual": np.minimum(asked, units.total(in_units * is_title)),
            "title_ideas_shared": shared.clip(0, 2),
            "title_ideas_unasked": unasked.clip(0, 2),
        }

    def _asked_of(self, row: int) -> tuple[float, int, int]:
        """The share of a title's phrases in the question, and how many of its ideas are or not."""
        title = phrases_of(self.index.unit(row).text)
        found = title.found(np.array([term in self.term_set for term in title.terms.tolist()]))
        shared = len(set(title.ideas).intersection(self.phrases.ideas))
        return found.sum() / len(found), shared, len(title.ideas) - shared

    def _ideas(self, present: np.ndarray) -> Signals:
        ideas = self.phrases.ideas
        terms = np.array([idea_terms(idea)[0] for idea in ideas], np.int32)
        found = present[:, self.phrases.terms.searchsorted(terms)]
        is_aspect = np.array([idea in ASPECTS for idea in ideas], float)
        weights = (1 - is_aspect) * self.index.look_up(terms)[1] / self.index.rarity[-1]
        return {
            "ideas_found": np.log1p(found @ weights),
            "ideas_missing": np.log1p((1 - found) @ weights),
            "aspect_found": (found @ is_aspect).clip(0, 1),
            "aspect_missing": ((1 - found) @ is_aspect).clip(0, 1),
            "price_missing": (1 - found) @ np.array([idea == "price" for idea in ideas], float),
        }


def _highest(scores: np.ndarray, count: int) -> np.ndarray:
    if len(scores) <= count:
        return np.argsort(-scores, kind="stable")
    best = np.argpartition(-scores, count)[:count]
    return best[np.argsort(-scores[best], kind="stable")]


def _mean(values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return values @ weights / weights.sum()


def _lead(values: np.ndarray) -> np.ndarray:
    """Each value less the highest of the others."""
    runner_up, best = np.sort(np.append(values, 0))[-2:]
    return values - np.where(values == best, runner_up, best)

"""Shortlists the topics nearest to a question, and measures the evidence for each."""

from dataclasses import dataclass

import numpy as np

from knowledge.search.ideas import ASPECTS
from knowledge.search.index import Index
from knowledge.search.phrases import phrases_of
from knowledge.search.terms import idea_terms
from knowledge.search.wording import manner

SHORTLIST = 8
_NEIGHBOURS = 128
_UNITS_A_TOPIC = 24
_UNRELATED = 0.5  # The encoder's cosine between texts that have nothing to do with each other.


@dataclass(frozen=True)
class Shortlist:
    """For each topic, the rows of its nearest units, nearest first, and a value of each signal."""

    rows: list[np.ndarray]
    signals: dict[str, np.ndarray]


def shortlist(index: Index, question: str, vector: np.ndarray | None) -> Shortlist:
    """Without a `vector`, the signals of meaning are constant."""
    return _Comparison(index, question, vector).shortlist()


class _Comparison:
    def __init__(self, index: Index, question: str, vector: np.ndarray | None) -> None:
        self.index = index
        self.manner = np.array(manner(question), float)
        self.phrases = phrases = phrases_of(question)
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
        present = self.index.presence(np.concatenate(rows), self.columns)
        present_by_topic = np.split(present, np.cumsum([len(own) for own in rows])[:-1])
        each = [
            self._likeness(own) | self._manner(own) | self._coverage(own, has) | self._ideas(has)
            for own, has in zip(rows, present_by_topic, strict=True)
        ]
        signals = {name: np.array([one[name] for one in each], np.float32) for name in each[0]}
        signals |= {name: values[topics] for name, values in learned.items()}
        signals["nearness"] = nearest[topics] - 2 * _UNRELATED
        for name in ("learned", "nearness", "meaning", "topic_phrases", "cover"):
            signals[f"{name}_lead"] = _lead(signals[name])
        found = np.array([self.phrases.found(has.max(axis=0)) for has in present_by_topic])
        signals["found_elsewhere"] = _mean(found.max(axis=0) - found, self.phrase_weights)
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
        terms = self.index.terms[rows].sign()
        columns, _ = self.index.look_up(self.phrases.all_terms)
        shared = np.vstack([(terms @ terms.T).toarray(), terms[:, columns].sum(axis=1)])
        sizes = np.sqrt(np.append(shared.diagonal(), len(columns)) + 1e-6)
        kernel = shared / np.outer(sizes, sizes[:-1])
        if self.vectors is None:
            return kernel
        vectors = self.vectors[rows]
        cosines = np.vstack([vectors @ vectors.T, self.meaning[rows]])
        return (kernel + np.exp(4 * (cosines - 1))) / 2

    def _learn(self, near: np.ndarray) -> dict[str, np.ndarray]:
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

    def _likeness(self, rows: np.ndarray) -> dict[str, float]:
        is_passage = self.index.is_passage[rows]
        meaning, words = self.meaning[rows] - _UNRELATED, self.words[rows]
        centre = spread = 0.0
        if self.vectors is not None:
            spread = float(np.linalg.norm(self.vectors[rows].mean(axis=0)))
            centre = self.meaning[rows].mean() / spread
        return {
            "meaning": meaning.max(),
            "question_meaning": meaning[~is_passage].max(initial=0),
            "passage_meaning": meaning[is_passage].max(initial=0),
            "meaning_of_three": meaning[:3].mean(),
            "centre": centre,
            "spread": spread,
            "question_words": words[~is_passage].max(initial=0),
            "passage_words": words[is_passage].max(initial=0),
            "words_of_three": words[:3].mean(),
            "cover": self.cover[rows].max(),
            "questions": np.log1p((~is_passage).sum()),
            "passages": np.log1p(is_passage.sum()),
            "nearest_is_passage": is_passage[0],
        }

    def _manner(self, rows: np.ndarray) -> dict[str, float]:
        """Whether the question is put like the topic's own, in kind and in length."""
        titles = rows[~self.index.is_passage[rows]][:8]
        theirs = np.array([manner(self.index.unit(row).text) for row in titles] or [self.manner])
        starts = self.index.terms.indptr
        lengths = np.log1p(starts[rows + 1] - starts[rows])
        length = np.log1p(len(self.phrases.all_terms))
        return {
            "negation_differs": abs(theirs[:3, 0].mean() - self.manner[0]),
            "manner_shared": theirs.mean(axis=0) @ self.manner,
            "manner_unseen": (1 - theirs.max(axis=0)) @ self.manner,
            "manner_unasked": theirs.mean(axis=0) @ (1 - self.manner),
            "unit_terms": lengths[0],
            "question_terms": length,
            "longer_than_usual": max(0, length - np.median(lengths)),
        }

    def _coverage(self, rows: np.ndarray, present: np.ndarray) -> dict[str, float]:
        """How much of the question the topic has, and how much of its title was asked for."""
        weights = self.phrase_weights
        in_topic = self.phrases.found(present.max(axis=0))
        in_units = _mean(self.phrases.found(present), weights)
        asked = mutual = unasked_ideas = shared_ideas = 0.0
        for position in np.flatnonzero(~self.index.is_passage[rows])[:1]:
            title = phrases_of(self.index.unit(rows[position]).text)
            asked = title.found(np.isin(title.terms, self.phrases.terms, assume_unique=True)).mean()
            mutual = min(asked, in_units[position])
            shared_ideas = len(set(title.ideas) & set(self.phrases.ideas))
            unasked_ideas = len(title.ideas) - shared_ideas
        return {
            "topic_terms": present.max(axis=0) @ self.term_weights,
            "usual_terms": present.mean(axis=0) @ self.term_weights,
            "topic_phrases": _mean(in_topic, weights).item(),
            "unit_phrases": in_units.max(),
            "weakest_phrase": in_topic.min(),
            "phrases_found": np.log1p(in_topic @ weights),
            "phrases_missing": np.log1p((1 - in_topic) @ weights),
            "title_asked": asked,
            "mutual": mutual,
            "title_ideas_shared": min(shared_ideas, 2),
            "title_ideas_unasked": min(unasked_ideas, 2),
        }

    def _ideas(self, present: np.ndarray) -> dict[str, float]:
        ideas = self.phrases.ideas
        terms = np.array([idea_terms(idea)[0] for idea in ideas], np.int32)
        found = present.max(axis=0)[self.phrases.terms.searchsorted(terms)] > 0
        weights = self.index.look_up(terms)[1] / self.index.rarity[-1]
        is_aspect = np.array([idea in ASPECTS for idea in ideas], bool)
        return {
            "ideas_found": np.log1p(weights @ (found & ~is_aspect)),
            "ideas_missing": np.log1p(weights @ (~found & ~is_aspect)),
            "aspect_found": (found & is_aspect).any(),
            "aspect_missing": (~found & is_aspect).any(),
            "price_missing": "price" in ideas and not found[ideas.index("price")],
        }


def _highest(scores: np.ndarray, count: int) -> np.ndarray:
    best = np.argpartition(-scores, min(count, len(scores) - 1))[:count]
    return best[np.argsort(-scores[best], kind="stable")]


def _mean(values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return values @ weights / weights.sum()


def _lead(values: np.ndarray) -> np.ndarray:
    """Each value less the highest of the others."""
    runner_up, best = np.sort(np.append(values, 0))[-2:]
    return values - np.where(values == best, runner_up, best)

"""Ranks an index's topics for a question, each with the chance that it is the right one."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from knowledge import encoder
from knowledge.search.confidence import chances, network
from knowledge.search.entries import Entry, Unit
from knowledge.search.index import Index
from knowledge.search.phrases import phrases_of
from knowledge.search.prices import Price, asks_price, look_for_price
from knowledge.search.signals import Shortlist, shortlist
from knowledge.search.terms import bare
from knowledge.search.wording import subject_of

RULED_OUT = -30.0
_CERTAIN = 30.0
_BY_PRICE = {"stated": 3.0, "possible": 0.0, "absent": RULED_OUT}
_MENTIONED = 0.5


@dataclass(frozen=True)
class Match:
    entry: Entry
    # The topic's nearest units, nearest first.
    units: list[Unit]
    chance: float
    is_exact: bool
    signals: dict[str, float]

    @property
    def topic(self) -> int:
        return self.units[0].topic


def rank(index: Index, question: str, context: str = "") -> list[Match]:
    """With the `context` of a follow-up, only a topic that mentions both has a chance."""
    text = f"{context} {question}".strip()
    vector = None if index.vectors is None else encoder.encode_one(text)
    found = shortlist(index, text, vector)
    ruled = rulings(index, found, question)
    is_exact = ruled == _CERTAIN
    log_odds = network(vector is not None).log_odds(found.signals) + ruled
    if context:
        mentions_both = [
            _share(index, rows, question) >= _MENTIONED and _share(index, rows, context) > 0.3
            for rows in found.rows
        ]
        log_odds[~np.array(mentions_both)] = RULED_OUT
    log_odds = _pool_sections(index, found, log_odds)
    chance = np.where(is_exact, 1, chances(log_odds))
    table = np.array(list(found.signals.values())).T.tolist()
    return [
        Match(
            index.entry(found.rows[position][0]),
            [index.unit(row) for row in found.rows[position].tolist()],
            float(chance[position]),
            bool(is_exact[position]),
            dict(zip(found.signals, table[position], strict=True)),
        )
        for position in np.argsort(-log_odds, kind="stable")
    ]


def rulings(index: Index, found: Shortlist, question: str) -> np.ndarray:
    """What to add to each topic's log odds where no weighing is needed."""
    about_price = asks_price(question)

    def ruling(rows: np.ndarray) -> float:
        if _is_exact(index, rows, question):
            return _CERTAIN
        return _BY_PRICE[_price_in(index, rows, question)] if about_price else 0.0

    return np.array([ruling(rows) for rows in found.rows])


def _pool_sections(index: Index, found: Shortlist, log_odds: np.ndarray) -> np.ndarray:
    """A broad question fits several sections a little: the best one speaks for its article."""
    articles = index.entry_of_unit[[rows[0] for rows in found.rows]]
    pooled = log_odds.copy()
    for article in set(articles):
        own = np.flatnonzero(articles == article)
        pooled[own[log_odds[own].argmax()]] = np.logaddexp.reduce(log_odds[own])
    return pooled


def _price_in(index: Index, rows: np.ndarray, question: str) -> Price:
    units = [index.unit(row) for row in rows]
    titles = [unit.text for unit in units if not unit.span]
    passages = [unit.text.partition("\n")[2] for unit in units if unit.span]
    return look_for_price(question, titles, passages)


def _is_exact(index: Index, rows: np.ndarray, question: str) -> bool:
    titles = rows[~index.is_passage[rows]][:2]
    asked = _bare_subject(question)
    return bool(asked) and any(_bare_subject(index.unit(row).text) == asked for row in titles)


@lru_cache(maxsize=8192)
def _bare_subject(text: str) -> str:
    return bare(subject_of(text))


def _share(index: Index, rows: np.ndarray, text: str) -> float:
    """How much of what the text is about occurs in these units."""
    phrases = phrases_of(text)
    columns, _ = index.look_up(phrases.terms)
    found = phrases.found(index.presence(rows, columns).max(axis=0)) > 0.6
    subjects = found[~phrases.is_aspect]
    return float((subjects if len(subjects) else found).mean())

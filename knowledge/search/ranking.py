"""Ranks an index's topics for a question, each with the chance that it is the right one."""

from dataclasses import dataclass

import numpy as np

from knowledge import encoder
from knowledge.models.articles import Section
from knowledge.search.entries import Entry
from knowledge.search.index import Index
from knowledge.search.sentences import Span
from knowledge.search.terms import terms_of


@dataclass(frozen=True)
class Match:
    entry: Entry
    section: Section
    span: Span
    chance: float
    signals: dict[str, float]


def rank(index: Index, question: str) -> list[Match]:
    columns, rarity = index.look_up(terms_of([question])[0])
    query = np.zeros(len(index.rarity), np.float32)
    query[columns] = rarity
    cover = index.terms @ query / (rarity @ rarity + 1e-6)
    vector = encoder.encode_one(question)
    score = 2 * cover
    meaning = np.zeros_like(cover)
    if vector is not None and index.vectors is not None:
        meaning = index.vectors @ vector
        score = cover + 3 * (meaning - 0.68)
    matches = []
    for topic in np.argsort(-index.best_by_topic(score))[:8]:
        rows = index.rows_of(topic)
        row = rows.start + int(score[rows].argmax())
        entry, unit = index.entry(row), index.unit(row)
        section = entry.sections[unit.topic % len(entry.sections)]
        chance = float(1 / (1 + np.exp(-6 * (score[row] - 0.45))))
        signals = {
            "question_meaning": float(meaning[row]),
            "question_words": float(cover[row]) * (not unit.span),
        }
        matches.append(Match(entry, section, unit.span or (0, 200), chance, signals))
    return matches

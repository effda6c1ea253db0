"""A workspace's entries as matrices with a row for each unit. Never changed once built."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy import sparse

from knowledge.search.entries import Entry, Unit
from knowledge.search.terms import TERM_BITS

# Rarity is judged as if there were this many more units, or two articles would make nothing rare.
_UNSEEN_UNITS = 20
_SMALL_INDEX = 600


class Index:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        unit_counts = [len(entry.units) for entry in entries]
        topic, is_passage, term_counts = np.concatenate([entry.layout for entry in entries]).T
        self.entry_of_unit = np.repeat(np.arange(len(entries)), unit_counts)
        self.first_unit = _starts(unit_counts)
        self.first_topic = _starts([entry.topic_count for entry in entries])
        self.topic_of_unit = topic + self.first_topic[self.entry_of_unit]
        self.is_passage = is_passage.astype(bool)
        # Units come in the order of their topics, so a topic is a run of rows.
        self.topic_starts = _starts(np.bincount(self.topic_of_unit))
        self.topic_count = len(self.topic_starts) - 1
        self._weigh_terms(np.concatenate([entry.terms for entry in entries]), term_counts)
        self.vectors = self._gather_vectors()

    def unit(self, row: int) -> Unit:
        position = self.entry_of_unit[row]
        return self.entries[position].units[row - self.first_unit[position]]

    def entry(self, row: int) -> Entry:
        return self.entries[self.entry_of_unit[row]]

    def rows_of(self, topic: int) -> slice:
        return slice(*self.topic_starts[topic : topic + 2])

    def best_by_topic(self, scores: np.ndarray) -> np.ndarray:
        return np.maximum.reduceat(scores, self.topic_starts[:-1])

    def look_up(self, terms: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each term's column, or -1 if no unit has it, and its rarity."""
        columns = np.searchsorted(self._vocabulary, terms)
        known = self._vocabulary[columns] == terms
        return np.where(known, columns, -1), np.where(known, self.rarity[columns], self.rarity[-1])

    def compare(self, terms: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each unit, by rarity: the share of these terms that it has, and the cosine."""
        columns, rarity = self.look_up(terms)
        query = np.zeros(len(self.rarity), np.float32)
        query[columns] = rarity
        shared, total = self.terms @ query, rarity @ rarity + np.float32(1e-6)
        return shared / total, shared / (np.sqrt(total) * self.norms)

    def presence(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        return (self.terms[rows][:, columns].toarray() > 0).astype(np.float32)

    def overlaps(self, rows: np.ndarray) -> np.ndarray:
        """How many terms each pair of these units shares."""
        if len(self.norms) <= _SMALL_INDEX:
            return self._all_overlaps[rows][:, rows]
        return _overlaps(self.terms[rows])

    @cached_property
    def _all_overlaps(self) -> np.ndarray:
        return _overlaps(self.terms).astype(np.uint16)

    def _weigh_terms(self, terms: np.ndarray, term_counts: np.ndarray) -> None:
        present = np.zeros((1 << TERM_BITS) + 1, bool)
        present[terms] = True
        present[-1] = True  # A last column that no unit has, above every real term.
        self._vocabulary = np.flatnonzero(present).astype(np.int32)
        column_of = np.empty(len(present), np.int32)
        column_of[self._vocabulary] = np.arange(len(self._vocabulary))
        columns = column_of[terms]
        frequency = np.bincount(columns, minlength=len(self._vocabulary))
        rarity = np.log((len(term_counts) + _UNSEEN_UNITS) / (frequency + 1))
        self.rarity = rarity.astype(np.float32)
        self.terms = sparse.csr_array(
            (self.rarity[columns], columns, _starts(term_counts).astype(np.int32)),
            shape=(len(term_counts), len(self._vocabulary)),
        )
        self.norms = np.sqrt(self.terms @ self.rarity) + np.float32(1e-6)

    def _gather_vectors(self) -> np.ndarray | None:
        parts = [entry.vectors for entry in self.entries if entry.vectors is not None]
        if len(parts) < len(self.entries):
            return None
        vectors = np.concatenate(parts, dtype=np.float32)
        bounds = self.first_unit.tolist()
        for position, entry in enumerate(self.entries):  # Views, so that memory holds one copy.
            entry.vectors = vectors[bounds[position] : bounds[position + 1]]
        return vectors


def _overlaps(terms: sparse.csr_array) -> np.ndarray:
    marks = terms.sign()
    return (marks @ marks.T).toarray()


def _starts(counts: Sequence[int] | np.ndarray) -> np.ndarray:
    return np.concatenate([[0], np.cumsum(counts)])

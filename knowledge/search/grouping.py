"""Groups texts that ask the same thing."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from knowledge import encoder
from knowledge.search.terms import TERM_BITS, bare, terms_of

_SAME_MEANING = 0.84
_SAME_WORDS = 0.55
_ROWS_A_BATCH = 500


def group_by_meaning(texts: Sequence[str]) -> list[list[int]]:
    """Positions in `texts`: the largest group first, and its most typical text first in each."""
    copies: dict[str, list[int]] = {}
    for position, text in enumerate(texts):
        copies.setdefault(bare(text), []).append(position)
    positions = list(copies.values())
    if not positions:
        return []
    alike = _alike([texts[same[0]] for same in positions])
    support = alike @ np.array([len(same) for same in positions])
    # Everything in a group is like its first text, so chains of likeness cannot merge two subjects.
    free = np.ones(len(positions), bool)
    groups = []
    for leader in np.argsort(-support, kind="stable"):
        if free[leader]:
            free[leader] = False
            neighbours = alike.indices[alike.indptr[leader] : alike.indptr[leader + 1]]
            members = [leader, *neighbours[free[neighbours]]]
            free[neighbours] = False
            groups.append([position for member in members for position in positions[member]])
    return sorted(groups, key=len, reverse=True)


def _alike(texts: list[str]) -> sparse.csr_array:
    terms = terms_of(texts)
    counts = np.array([len(own) for own in terms])
    words = sparse.csr_array(
        (
            np.repeat(np.maximum(counts, 1) ** -0.5, counts),
            np.concatenate(terms),
            [0, *counts.cumsum()],
        ),
        shape=(len(texts), 1 << TERM_BITS),
    )
    transposed = words.T.tocsr()
    # One by one, which the encoder remembers: the same questions are grouped again and again.
    vectors = (
        np.array([encoder.encode_one(text) for text in texts])
        if encoder.state() == "ready"
        else None
    )
    blocks = []
    for start in range(0, len(texts), _ROWS_A_BATCH):
        rows = slice(start, start + _ROWS_A_BATCH)
        if vectors is None:
            blocks.append(words[rows] @ transposed >= _SAME_WORDS)
        else:
            blocks.append(sparse.csr_array(vectors[rows] @ vectors.T >= _SAME_MEANING))
    return sparse.vstack(blocks, format="csr")

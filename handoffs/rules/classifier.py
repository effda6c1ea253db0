"""A classifier over wording and meaning, for what phrases cannot foresee or tell apart.

It is kernel ridge regression on the examples in data/: linear in a message's words, radial in its
embedding. It is fitted at first start and read from the cache after that. Where the encoder
cannot be had, the embedding has no dimensions and the words decide alone.
"""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from tempfile import NamedTemporaryFile

import numpy as np
from django.conf import settings

from handoffs.rules.folding import fold
from handoffs.rules.phrases import DATA, FILES, read_file, spellings, word_lists_in
from knowledge import encoder

LABELS = ("none", "person", "change", "complaint", "health", "legal")
TOKEN = re.compile(r"[a-z]+|\d+|[^\s,.]")
# Chosen by cross-validation on the examples. A message's words weigh 1 in all.
MEANING_WEIGHT = 2.0
WORD_LIST_WEIGHT = 0.2
REGULARISATION = 0.3


@dataclass(frozen=True)
class Example:
    text: str
    label: str


def examples() -> list[Example]:
    return [
        Example(text, label)
        for name in FILES
        for label, lines in read_file(name)["examples"].items()
        for text in lines.splitlines()
    ]


def features(text: str) -> dict[str, float]:
    """Words or characters, their pairs, parts of English words, and the word lists touched."""
    folded = fold(text, spellings()).text
    tokens = ["0" if token.isdigit() else token for token in TOKEN.findall(folded)]
    terms = {*tokens, *map(" ".join, pairwise(["^", *tokens, "$"]))}
    for token in tokens:
        terms.update(f"_{token}_"[start : start + 4] + "~" for start in range(len(token) - 1))
    weights = dict.fromkeys(sorted(terms), len(terms) ** -0.5)
    return weights | {f"<{name}>": WORD_LIST_WEIGHT for name in word_lists_in(folded)}


def _directions(vectors: np.ndarray, centre: np.ndarray) -> np.ndarray:
    """Encoders differ in how closely they pack sentences; seen from the centre, they do not."""
    offsets = vectors - centre
    return offsets / np.linalg.norm(offsets, axis=-1, keepdims=True)


def _closeness(directions: np.ndarray, others: np.ndarray) -> np.ndarray:
    return MEANING_WEIGHT * np.exp(directions @ others.T - 1)


class Classifier:
    def __init__(self, training: list[Example], fitted: Mapping[str, np.ndarray]) -> None:
        self.examples = training
        self.rows = {term: row for row, term in enumerate(fitted["terms"].tolist())}
        self.term_weights = fitted["term_weights"]
        self.example_weights = fitted["example_weights"]
        self.centre = fitted["centre"]
        self.directions = fitted["directions"]
        self.uses_encoder = self.centre.size > 0

    def scores(self, text: str) -> dict[str, float]:
        """A score for each label: about 1 where it fits and 0 where it does not."""
        known = {self.rows[t]: weight for t, weight in features(text).items() if t in self.rows}
        wording = np.array(list(known.values())) @ self.term_weights[list(known)]
        meaning = self._closeness_to_examples(text) @ self.example_weights
        return dict(zip(LABELS, (wording + meaning).tolist(), strict=True))

    def nearest_example(self, label: str, text: str) -> str:
        if not self.uses_encoder:
            return ""
        nearest = (self.examples[row] for row in np.argsort(-self._closeness_to_examples(text)))
        return next(example.text for example in nearest if example.label == label)

    def _closeness_to_examples(self, text: str) -> np.ndarray:
        vector = encoder.encode_one(text) if self.uses_encoder else self.centre
        assert vector is not None
        return _closeness(self.directions, _directions(vector, self.centre))


def load_classifier() -> Classifier:
    """The classifier for the loaded encoder, or for none, fitted now if the cache lacks it."""
    digest = hashlib.sha256(encoder.model_id().encode() if encoder.state() == "ready" else b"")
    code = [DATA.parent / name for name in ("classifier.py", "folding.py", "phrases.py")]
    for source in [*(DATA / name for name in FILES), *code]:
        digest.update(source.read_bytes())
    path = Path(settings.CACHE_DIR) / "rules" / f"{digest.hexdigest()[:24]}.npz"
    training = examples()
    if not path.exists():
        vectors = encoder.encode([example.text for example in training])
        if vectors is None:
            vectors = np.empty((len(training), 0), np.float32)
        _store(fit(training, vectors), path)
    with np.load(path) as fitted:
        return Classifier(training, fitted)


def fit(training: list[Example], vectors: np.ndarray) -> dict[str, np.ndarray]:
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.kernel_ridge import KernelRidge
    from sklearn.metrics.pairwise import linear_kernel

    vectoriser = DictVectorizer(dtype=np.float32)
    wording = vectoriser.fit_transform(features(example.text) for example in training)
    centre = vectors.mean(axis=0)
    directions = _directions(vectors, centre)
    kernel = _closeness(directions, directions)
    kernel += linear_kernel(wording)
    labels = [LABELS.index(example.label) for example in training]
    targets = np.eye(len(LABELS), dtype=np.float32)[labels]
    model = KernelRidge(alpha=REGULARISATION, kernel="precomputed").fit(kernel, targets)
    return {
        "terms": np.array(vectoriser.feature_names_),
        "term_weights": wording.T @ model.dual_coef_,
        "example_weights": model.dual_coef_,
        "centre": centre,
        "directions": directions,
    }


def _store(arrays: dict[str, np.ndarray], path: Path) -> None:
    """Write under another name first: several processes may start at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, delete=False) as file:
        np.savez(file, allow_pickle=False, **arrays)
    Path(file.name).replace(path)

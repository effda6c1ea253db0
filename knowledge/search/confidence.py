"""Turns a shortlist's signals into chances, and a chance into the confidence that is shown."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

ANSWER_CONFIDENCE = 0.3
DEFAULT_REFUSAL_POINT = 0.45
WEIGHTS_FILE = Path(__file__).with_name("weights.json")

# Rivals count for less than in a softmax, because shops often say one thing in two places.
_RIVALRY = 0.5


@dataclass(frozen=True)
class Network:
    """One small hidden layer, the same for every workspace. benchmarks/fit_weights.py fits it."""

    signals: list[str]
    # A row for each signal and one for the bias. A column for each hidden unit and a linear one,
    # then as many again, which apply as far as the topic has been taught examples.
    weights: np.ndarray
    output: np.ndarray

    def log_odds(self, signals: Mapping[str, np.ndarray]) -> np.ndarray:
        """For each topic, of its being right against nothing on the shortlist being so."""
        values = np.stack([signals[name] for name in self.signals], axis=-1)
        always, if_taught = np.split(values @ self.weights[:-1] + self.weights[-1], 2, axis=-1)
        sums = always + if_taught * taught(signals["questions"])
        return np.tanh(sums[..., :-1]) @ self.output + sums[..., -1]


def taught(questions: np.ndarray) -> np.ndarray:
    """0 to 1 as the best-taught topic goes from 4 examples to 19, and 0 for a topic with none."""
    most = np.clip((questions.max(axis=-1, keepdims=True) - np.log(5)) / np.log(4), 0, 1)
    return (most * (np.expm1(questions) > 1.5))[..., None]


@cache
def network(with_meaning: bool) -> Network:
    fitted = json.loads(WEIGHTS_FILE.read_text())["meaning" if with_meaning else "words"]
    rows = [*fitted["signals"].values(), fitted["bias"]]
    return Network(list(fitted["signals"]), np.array(rows), np.array(fitted["output"]))


def chances(log_odds: np.ndarray) -> np.ndarray:
    odds = np.exp(np.minimum(log_odds, 30))
    return odds / (1 + odds + _RIVALRY * (odds.sum(axis=-1, keepdims=True) - odds))


def confidence(chance: float, refusal_point: float) -> float:
    """The chance, stretched so that every workspace's refusal point falls at 0.3."""
    stretched = float(np.interp(chance, [0, refusal_point, 1], [0, ANSWER_CONFIDENCE, 1]))
    return round(stretched if chance >= refusal_point else min(stretched, 0.299), 3)


def fit_refusal_point(chance: np.ndarray, is_right: np.ndarray, is_covered: np.ndarray) -> float:
    """The point that gets most rows right, smoothed so that no single row decides it."""
    # Refusing a covered question is a miss too, but citing the wrong article is the worse one.
    worth_of_answering = np.where(is_right, 1, np.where(is_covered, -0.15, -1))
    points = np.linspace(-3.5, 7, 211)
    above = _logit(np.clip(chance, 1e-6, 1 - 1e-6)) - points[:, None]
    worth = 1 / (1 + np.exp(-above / 0.4)) @ worth_of_answering
    worth -= 0.1 * abs(points - _logit(np.array(DEFAULT_REFUSAL_POINT)))
    return float(1 / (1 + np.exp(-points[worth.argmax()])))


def _logit(chance: np.ndarray) -> np.ndarray:
    return np.log(chance / (1 - chance))

"""Labelled question sets: folders that hold `kb.jsonl` and `dev.jsonl`."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from knowledge.articles import Draft
from knowledge.evaluation import Row, read_rows
from knowledge.search.confidence import fit_refusal_point

SHOPS = Path(__file__).with_name("shops")


@dataclass(frozen=True)
class QuestionSet:
    name: str
    drafts: list[Draft]
    rows: list[Row]
    is_shop: bool


def read_sets(folder: Path) -> list[QuestionSet]:
    sets = []
    for articles in sorted(folder.glob("*/kb.jsonl")):
        with articles.open() as kb, articles.with_name("dev.jsonl").open() as dev:
            drafts = [Draft(**json.loads(line)) for line in kb]
            sets.append(QuestionSet(articles.parent.name, drafts, read_rows(dev), folder == SHOPS))
    return sets


def held_out_accuracy(chance: np.ndarray, is_right: np.ndarray, is_covered: np.ndarray) -> float:
    """Calibrate on nine tenths of the rows and score the other tenth, for each tenth."""
    tenth = np.arange(len(chance)) % 10
    points = np.array(
        [
            fit_refusal_point(
                chance[tenth != out], is_right[tenth != out], is_covered[tenth != out]
            )
            for out in range(10)
        ]
    )
    return float(np.where(chance >= points[tenth], is_right, ~is_covered).mean())

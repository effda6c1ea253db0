"""Fit the search's confidence weights, and cross-validate them.

    python benchmarks/fit_weights.py DATA [--write]

DATA holds labelled sets, each a folder with kb.jsonl and dev.jsonl; benchmarks/shops is added.
Run it with --write after changing the signals, the thesaurus or the default encoder.
docs/accuracy.md gives the method and the current figures.
"""

import argparse
import json
import os
import random
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import django
import numpy as np
from scipy.optimize import minimize

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from question_sets import SHOPS, QuestionSet, held_out_accuracy, read_sets  # noqa: E402

from knowledge import encoder  # noqa: E402
from knowledge.search import confidence  # noqa: E402
from knowledge.search.entries import Entry, add_terms  # noqa: E402
from knowledge.search.index import Index  # noqa: E402
from knowledge.search.ranking import RULED_OUT, rulings  # noqa: E402
from knowledge.search.signals import SHORTLIST, shortlist  # noqa: E402
from knowledge.search.wording import subject_of  # noqa: E402
from knowledge.sections import split_sections  # noqa: E402

NETWORKS, HIDDEN_UNITS, DECAY, STEPS = 4, 8, 2.5e-3, 70
FOLDS = 4


@dataclass
class Cases:
    """A row for each question put to a workspace, and a column for each shortlisted topic."""

    signal_names: list[str]
    signals: np.ndarray
    rulings: np.ndarray
    right_article: np.ndarray
    right_section: np.ndarray
    covered: np.ndarray
    set_name: np.ndarray
    variant: np.ndarray
    question: np.ndarray


def variants(whole: QuestionSet) -> Iterator[tuple[str, QuestionSet]]:
    """The set as it is, then as smaller and barer workspaces, where more must be refused."""
    dice = random.Random(whole.name)

    def part(drafts: list, size: int, rows: int) -> QuestionSet:
        kept = dice.sample(drafts, min(size, len(drafts)))
        slugs = {draft.slug for draft in kept}
        asked = [replace(row, expect=sorted(slugs & set(row.expect))) for row in whole.rows]
        dice.shuffle(asked)
        covered = [row for row in asked if row.expect][:rows]
        uncovered = [row for row in asked if not row.expect][: max(4, len(covered))]
        return replace(whole, drafts=kept, rows=covered + uncovered)

    yield "whole", whole
    for size in (1, 1, 1, 2, 2, 2, 2, 3, 4, 6) if whole.is_shop else (2, 2, 3, 5, 10, 20):
        if size < len(whole.drafts):
            yield "two" if size <= 2 else "few", part(whole.drafts, size, 30)
    if whole.is_shop:
        yield from (("taught", with_examples(whole, dice)) for _ in range(2))
        yield "chatty", with_asides(part(whole.drafts, dice.choice([3, 6, 20]), 20), dice)
    elif np.median([len(draft.questions) for draft in whole.drafts]) >= 5:
        for size in (5, 10, 20):
            bare = [
                replace(draft, title=dice.choice(draft.questions), questions=[])
                for draft in whole.drafts
            ]
            yield "bare", part(bare, size, 40)
        for _ in range(2):
            yield "most", part(whole.drafts, len(whole.drafts) * 4 // 5, 90)


def with_examples(shop: QuestionSet, dice: random.Random) -> QuestionSet:
    """The shop once its owner has given some articles examples, and left others bare."""
    share = {draft.slug: dice.choice([0, 0.5, 0.7]) for draft in shop.drafts}
    covered = [row for row in shop.rows if row.expect and not row.answer]
    taught = [row for row in covered if dice.random() < share[row.expect[0]]]
    drafts = [
        replace(draft, questions=[row.text for row in taught if draft.slug in row.expect])
        for draft in shop.drafts
    ]
    return replace(shop, drafts=drafts, rows=[row for row in shop.rows if row not in taught])


def with_asides(shop: QuestionSet, dice: random.Random) -> QuestionSet:
    """Each question after words that have nothing to do with it, or length would mean trust."""
    asides = SHOPS.joinpath("asides.txt").read_text().splitlines()

    def aside(text: str) -> str:
        return dice.choice([line for line in asides if line.isascii() == text.isascii()])

    rows = [replace(row, text=f"{aside(row.text)} {row.text}") for row in shop.rows]
    return replace(shop, rows=rows)


def build_index(workspace: QuestionSet, known: dict[str, np.ndarray] | None) -> Index:
    entries = [
        Entry(one.slug, 1, one.title, split_sections(one.title, one.body), list(one.questions))
        for one in workspace.drafts
    ]
    add_terms(entries)
    if known is not None:
        new = list({text for entry in entries for text in entry.texts} - known.keys())
        known.update(zip(new, encoder.encode(new), strict=True))
        for entry in entries:
            entry.vectors = np.stack([known[text] for text in entry.texts])
    return Index(entries)


def gather(sets: list[QuestionSet], with_meaning: bool) -> Cases:
    known: dict[str, np.ndarray] | None = {} if with_meaning else None
    cases = []
    for variant, workspace in (pair for whole in sets for pair in variants(whole)):
        index = build_index(workspace, known)
        for row in workspace.rows:
            question = subject_of(row.text)
            found = shortlist(index, question, encoder.encode_one(question) if known else None)
            nearest = [rows[0] for rows in found.rows]
            article = np.array([index.entry(unit).slug in row.expect for unit in nearest])
            section = [row.answer in topic_text(index, unit) for unit in nearest]
            spare = (0, SHORTLIST - len(nearest))
            cases.append((
                np.pad(np.stack(list(found.signals.values()), axis=1), (spare, (0, 0))),
                np.pad(rulings(index, found, question), spare, constant_values=2 * RULED_OUT),
                np.pad(article, spare),
                np.pad(article & section, spare),
                bool(row.expect), workspace.name, variant, row.text,
            ))  # fmt: skip
    return Cases(list(found.signals), *map(np.array, zip(*cases, strict=True)))


def topic_text(index: Index, row: int) -> str:
    sections, topic = index.entry(row).sections, index.unit(row).topic
    return " ".join(section["text"] for section in sections[topic : topic + 1] or sections)


def fit(cases: Cases, chosen: np.ndarray) -> confidence.Network:
    """The mean of a few networks, each fitted to pick the right topic or else none."""
    signals, possible = cases.signals[chosen], cases.rulings[chosen] > RULED_OUT
    mean, spread = signals[possible].mean(axis=0), signals[possible].std(axis=0)
    scale = np.where(spread > 1e-3, 1 / (spread + 1e-9), 0)
    inputs = np.insert((signals - mean) * scale, len(mean), 1, axis=-1)
    taught = confidence.taught(signals[..., cases.signal_names.index("questions")])
    inputs = np.concatenate([inputs, inputs * taught * 2], axis=-1, dtype=np.float32)
    inputs = inputs.reshape(-1, inputs.shape[-1])
    right = cases.right_section[chosen] & possible
    share = np.where(cases.variant[chosen] == "whole", 2, 1)
    fitted = [descend(inputs, possible, right, share / share.sum(), n) for n in range(NETWORKS)]

    linear = np.mean([weights[:, -1] for weights, _ in fitted], axis=0)
    weights = np.column_stack([*(weights[:, :-1] for weights, _ in fitted), linear])
    always, if_taught = np.split(weights, 2)
    weights = np.hstack([always, if_taught * 2])
    weights[:-1] *= scale[:, None]
    weights[-1] -= mean @ weights[:-1]
    output = np.concatenate([output for _, output in fitted]) / NETWORKS
    return confidence.Network(cases.signal_names, weights, output)


def descend(
    inputs: np.ndarray, possible: np.ndarray, right: np.ndarray, share: np.ndarray, seed: int
) -> tuple[np.ndarray, np.ndarray]:
    def unpack(flat: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        flat = flat.astype(np.float32)
        return flat[HIDDEN_UNITS:].reshape(-1, HIDDEN_UNITS + 1), flat[:HIDDEN_UNITS]

    def loss_and_slope(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights, output = unpack(flat)
        sums = inputs @ weights
        hidden = np.tanh(sums[:, :-1])
        odds = np.exp((hidden @ output + sums[:, -1]).clip(-30, 30)).reshape(right.shape) * possible
        total, wanted = 1 + odds.sum(axis=1), (odds * right).sum(axis=1) + ~right.any(axis=1)
        slope = (odds / total[:, None] - odds * right / wanted[:, None]) * share[:, None]
        slope = slope.reshape(-1, 1).astype(np.float32)
        by_weight = inputs.T @ np.c_[slope * output * (1 - hidden**2), slope]
        loss = share @ np.log(total / wanted) + DECAY * flat @ flat
        return loss, np.r_[slope[:, 0] @ hidden, by_weight.ravel()] + 2 * DECAY * flat

    size = HIDDEN_UNITS + inputs.shape[1] * (HIDDEN_UNITS + 1)
    start = np.random.default_rng(seed).normal(0, 0.1, size)
    best = minimize(loss_and_slope, start, jac=True, method="L-BFGS-B", options={"maxiter": STEPS})
    return unpack(best.x)


def cross_validate(cases: Cases, fold: np.ndarray, sets: list[QuestionSet]) -> None:
    log_odds = cases.rulings.copy()
    for number in range(FOLDS):
        columns = np.moveaxis(cases.signals[fold == number], -1, 0)
        signals = dict(zip(cases.signal_names, columns, strict=True))
        log_odds[fold == number] += fit(cases, fold != number).log_odds(signals)
    chance = confidence.chances(log_odds).max(axis=1)
    right = cases.right_article[np.arange(len(chance)), log_odds.argmax(axis=1)]
    as_imported = np.where(chance >= confidence.DEFAULT_REFUSAL_POINT, right, ~cases.covered)

    shops = np.isin(cases.set_name, [one.name for one in sets if one.is_shop])
    groups = {
        one.name: (cases.set_name == one.name) & (cases.variant == "whole")
        for one in sets
        if not one.is_shop
    } | {f"shops, {name}": shops & (cases.variant == name) for name in ("whole", "two")}
    print(
        f"{'':14}{'rows':>6}{'calibrated':>12}{'as imported':>13}{'to answer':>11}{'to refuse':>11}"
    )
    for name, rows in groups.items():
        calibrated = held_out_accuracy(chance[rows], right[rows], cases.covered[rows])
        parts = (as_imported[rows & kind].mean() for kind in (cases.covered, ~cases.covered))
        print(
            f"{name:14}{rows.sum():6}{calibrated:12.1%}{as_imported[rows].mean():13.1%}"
            + "".join(f"{part:11.1%}" for part in parts)
        )


def folds(cases: Cases, sets: list[QuestionSet]) -> dict[str, np.ndarray]:
    """A shop is always left out whole. A question is left out of every variant of its set."""
    order = {one.name: position for position, one in enumerate(sets)}
    by_set = np.array([order[name] % FOLDS for name in cases.set_name])
    by_row = np.array([zlib.crc32(text.encode()) % FOLDS for text in cases.question])
    shops = np.isin(cases.set_name, [one.name for one in sets if one.is_shop])
    return {"rows left out": np.where(shops, by_set, by_row), "whole sets left out": by_set}


def as_json(network: confidence.Network) -> str:
    def numbers(values: np.ndarray) -> str:
        return json.dumps([round(float(value), 3) for value in values])

    rows = zip(network.signals, network.weights[:-1], strict=True)
    signals = ",\n".join(f'    "{name}": {numbers(row)}' for name, row in rows)
    return (
        f'{{\n  "signals": {{\n{signals}\n  }},\n  "bias": {numbers(network.weights[-1])},\n'
        f'  "output": {numbers(network.output)}\n}}'
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the shipped weights")
    options = parser.parse_args()
    if encoder.load() != "ready":
        parser.error("the encoder is not available")
    sets = read_sets(options.data) + read_sets(SHOPS)
    written = []
    for name in ("meaning", "words"):
        cases = gather(sets, with_meaning=name == "meaning")
        for method, fold in folds(cases, sets).items():
            print(f"\nSearch by {name}, {method}")
            cross_validate(cases, fold, sets)
        written.append(f'"{name}": {as_json(fit(cases, np.ones(len(cases.covered), bool)))}')
    if options.write:
        confidence.WEIGHTS_FILE.write_text("{" + ",\n".join(written) + "}\n")


if __name__ == "__main__":
    main()

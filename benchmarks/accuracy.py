"""Import each labelled set into a workspace and score it as `baton evaluate` does.

    python benchmarks/accuracy.py [DATA]

DATA holds the sets, each a folder with kb.jsonl and dev.jsonl; the default is benchmarks/shops.
The shipped weights have seen the sets in docs/accuracy.md: fit_weights.py gives held-out figures.
"""

import argparse
import os
import sys
import time
from pathlib import Path

import django
import numpy as np

sys.path.insert(0, str(Path(__file__).parent.parent))
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from question_sets import SHOPS, QuestionSet, held_out_accuracy, read_sets  # noqa: E402
from scratch import scratch_database  # noqa: E402

from knowledge.articles import publish  # noqa: E402
from knowledge.evaluation import evaluate, summarise  # noqa: E402
from tenants.scoping import in_workspace  # noqa: E402
from tenants.workspaces import create_workspace  # noqa: E402

COLUMNS = ["rows", "as imported", "calibrated", "quote holds", "quote length", "CPU ms"]


def score(labelled: QuestionSet) -> list[str]:
    tenant = create_workspace(labelled.name, labelled.name, "en").tenant
    with in_workspace(tenant):
        publish(tenant, labelled.drafts)
        started = time.process_time()
        results = evaluate(tenant, labelled.rows)
        seconds = time.process_time() - started
    summary = summarise(results)
    calibrated = held_out_accuracy(
        np.array([result.finding.chance for result in results]),
        np.array([result.nearest in result.row.expect for result in results]),
        np.array([bool(result.row.expect) for result in results]),
    )
    has_quotes = summary["quote_accuracy"] is not None
    return [
        str(len(results)),
        f"{summary['accuracy']:.1%}",
        f"{calibrated:.1%}",
        f"{summary['quote_accuracy']:.1%}" if has_quotes else "",
        f"{summary['median_quote_length']:.0f}" if has_quotes else "",
        f"{1000 * seconds / len(results):.1f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, nargs="?", default=SHOPS)
    sets = read_sets(parser.parse_args().data)
    with scratch_database():
        print(" " * 14, *(f"{column:>12}" for column in COLUMNS))
        for labelled in sets:
            print(f"{labelled.name:14}", *(f"{cell:>12}" for cell in score(labelled)), flush=True)


if __name__ == "__main__":
    main()

"""Time the search over 10,000 one-passage articles, and what an edit costs the next question.

    python benchmarks/search_scale.py [--articles N]

Times are this process's CPU time, so they leave out PostgreSQL's share and other programs' noise.
"""

import argparse
import os
import random
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import django
import psutil

sys.path.insert(0, str(Path(__file__).parent.parent))
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from question_sets import SHOPS, read_sets  # noqa: E402
from scratch import scratch_database  # noqa: E402

from knowledge.answers import find_answer  # noqa: E402
from knowledge.articles import Draft, publish  # noqa: E402
from tenants.scoping import in_workspace  # noqa: E402
from tenants.workspaces import create_workspace  # noqa: E402


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--articles", type=int, default=10_000)
    count = parser.parse_args().articles
    shops, dice = read_sets(SHOPS), random.Random(0)
    entries = [draft for shop in shops for draft in shop.drafts if len(draft.body) < 150]
    drafts = [
        Draft(f"article-{number}", f"{number} {entry.title}", entry.body)
        for number, entry in enumerate(dice.choices(entries, k=count))
    ]
    questions = dice.sample([row.text for shop in shops for row in shop.rows], 200)

    with scratch_database(), in_workspace(tenant := create_workspace("big", "Big", "en").tenant):
        print(f"Import: {milliseconds(publish, tenant, drafts) / 1000:.0f} s")
        print(f"First question: {milliseconds(find_answer, tenant, questions[0]):.0f} ms")
        times = sorted(milliseconds(find_answer, tenant, question) for question in questions)
        print(f"Search: median {statistics.median(times):.1f} ms, p95 {times[189]:.1f} ms")
        edited = replace(drafts[0], body="This article has changed.")
        print(f"Edit: {milliseconds(publish, tenant, [edited]):.0f} ms")
        print(f"Question after it: {milliseconds(find_answer, tenant, questions[0]):.0f} ms")
        print(f"Resident memory: {psutil.Process().memory_info().rss >> 20} MB")


if __name__ == "__main__":
    main()

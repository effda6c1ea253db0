"""Whole FAQ turns in Chinese and English, each a new conversation: one at a time, then many."""

import asyncio
import time
from collections.abc import Iterator

from benchmarks.speed.client import Turn, at_once, owner_of, require_stored
from benchmarks.speed.figures import Figure, Options, milliseconds, require
from benchmarks.speed.installation import Baton, running
from benchmarks.speed.questions import CHINESE_FAQ, ENGLISH_FAQ, questions_in, signed

CONNECTIONS = 16


def measure(options: Options) -> Iterator[Figure]:
    with running(options, ENGLISH_FAQ, CHINESE_FAQ) as baton:
        yield from asyncio.run(_ask(baton, options))


async def _ask(baton: Baton, options: Options) -> list[Figure]:
    questions = signed(questions_in(ENGLISH_FAQ) + questions_in(CHINESE_FAQ))
    few, many = options.size(200, 20), options.size(1000, 48)
    async with owner_of(baton) as owner:
        customers = await at_once(4, many, lambda _: owner.new_customer())

        async def ask(number: int) -> Turn:
            return await customers[number].ask(next(questions))

        await at_once(8, 16, ask)
        alone = await at_once(1, few, ask)
        used, started = baton.cpu_seconds(), time.perf_counter()
        together = await at_once(CONNECTIONS, many, ask)
        seconds, cpu = time.perf_counter() - started, baton.cpu_seconds() - used

    # A question that is refused or handed off takes its time, but does not count as a turn.
    alone, together = ([turn for turn in turns if turn.is_cited] for turns in (alone, together))
    require(len(together) >= 0.8 * many, f"only {len(together)} of {many} answers were cited")
    require_stored(baton, alone + together)
    times, rate = [turn.seconds for turn in alone], len(together) / seconds
    return [
        Figure(
            "A whole FAQ turn, stored and cited",
            "40 ms median",
            f"{milliseconds(times):.0f} ms median, {milliseconds(times, 95):.0f} ms p95",
            met=milliseconds(times) <= 40,
        ),
        Figure(
            f"FAQ turns, {CONNECTIONS} connections",
            "60 a second",
            f"{rate:.0f} a second ({1000 * cpu / many:.0f} ms of CPU each; "
            f"the {len(together) / many:.0%} that were cited count)",
            met=rate >= 60,
        ),
    ]

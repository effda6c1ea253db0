"""From sending a question to its first token, with a model that answers at once.

Nothing is subtracted, so the figure also holds the fake model's and the client's own time.
"""

import asyncio
from collections.abc import Iterator

from benchmarks.speed.client import Turn, at_once, at_rate, owner_of, require_stored
from benchmarks.speed.figures import Figure, Options, milliseconds, require
from benchmarks.speed.installation import Baton, running
from benchmarks.speed.model import running_model
from benchmarks.speed.questions import ABOUT_THE_POLICY, POLICY, signed


def measure(options: Options) -> Iterator[Figure]:
    rate, count = options.size(20, 2), options.size(400, 10)
    with (
        running_model(tokens=40, a_second=40) as model,
        running(options, POLICY, **model.settings) as baton,
    ):
        turns, cpu = asyncio.run(_ask(baton, rate, count))
        for turn in turns:
            require(model.wrote(turn.done["answer"]), f"not the model's answer: {turn.done}")
        require_stored(baton, turns)
        waits = [turn.to_first_delta for turn in turns if turn.to_first_delta]
        median, p95 = milliseconds(waits), milliseconds(waits, 95)
        yield Figure(
            f"Time added before the model's first token, at {rate} turns a second",
            "50 ms median, 150 ms p95",
            f"{median:.0f} ms median, {p95:.0f} ms p95 ({1000 * cpu / count:.0f} ms of CPU a turn)",
            met=median <= 50 and p95 <= 150,
        )


async def _ask(baton: Baton, rate: int, count: int) -> tuple[list[Turn], float]:
    questions = signed(ABOUT_THE_POLICY)
    async with owner_of(baton) as owner:
        customers = await at_once(4, count, lambda _: owner.new_customer())
        await at_once(8, 8, lambda number: customers[number].ask(next(questions)))
        used = baton.cpu_seconds()
        turns = await at_rate(rate, count, lambda number: customers[number].ask(next(questions)))
        return turns, baton.cpu_seconds() - used

"""How long the demo takes to start again, its memory once it has worked, and `baton --help`."""

import asyncio
import time
from collections.abc import Iterator

from benchmarks.speed.client import Caller, at_once, new_session
from benchmarks.speed.figures import Figure, Options, milliseconds, require
from benchmarks.speed.history import COMPLAINTS
from benchmarks.speed.installation import Baton
from benchmarks.speed.processes import family, megabytes
from benchmarks.speed.questions import CHINESE_FAQ, ENGLISH_FAQ, questions_in, signed
from tests.support.stack import wait_until


def measure(options: Options) -> Iterator[Figure]:
    with Baton(demo=True) as baton:
        baton.stop()
        started = time.perf_counter()
        baton.start()
        seconds = time.perf_counter() - started
        yield Figure("A warm start, until ready", "15 s", f"{seconds:.1f} s", met=seconds <= 15)

        asyncio.run(_work(baton, turns=options.size(100, 8)))
        wait_until(lambda: not baton.value("SELECT count(due_at) FROM handoffs_summary"), 300)
        gigabytes, processes = megabytes(baton.process.pid) / 1000, family(baton.process.pid)
        require(any(p.name() == "postgres" for p in processes), "PostgreSQL was not counted")
        yield Figure(
            "Memory of the whole default stack, warm",
            "1.5 GB",
            f"{gigabytes:.2f} GB (proportional set size of {len(processes)} processes)",
            met=gigabytes <= 1.5,
        )

        seconds = milliseconds(baton.seconds_to_run("--help") for _ in range(5)) / 1000
        yield Figure("`baton --help`", "1 s", f"{seconds:.2f} s", met=seconds <= 1)


async def _work(baton: Baton, turns: int) -> None:
    """Answers and handoffs in both shops, so that the web process and the worker load it all."""
    async with new_session() as session:
        nobody = Caller(session, baton.url, token="")
        shops = {"demo": CHINESE_FAQ, "demo-en": ENGLISH_FAQ}
        for (tenant, faq), complaint in zip(shops.items(), COMPLAINTS, strict=True):
            await _visit(await nobody.new_customer(tenant), signed(questions_in(faq)), turns)
            turn = await (await nobody.new_customer(tenant)).ask(complaint)
            require(turn.done["handoff"], f"not handed off: {turn.done}")


async def _visit(customer: Caller, questions: Iterator[str], turns: int) -> None:
    await at_once(8, turns, lambda _: customer.ask(next(questions)))

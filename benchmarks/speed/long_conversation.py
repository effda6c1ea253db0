"""The same FAQ turns in short and in long conversations, alternately."""

import asyncio
from collections.abc import Iterator

from benchmarks.speed.client import Turn, owner_of, require_stored
from benchmarks.speed.copies import lengthen
from benchmarks.speed.figures import Figure, Options, milliseconds, require
from benchmarks.speed.installation import Baton, running
from benchmarks.speed.questions import ENGLISH_FAQ, questions_in

SHORT, LONG = 20, 2000
TURNS_IN_EACH = 5


def measure(options: Options) -> Iterator[Figure]:
    with running(options, ENGLISH_FAQ) as baton:
        turns = asyncio.run(_ask(baton, pairs=options.size(20, 2)))
        short, long = (milliseconds(turn.seconds for turn in turns[n]) for n in (SHORT, LONG))
        yield Figure(
            f"A turn in a conversation of {LONG:,} messages",
            f"as fast as in one of {SHORT} (within 10%)",
            f"{long / short:.2f}x: {long:.1f} ms against {short:.1f}",
            met=long <= 1.1 * short,
        )


async def _ask(baton: Baton, pairs: int) -> dict[int, list[Turn]]:
    # They repeat on purpose: with the encoder's time out of the way, any growth shows more.
    opening, *questions = questions_in(ENGLISH_FAQ)[: TURNS_IN_EACH + 1]
    turns: dict[int, list[Turn]] = {SHORT: [], LONG: []}
    async with owner_of(baton) as owner:
        customer = await owner.new_customer()
        conversations = [
            (length, (await customer.ask(opening)).conversation_id)
            for length in [SHORT, LONG] * pairs
        ]
        with baton.connect() as database:
            for length, conversation_id in conversations:
                lengthen(database, conversation_id, length)
            database.execute("VACUUM ANALYZE")
        for question in questions:
            await customer.ask(question)
            for length, conversation_id in conversations:
                turn = await customer.ask(question, conversation_id)
                require(turn.is_cited, f"not answered: {turn.done}")
                turns[length].append(turn)
    require_stored(baton, turns[SHORT] + turns[LONG])
    return turns

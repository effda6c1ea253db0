"""Server CPU for each token relayed from a model, beside Chainlit with the openai SDK.

The target is for the stretch in which every stream is open. The figure for whole turns adds
what comes before and after, which for Baton includes the search and the rules.
"""

import asyncio
import json
import uuid
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass

import aiohttp

from benchmarks.speed.client import at_once, at_rate, new_session, owner_of, require_stored
from benchmarks.speed.figures import Figure, Options, WrongResult, require
from benchmarks.speed.installation import Baton, running
from benchmarks.speed.model import TOKEN, Model, running_model
from benchmarks.speed.peers.servers import Peer, chainlit
from benchmarks.speed.processes import cpu_seconds
from benchmarks.speed.questions import ABOUT_THE_POLICY, POLICY, signed

# Slow enough that neither server runs out of CPU, which would let it relay in cheaper batches.
TOKENS_A_SECOND = 10
STREAMS_A_SECOND = 25

OnText = Callable[[str], None]


@dataclass(frozen=True)
class Cost:
    """Microseconds a token."""

    all_open: float
    whole_turns: float


def measure(options: Options) -> Iterator[Figure]:
    streams = options.size(200, 10)
    with (
        running_model(options.size(300, 100), TOKENS_A_SECOND) as model,
        running(options, POLICY, **model.settings) as baton,
    ):
        ours = asyncio.run(_through_baton(baton, model, streams))
        with chainlit(baton, model.url) as peer:
            theirs = asyncio.run(_through_chainlit(baton, peer, model, streams))
        ratio = ours.all_open / theirs.all_open
        yield Figure(
            f"CPU per streamed token, {streams} open streams",
            "0.5x Chainlit",
            f"{ratio:.2f}x: {ours.all_open:.0f} µs against {theirs.all_open:.0f} (over whole turns "
            f"of {model.tokens} tokens, {ours.whole_turns:.0f} against {theirs.whole_turns:.0f})",
            met=ratio <= 0.5,
        )


async def _cost(
    model: Model,
    streams: int,
    cpu: Callable[[], float],
    relay: Callable[[int, OnText], Awaitable[str]],
) -> Cost:
    """`relay` streams one answer, and returns the whole of it."""
    flowing: set[int] = set()
    characters = 0
    marks: dict[str, tuple[float, int]] = {}

    def mark(moment: str) -> None:
        if moment not in marks:
            marks[moment] = (cpu(), characters)

    def between(first: str, last: str) -> float:
        (used, received), (used_later, received_later) = marks[first], marks[last]
        require(received_later > received, "the streams were never all open together")
        return 1e6 * (used_later - used) * len(TOKEN) / (received_later - received)

    async def stream(number: int) -> None:
        def on_text(text: str) -> None:
            nonlocal characters
            characters += len(text)
            flowing.add(number)
            if len(flowing) == streams:
                mark("all open")

        answer = await relay(number, on_text)
        mark("one ended")
        require(model.wrote(answer), f"not the model's whole answer: {answer!r}")

    mark("start")
    await at_rate(STREAMS_A_SECOND, streams, stream)
    mark("end")
    return Cost(between("all open", "one ended"), between("start", "end"))


async def _through_baton(baton: Baton, model: Model, streams: int) -> Cost:
    questions, turns = signed(ABOUT_THE_POLICY), []
    async with owner_of(baton) as owner:
        customers = await at_once(4, streams, lambda _: owner.new_customer())
        await owner.post("knowledge/answers", question=next(questions))

        async def relay(number: int, on_text: OnText) -> str:
            turns.append(turn := await customers[number].ask(next(questions), on_delta=on_text))
            return turn.done["answer"]

        cost = await _cost(model, streams, baton.cpu_seconds, relay)
    require_stored(baton, turns)
    return cost


async def _through_chainlit(baton: Baton, peer: Peer, model: Model, streams: int) -> Cost:
    async with new_session() as session:
        async with session.post(
            f"{peer.url}/auth/header", headers={"X-Secret": peer.secret}, raise_for_status=True
        ) as login:
            cookie = f"access_token={login.cookies['access_token'].value}"

        async def relay(number: int, on_text: OnText) -> str:
            address = f"{peer.url}/ws/socket.io/?EIO=4&transport=websocket"
            async with session.ws_connect(address, headers={"Cookie": cookie}) as socket:
                return await _ask_chainlit(socket, on_text)

        cost = await _cost(model, streams, lambda: cpu_seconds(peer.pid), relay)
    stored = baton.value("SELECT count(*) FROM message", database="chainlit")
    require(stored == 2 * streams, f"Chainlit stored {stored} of {2 * streams} messages")
    return cost


async def _ask_chainlit(socket: aiohttp.ClientWebSocketResponse, on_text: OnText) -> str:
    """Socket.IO by hand, since its client would take CPU from the server being measured."""
    text = ""
    async for frame in socket:
        if frame.data == "2":  # A ping.
            await socket.send_str("3")
        elif frame.data.startswith("0"):  # Opened.
            hello = {"sessionId": str(uuid.uuid4()), "clientType": "webapp"}
            await socket.send_str(f"40{json.dumps(hello)}")
        elif frame.data.startswith("40"):  # Admitted.
            message = {
                "id": str(uuid.uuid4()),
                "name": "customer",
                "type": "user_message",
                "output": ABOUT_THE_POLICY[0],
                "createdAt": "2026-01-01T00:00:00Z",
            }
            await socket.send_str(f"42{json.dumps(['client_message', {'message': message}])}")
        elif frame.data.startswith("42"):  # An event.
            event, data = json.loads(frame.data[2:])
            if event in ("stream_start", "stream_token"):
                text += (piece := data.get("token") or data["output"])
                on_text(piece)
            elif event == "task_end":
                return text
        else:
            break
    raise WrongResult("Chainlit refused or closed the socket")

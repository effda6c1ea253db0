"""Customers and staff over HTTP, and the two shapes of load."""

import asyncio
import json
import time
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import aiohttp

from benchmarks.speed.figures import WrongResult, require
from benchmarks.speed.installation import SHOP, Baton

Json = dict[str, Any]
T = TypeVar("T")
ASKING_FOR_A_PERSON = "I want to talk to a human"


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
    )


@dataclass(frozen=True)
class Turn:
    done: Json
    to_first_delta: float | None
    seconds: float

    @property
    def conversation_id(self) -> str:
        return self.done["conversation_id"]

    @property
    def is_cited(self) -> bool:
        return self.done["outcome"] == "answered" and bool(self.done["sources"])


@dataclass(frozen=True)
class Caller:
    session: aiohttp.ClientSession
    url: str
    token: str

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}

    async def post(self, path: str, **body: object) -> Json:
        address = f"{self.url}/api/v1/{path}"
        async with self.session.post(address, json=body, headers=self.headers) as answer:
            require(answer.ok, f"{path}: {answer.status} {await answer.text()}")
            return await answer.json()

    async def new_customer(self, tenant: str = SHOP) -> "Caller":
        async with self.session.post(
            f"{self.url}/api/v1/customer/tokens", json={"tenant": tenant}, raise_for_status=True
        ) as answer:
            return Caller(self.session, self.url, (await answer.json())["token"])

    async def ask(
        self,
        question: str,
        conversation_id: str | None = None,
        on_delta: Callable[[str], None] = lambda text: None,
    ) -> Turn:
        """One streamed turn, sent as the chat page sends it."""
        body = {
            "question": question,
            "conversation_id": conversation_id,
            "client_message_id": uuid.uuid4().hex,
        }
        started, first, text, event, done = time.perf_counter(), None, "", b"", None
        async with self.session.post(
            f"{self.url}/api/v1/ask", json=body, headers=self.headers, raise_for_status=True
        ) as answer:
            async for line in answer.content:
                field, _, value = line.strip().partition(b": ")
                if field == b"event":
                    event = value
                elif field == b"data" and event == b"delta":
                    first = first or time.perf_counter() - started
                    text += (piece := json.loads(value)["content"])
                    on_delta(piece)
                elif field == b"data" and event == b"done":
                    done = json.loads(value)
        if done is None:
            raise WrongResult(f"the turn for {question!r} ended with {event!r}")
        require(text == (done["answer"] or ""), "the deltas do not add up to the answer")
        return Turn(done, first, time.perf_counter() - started)

    async def socket(self, path: str, after: int = 0) -> aiohttp.ClientWebSocketResponse:
        socket = await self.session.ws_connect(f"{self.url}/ws/{path}")
        await socket.send_json({"token": self.token, "after": after})
        return socket


@asynccontextmanager
async def owner_of(baton: Baton) -> AsyncIterator[Caller]:
    async with new_session() as session:
        yield Caller(session, baton.url, baton.shop["api_token"])


def require_stored(baton: Baton, turns: list[Turn]) -> None:
    stored = baton.value(
        "SELECT count(*) FROM consultations_event "
        "JOIN unnest(%s::uuid[], %s::text[]) AS told(id, content) USING (id, content)",
        [turn.done["message_id"] for turn in turns],
        [turn.done["answer"] for turn in turns],
    )
    require(stored == len(turns), f"{stored} of {len(turns)} answers were stored")


async def at_once(workers: int, count: int, job: Callable[[int], Awaitable[T]]) -> list[T]:
    """Each worker takes the next job as soon as it has finished one."""
    numbers = iter(range(count))

    async def work() -> list[T]:
        return [await job(number) for number in numbers]

    shares = await asyncio.gather(*(work() for _ in range(workers)))
    return [result for share in shares for result in share]


async def at_rate(a_second: float, count: int, job: Callable[[int], Awaitable[T]]) -> list[T]:
    """Jobs start on time even when earlier ones are slow, so a stall shows in all that it hits."""
    started, tasks = time.perf_counter(), []
    for number in range(count):
        await asyncio.sleep(started + number / a_second - time.perf_counter())
        tasks.append(asyncio.ensure_future(job(number)))
    return await asyncio.gather(*tasks)

"""A careful client: the same request again, to either process, until it is answered."""

import asyncio
import json
import random
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import aiohttp

Json = dict[str, Any]


@dataclass
class Network:
    session: aiohttp.ClientSession
    urls: list[str]
    chance: random.Random
    # Seconds until a client gives up.
    patience: float
    statuses: Counter[int] = field(default_factory=Counter)

    async def call(
        self, token: str, method: str, path: str, body: Json | None = None, **headers: str
    ) -> tuple[int, Json]:
        """For a stream, the body is the data of its last event."""
        headers["Authorization"] = f"Bearer {token}"
        async with asyncio.timeout(self.patience):
            while True:
                address = f"{self.chance.choice(self.urls)}/api/v1/{path}"
                with suppress(aiohttp.ClientError):
                    async with self.session.request(
                        method, address, json=body, headers=headers
                    ) as answer:
                        text = await answer.text()
                    self.statuses[answer.status] += 1
                    data = json.loads(text.rpartition("\ndata: ")[2])
                    if answer.status < 500 and data.get("code") != "UNAVAILABLE":
                        return answer.status, data
                self.statuses[0] += 1
                await asyncio.sleep(0.5)

    async def follow(self, token: str, conversation_id: str, heard: list[Json]) -> None:
        """Adds each event to `heard` until it is cancelled, reconnecting as a page does."""
        while True:
            address = f"{self.chance.choice(self.urls)}/ws/customer/consultations/{conversation_id}"
            with suppress(aiohttp.ClientError, ConnectionError):
                async with self.session.ws_connect(address) as socket:
                    await socket.send_json(
                        {"token": token, "after": heard[-1]["seq"] if heard else 0}
                    )
                    async for frame in socket:
                        if frame.type == aiohttp.WSMsgType.TEXT and "seq" in (
                            event := frame.json()
                        ):
                            heard.append(event)
            await asyncio.sleep(0.5)

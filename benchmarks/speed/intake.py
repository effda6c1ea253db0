"""Tickets a second over 16 connections, beside django-helpdesk. They take turns, three times."""

import asyncio
import statistics
import time
import uuid
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field

import aiohttp

from benchmarks.speed.client import Caller, at_once, owner_of
from benchmarks.speed.figures import Figure, Options, require
from benchmarks.speed.installation import Baton, running
from benchmarks.speed.peers.servers import Peer, helpdesk
from benchmarks.speed.processes import cpu_seconds

CONNECTIONS, ROUNDS = 16, 3
QUESTION = "退款多久到账？I returned the kettle last week and have heard nothing since."
CONTEXT = {
    "source": "customer-consultation",
    "attemptId": "attempt-1",
    "question": QUESTION,
    "previousAnswer": "We issue the refund within 2 business days of receiving your return.",
    "citations": "refund-policy/v1#arrival-time",
    "reasonCode": "CUSTOMER_REQUESTED_HUMAN",
}


@dataclass
class Contender:
    open_ticket: Callable[[int], Awaitable[object]]
    tickets_a_round: int
    acknowledged: set[object] = field(default_factory=set)
    sent: int = 0
    rates: list[float] = field(default_factory=list)
    cpu_ms: list[float] = field(default_factory=list)

    async def send(self, count: int) -> None:
        self.sent += count
        self.acknowledged.update(await at_once(CONNECTIONS, count, self.open_ticket))

    async def run_round(self, cpu: Callable[[], float]) -> None:
        used, started = cpu(), time.perf_counter()
        await self.send(self.tickets_a_round)
        self.rates.append(self.tickets_a_round / (time.perf_counter() - started))
        self.cpu_ms.append(1000 * (cpu() - used) / self.tickets_a_round)

    def __str__(self) -> str:
        rate, cpu = statistics.median(self.rates), statistics.median(self.cpu_ms)
        return f"{rate:.0f} a second ({cpu:.1f} ms of CPU each)"


def measure(options: Options) -> Iterator[Figure]:
    with running(options) as baton, helpdesk(baton) as peer:
        ours, theirs = asyncio.run(_compete(baton, peer, options))
        for contender, table, database in (
            (ours, "tickets_agenttask", "baton"),
            (theirs, "helpdesk_ticket", "helpdesk"),
        ):
            stored = baton.value(f"SELECT count(*) FROM {table}", database=database)
            counts = (contender.sent, len(contender.acknowledged), stored)
            require(len(set(counts)) == 1, f"{database} sent, acknowledged, stored: {counts}")
        ratio = statistics.median(ours.rates) / statistics.median(theirs.rates)
        yield Figure(
            f"Ticket intake, {CONNECTIONS} connections",
            "3x django-helpdesk",
            f"{ratio:.1f}x: {ours} against {theirs}",
            met=ratio >= 3,
        )


async def _compete(baton: Baton, peer: Peer, options: Options) -> tuple[Contender, Contender]:
    async with owner_of(baton) as owner:
        token = await _delegated_token(baton, await owner.new_customer())

        async def post(address: str, body: object, headers: dict[str, str], key: str) -> object:
            async with owner.session.post(address, json=body, headers=headers) as answer:
                require(answer.ok, f"{address}: {answer.status} {await answer.text()}")
                return (await answer.json())[key]

        def to_baton(number: int) -> Awaitable[object]:
            body = {"caseId": f"case-{number}", "objective": QUESTION, "businessContext": CONTEXT}
            headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": uuid.uuid4().hex}
            return post(f"{baton.url}/api/v1/agent/tasks", body, headers, "taskId")

        def to_helpdesk(number: int) -> Awaitable[object]:
            body = {"queue": 1, "title": QUESTION, "description": str(CONTEXT), "priority": 3}
            headers = {"Authorization": f"Token {peer.secret}"}
            return post(f"{peer.url}/api/tickets/", body, headers, "id")

        ours = Contender(to_baton, options.size(2000, 100))
        theirs = Contender(to_helpdesk, options.size(500, 32))
        for contender in (ours, theirs):
            await contender.send(2 * CONNECTIONS)
        for _ in range(ROUNDS):
            for contender in (ours, theirs):
                # PostgreSQL is one of Baton's processes, and works for both.
                await contender.run_round(lambda: baton.cpu_seconds() + cpu_seconds(peer.pid))
        return ours, theirs


async def _delegated_token(baton: Baton, customer: Caller) -> str:
    form = {
        "grant_type": "urn:ietf:params:oauth:grant-type:token-exchange",
        "subject_token": customer.token,
        "subject_token_type": "urn:ietf:params:oauth:token-type:access_token",
        "audience": "ticket-agent-service",
        "scope": "ticket:task:create",
    }
    client = aiohttp.BasicAuth(baton.shop["client_id"], baton.shop["client_secret"])
    async with customer.session.post(
        f"{baton.url}/oauth/token", data=form, auth=client, raise_for_status=True
    ) as answer:
        return (await answer.json())["access_token"]

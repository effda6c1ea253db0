"""Asking and retrying: one turn, as server-sent events or as one JSON answer."""

import asyncio
import json
import re
import time
from typing import Any

from channels.generic.http import AsyncHttpConsumer
from django.utils import translation
from rest_framework.exceptions import MethodNotAllowed

from consultations.api.serializers import AskSerializer
from consultations.live.consumer import NoChannelLayer, headers_of
from consultations.live.turns import Done, LiveTurn
from consultations.turn import arrival
from tenants.api import parse_json
from tenants.customers import customer_for_token
from tenants.error_answers import as_refusal, error_body, error_response
from tenants.errors import TooLarge
from tenants.models import Customer
from tenants.scoping import in_workspace
from tenants.threads import in_thread
from tenants.tracing import trace_id_in, tracing
from tenants.views import bearer_token, validated

PING_SECONDS = 30
MAX_BODY_BYTES = 64 * 1024
STREAM_HEADERS = [
    (b"Content-Type", b"text/event-stream; charset=utf-8"),
    (b"Cache-Control", b"no-cache, no-transform"),
    (b"X-Accel-Buffering", b"no"),
]

_encode = json.JSONEncoder(ensure_ascii=False).encode
# JSON allows these raw, but many clients split a stream into lines at them.
_LINE_BREAKS = re.compile("[\x85\u2028\u2029]")


def _json(value: object) -> str:
    return _LINE_BREAKS.sub(lambda match: f"\\u{ord(match[0]):04x}", _encode(value))


class AskConsumer(NoChannelLayer, AsyncHttpConsumer):
    language = "en"

    async def http_request(self, message: dict[str, Any]) -> None:
        # Past the limit, the rest is read but not kept.
        if sum(map(len, self.body)) > MAX_BODY_BYTES:
            message = message | {"body": b""}
        await super().http_request(message)

    async def handle(self, body: bytes) -> None:
        self.headers = headers_of(self.scope)
        with tracing(trace_id_in(self.headers.get("traceparent", ""))):
            try:
                customer, turn = await in_thread(self._receive, body)
                accept = self.headers.get("accept", "")
                with in_workspace(customer.tenant_id):
                    if "application/json" in accept and "text/event-stream" not in accept:
                        await self._answer_once(turn, customer)
                    else:
                        await self._stream(turn, customer)
            except Exception as error:
                with translation.override(self.language):
                    response = error_response(error)
                response["Allow"] = "POST"
                headers = [(name.encode(), value.encode()) for name, value in response.items()]
                await self.send_response(response.status_code, response.content, headers=headers)

    def _receive(self, body: bytes) -> tuple[Customer, arrival.Turn]:
        if self.scope["method"] != "POST":
            raise MethodNotAllowed(self.scope["method"])
        customer = customer_for_token(bearer_token(self.headers.get("authorization", "")))
        self.language = customer.tenant.language
        if len(body) > MAX_BODY_BYTES:
            raise TooLarge
        address = self.scope["client"][0]
        with in_workspace(customer.tenant_id), translation.override(self.language):
            if path := self.scope["url_route"]["kwargs"]:
                turn = arrival.retry(customer, path["id"], path["attempt"], address)
            else:
                asked = validated(AskSerializer, parse_json(body))
                self.language = arrival.reply_language(asked["question"], self.language)
                turn = arrival.receive(customer, **asked, address=address)
        self.language = turn.conversation.language
        return customer, turn

    async def _answer_once(self, turn: arrival.Turn, customer: Customer) -> None:
        async def discard(delta: str) -> None: ...

        done = await asyncio.shield(LiveTurn(turn, customer, discard).task)
        headers = [(b"Content-Type", b"application/json")]
        await self.send_response(200, _json(done).encode(), headers=headers)

    async def _stream(self, turn: arrival.Turn, customer: Customer) -> None:
        attempt = turn.attempt
        start = {
            "conversation_id": str(turn.conversation.pk),
            "attempt_id": attempt and str(attempt.pk),
            "reply_message_id": attempt and str(attempt.reply_message_id),
            "intent": attempt and attempt.intent,
        }
        await self.send_headers(headers=STREAM_HEADERS)
        await self._emit("start", _json(start))
        try:
            done = await self._ping_until(LiveTurn(turn, customer, self._emit_delta).task)
            await self._emit("done", _json(done), last=True)
        except Exception as error:
            with translation.override(self.language):
                body = error_body(as_refusal(error))
            await self._emit("error", _json(body), last=True)

    async def _ping_until(self, task: asyncio.Task[Done]) -> Done:
        # Unlike a plain await, `wait` leaves the task running if the server cancels this one.
        while not task.done():
            silent_for = time.monotonic() - self._last_sent
            if silent_for >= PING_SECONDS:
                await self._emit("ping", "{}")
            else:
                await asyncio.wait([task], timeout=PING_SECONDS - silent_for)
        return task.result()

    async def _emit_delta(self, content: str) -> None:
        await self._emit("delta", f'{{"content": {_json(content)}}}')

    async def _emit(self, event: str, data: str, *, last: bool = False) -> None:
        self._last_sent = time.monotonic()
        frame = f"event: {event}\ndata: {data}\n\n".encode()
        await self.base_send({"type": "http.response.body", "body": frame, "more_body": not last})

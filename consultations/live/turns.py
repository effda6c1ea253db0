"""Answering an attempt, in a task that outlives the connection that asked."""

import asyncio
import contextlib
import contextvars
import logging
import re
import time
import uuid
from collections.abc import Awaitable, Callable
from typing import Any

from django.db import Error as DatabaseError
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from consultations.event_log import changing
from consultations.feedback import note_order_in
from consultations.live.changes import Changes
from consultations.models import Attempt
from consultations.models.attempt import new_lease
from consultations.transitions import running_attempts
from consultations.turn.arrival import Turn
from consultations.turn.compose import Reply, compose, refuse
from consultations.turn.finish import abandon, done_json, finish, forwarded_json
from knowledge.language_model.errors import ModelError
from knowledge.language_model.grounding import ModelRefused
from tenants.errors import Refused
from tenants.measures import observe_first_token
from tenants.models import Customer
from tenants.scoping import every_workspace
from tenants.threads import in_slow_thread, in_thread

RENEW_SECONDS = 2
POLL_SECONDS = 1
MODEL_REFUSAL_CONFIDENCE = 0.2
SENTENCE = re.compile(r".+?(?:[。！？；\n]+|[.!?] |$)", re.DOTALL)

Done = dict[str, Any]
logger = logging.getLogger(__name__)
_running: set["LiveTurn"] = set()
_renewal: asyncio.Task[None] | None = None


class AnswerFailed(Refused):
    status, code = 502, "ANSWER_FAILED"
    message = _("The answer could not be finished. Please try again, or ask for a person.")


class LiveTurn:
    def __init__(
        self, turn: Turn, customer: Customer, send_delta: Callable[[str], Awaitable[None]]
    ) -> None:
        self.turn, self.customer, self._send_delta = turn, customer, send_delta
        self._said: list[str] = []
        self._changes = Changes(turn.conversation.pk)
        # A shop's order system may be slow, which must not hold up other shops' chats.
        self._off_loop = in_slow_thread if customer.tenant.order_system_url else in_thread
        self.task = asyncio.create_task(self._run())
        _running.add(self)
        self.task.add_done_callback(self._forget)
        _keep_leases_renewed()

    def _forget(self, task: asyncio.Task[Done]) -> None:
        _running.discard(self)
        if not task.cancelled():
            task.exception()  # The customer may have gone, leaving nobody to read it.

    async def _run(self) -> Done:
        attempt = self.turn.attempt
        if attempt is None:
            if not self.turn.is_replay:
                await self._off_loop(
                    note_order_in, self.turn.question, self.turn.conversation, self.customer
                )
            return forwarded_json(self.turn.conversation)
        with self._changes:
            done = None if self.turn.is_replay else await self._answer_or_fail(attempt)
            while done is None and (done := await in_thread(_stored_result, attempt.pk)) is None:
                await self._changes.wait(POLL_SECONDS)
        said = "".join(self._said)
        if done["outcome"] == Attempt.Outcome.INTERRUPTED:
            return done | {"answer": said}
        for sentence in SENTENCE.findall(done["answer"].removeprefix(said)):
            await self._say(sentence)
        return done

    async def _say(self, delta: str) -> None:
        if not self._said and not self.turn.is_replay:
            observe_first_token(time.monotonic() - self.turn.arrived_at)
        self._said.append(delta)
        await self._send_delta(delta)

    async def _answer_or_fail(self, attempt: Attempt) -> Done | None:
        try:
            return await self._answer(attempt)
        except Exception as error:
            expected = isinstance(error, ModelError | DatabaseError)
            logger.warning("An answer failed (%s)", type(error).__name__, exc_info=not expected)
            # If this fails too, the lease runs out and the sweep does it.
            await in_thread(_fail, attempt)
            return None

    async def _answer(self, attempt: Attempt) -> Done | None:
        if self.turn.must_wait:
            while await in_thread(_is_behind_another, attempt):
                await self._changes.wait(POLL_SECONDS)
            await in_thread(self.turn.conversation.refresh_from_db, fields=["order_lookup"])
        reply = await self._off_loop(self._compose_and_maybe_finish, attempt)
        if not isinstance(reply, Reply):
            return reply
        if self.turn.must_wait and not await in_thread(_is_running, attempt):
            return None
        writing = asyncio.create_task(self._let_model_write(reply))
        watching = asyncio.create_task(self._until_cancelled(attempt))
        try:
            await asyncio.wait([writing, watching], return_when=asyncio.FIRST_COMPLETED)
        finally:
            watching.cancel()
            stopped = writing.cancel()
        return (
            None if stopped else await in_thread(finish, attempt, writing.result(), self.customer)
        )

    def _compose_and_maybe_finish(self, attempt: Attempt) -> Reply | Done | None:
        """With no model to wait for, the reply is stored before a word of it is shown."""
        reply = compose(self.turn.conversation, attempt)
        return reply if reply.from_model else finish(attempt, reply, self.customer)

    async def _let_model_write(self, reply: Reply) -> Reply:
        answer = reply.from_model
        assert answer
        try:
            async for delta in answer:
                await self._say(delta)
        except ModelRefused as refusal:
            language = self.turn.conversation.language
            refused = refuse(refusal.code, language, MODEL_REFUSAL_CONFIDENCE, reply.suggestions)
            refused.lookup = reply.lookup
            if answer.text:  # It began politely, and that much has been shown.
                refused.text = f"{answer.text}\n\n{refused.text}"
            return refused
        except ModelError as error:
            if self._said:
                raise
            logger.warning("The model gave no answer, so the passage is quoted: %s", error)
            return reply
        reply.text, reply.sources = answer.text, answer.sources
        return reply

    async def _until_cancelled(self, attempt: Attempt) -> None:
        while True:
            await self._changes.wait()
            with contextlib.suppress(DatabaseError):
                if not await in_thread(_is_running, attempt):
                    return


def _is_running(attempt: Attempt) -> bool:
    return running_attempts(attempt.conversation_id).filter(pk=attempt.pk).exists()


def _is_behind_another(attempt: Attempt) -> bool:
    running = running_attempts(attempt.conversation_id).order_by("created_at", "question_seq")
    return attempt.pk in list(running.values_list("pk", flat=True))[1:]


def _fail(attempt: Attempt) -> None:
    with changing(attempt.conversation_id) as conversation:
        abandon(conversation, attempt.pk, Attempt.State.FAILED)


def _stored_result(attempt_id: uuid.UUID) -> Done | None:
    attempt = Attempt.objects.select_related("conversation", "handoff").get(pk=attempt_id)
    if attempt.state == Attempt.State.FAILED:
        raise AnswerFailed(attempt_id=str(attempt_id), conversation_id=str(attempt.conversation_id))
    if attempt.state == Attempt.State.RUNNING:
        return None
    return done_json(attempt, attempt.conversation.status)


def _keep_leases_renewed() -> None:
    global _renewal
    if _renewal is None or _renewal.done() or _renewal.get_loop() is not asyncio.get_running_loop():
        _renewal = asyncio.create_task(_renew_leases(), context=contextvars.Context())


async def _renew_leases() -> None:
    """Also how a turn learns of a Stop or a takeover when the hint was lost."""
    while _running:
        await asyncio.sleep(RENEW_SECONDS)
        ours = {t.turn.attempt.pk: t for t in _running if t.turn.attempt and not t.turn.is_replay}
        with contextlib.suppress(DatabaseError):
            for attempt_id in await in_thread(_renew, list(ours)):
                ours[attempt_id]._changes.wake()


def _renew(attempt_ids: list[uuid.UUID]) -> set[uuid.UUID]:
    """Gives those that are no longer running."""
    with every_workspace():
        running = Attempt.objects.filter(pk__in=attempt_ids, state=Attempt.State.RUNNING)
        # Waiting here for rows that a takeover is cancelling could deadlock with it.
        with transaction.atomic():
            free = list(running.select_for_update(skip_locked=True).values_list("pk", flat=True))
            Attempt.objects.filter(pk__in=free).update(lease_until=new_lease())
    return set(attempt_ids) - set(free)


async def drain(seconds: float) -> None:
    """Lets running answers finish, before the process stops."""
    if _running:
        await asyncio.wait([turn.task for turn in _running], timeout=seconds)

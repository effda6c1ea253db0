"""Hints say "look now". One may be lost, so what it points to is always in the database."""

import asyncio
import json
import secrets
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.db import transaction
from redis import RedisError
from redis.asyncio import Redis

from tenants import redis_link

Hint = dict[str, Any]
Listener = Callable[[Hint], None]

CHANNEL = f"{settings.REDIS_PREFIX}hints"
PROCESS = secrets.token_hex(8)

_listeners: defaultdict[str, set[Listener]] = defaultdict(set)
_relay: asyncio.Task[None] | None = None


def conversation_topic(conversation_id: object) -> str:
    return f"conversation:{conversation_id}"


def workspace_topic(tenant_id: int) -> str:
    return f"workspace:{tenant_id}"


def publish(topics: list[str], hint: Hint) -> None:
    """Tells this process directly, so that it stays live without Redis, and the others by Redis."""
    if _relay and not _relay.get_loop().is_closed():
        _relay.get_loop().call_soon_threadsafe(_deliver, topics, hint)
    payload = json.dumps([PROCESS, topics, hint])
    redis_link.in_background(lambda: redis_link.client().publish(CHANNEL, payload))


def publish_on_commit(topics: list[str], hint: Hint) -> None:
    transaction.on_commit(lambda: publish(topics, hint), robust=True)


def tell_staff(tenant_id: int, hint_type: str, **about: Any) -> None:
    """Once the transaction commits, every open panel of the workspace gets this as a frame."""
    publish_on_commit([workspace_topic(tenant_id)], {"type": hint_type, **about})


def listen(topic: str, listener: Listener) -> None:
    """Call on the event loop, where the listener will be called."""
    global _relay
    loop = asyncio.get_running_loop()
    if _relay is None or _relay.get_loop() is not loop:
        _relay = loop.create_task(_relay_from_redis())
    _listeners[topic].add(listener)


def stop_listening(topic: str, listener: Listener) -> None:
    _listeners[topic].discard(listener)
    if not _listeners[topic]:
        del _listeners[topic]


def _deliver(topics: list[str], hint: Hint) -> None:
    for topic in topics:
        for listener in list(_listeners.get(topic, ())):
            listener(hint)


async def _relay_from_redis() -> None:
    while True:
        try:
            redis = Redis.from_url(settings.REDIS_URL, health_check_interval=10)
            async with redis, redis.pubsub(ignore_subscribe_messages=True) as subscription:
                await subscription.subscribe(CHANNEL)
                while True:
                    if message := await subscription.get_message(timeout=10):
                        process, topics, hint = json.loads(message["data"])
                        if process != PROCESS:
                            _deliver(topics, hint)
        except (RedisError, OSError):
            await asyncio.sleep(1)

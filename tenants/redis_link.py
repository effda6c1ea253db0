"""Redis only makes things sooner, so no request waits on it or fails with it."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from django.conf import settings
from kombu.exceptions import OperationalError
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

T = TypeVar("T")
REST_SECONDS = 2

logger = logging.getLogger(__name__)
_sender = ThreadPoolExecutor(1, "redis")
_resting_until = 0.0


@cache
def client() -> Redis:
    # The one retry replaces a connection that a restart of Redis has left dead.
    return Redis.from_url(
        settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1, retry=Retry(NoBackoff(), 1)
    )


def if_up(call: Callable[[], T]) -> T | None:
    """The call's result, or None while Redis is down. After a failure it is left to rest."""
    global _resting_until
    if time.monotonic() < _resting_until:
        return None
    try:
        return call()
    except (RedisError, OperationalError) as error:
        logger.warning("Redis did not answer (%s)", type(error).__name__)
        _resting_until = time.monotonic() + REST_SECONDS
        return None


def in_background(call: Callable[[], object]) -> None:
    _sender.submit(if_up, call)

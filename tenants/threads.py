"""Blocking work leaves the event loop for fixed threads, which bound the database connections."""

import asyncio
import contextvars
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import close_old_connections

P = ParamSpec("P")
T = TypeVar("T")


class Threads:
    def __init__(self, name: str, count: int) -> None:
        self._pool = ThreadPoolExecutor(count, name)

    async def __call__(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs `work` with the caller's workspace and trace id."""

        def run() -> T:
            close_old_connections()
            return work(*args, **kwargs)

        context = contextvars.copy_context()
        return await asyncio.get_running_loop().run_in_executor(self._pool, context.run, run)


in_thread = Threads("short", 4)
# Pages, uploads and calls to a shop's systems may take seconds, and must not hold up the chats.
in_slow_thread = Threads("slow", 8)

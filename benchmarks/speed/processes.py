"""Servers as child processes, and what they use."""

import socket
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psutil

from benchmarks.speed.figures import require
from tests.support.stack import PATIENCE_SECONDS, wait_until


@contextmanager
def serving(command: Sequence[object], port: int, **options: Any) -> Iterator[int]:
    """Gives the process id once the port is open."""

    def listens() -> bool:
        require(process.poll() is None, f"{command} ended before it listened")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, **options) as process:
        try:
            wait_until(listens, PATIENCE_SECONDS)
            yield process.pid
        finally:
            process.terminate()


def family(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def cpu_seconds(pid: int) -> float:
    """Of a process and all its descendants, including those that have ended."""
    total = 0.0
    for process in family(pid):
        with suppress(psutil.NoSuchProcess):
            used = process.cpu_times()
            total += used.user + used.system + used.children_user + used.children_system
    return total


def megabytes(pid: int) -> float:
    """Proportional set size, which counts shared pages once. Only Linux reports it."""
    total = 0
    for process in family(pid):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 1e6

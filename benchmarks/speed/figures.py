"""What a benchmark is given, and what it gives back."""

import math
import os
import platform
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import psutil


@dataclass(frozen=True)
class Options:
    quick: bool
    keep: bool

    def size(self, full: int, quick: int) -> int:
        return quick if self.quick else full


@dataclass(frozen=True)
class Figure:
    work: str
    target: str
    result: str
    met: bool | None = None  # None where there is no target.


class WrongResult(Exception):
    """The work was not really done, so its time means nothing."""


def require(condition: object, problem: str) -> None:
    if not condition:
        raise WrongResult(problem)


def milliseconds(seconds: Iterable[float], percentile: int = 50) -> float:
    ordered = sorted(seconds)
    return 1000 * ordered[math.ceil(len(ordered) * percentile / 100) - 1]


def table(figures: Iterable[Figure]) -> str:
    verdicts = {True: "yes", False: "**no**", None: ""}
    rows = [f"| {f.work} | {f.target} | {f.result} | {verdicts[f.met]} |" for f in figures]
    return "\n".join(["| Work | Target | Figure | Met |", "|---|---|---|---|", *rows])


def hardware() -> str:
    processor, cores = platform.machine(), os.cpu_count()
    if platform.system() == "Linux":
        cores = len(os.sched_getaffinity(0))
        if named := re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text()):
            processor = named[1]
    return (
        f"{cores} cores of {processor}, shared with the load generator; "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB; {platform.system()}; "
        f"Python {platform.python_version()}; load average {os.getloadavg()[0]:.1f} at the start"
    )

"""Pages of a list, found without counting the whole of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from django.http import HttpRequest

LAST_PAGE = 100_000


class Rows(Protocol):
    def __getitem__(self, part: slice, /) -> Iterable[Any]: ...


@dataclass(frozen=True)
class Page:
    rows: list[Any]
    number: int
    has_next: bool

    def __iter__(self) -> Iterator[Any]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def has_previous(self) -> bool:
        return self.number > 1


def number_in(request: HttpRequest, name: str, default: int = 0) -> int:
    """A whole number from the query string. Anything else counts as absent."""
    asked = request.GET.get(name, "")
    return int(asked) if asked.isdecimal() and len(asked) < 10 else default


def search_in(request: HttpRequest) -> str:
    return request.GET.get("q", "").replace("\0", "").strip()[:200]


def paginate(request: HttpRequest, rows: Rows, size: int = 50) -> Page:
    number = min(max(number_in(request, "page"), 1), LAST_PAGE)
    found = list(rows[(number - 1) * size : number * size + 1])
    return Page(found[:size], number, has_next=len(found) > size)

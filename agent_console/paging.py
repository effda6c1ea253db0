"""Pages of a list, found without counting the whole of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from django.http import HttpRequest

from agent_console.query_string import number_in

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


def rows_from(rows: Rows, start: int, size: int) -> tuple[list[Any], bool]:
    """Up to `size` rows, and whether more follow, which one row too many tells."""
    found = list(rows[start : start + size + 1])
    return found[:size], len(found) > size


def page_numbered(rows: Rows, number: int, size: int) -> Page:
    number = min(max(number, 1), LAST_PAGE)
    shown, has_next = rows_from(rows, (number - 1) * size, size)
    return Page(shown, number, has_next)


def paginate(request: HttpRequest, rows: Rows, size: int = 50) -> Page:
    return page_numbered(rows, number_in(request, "page"), size)

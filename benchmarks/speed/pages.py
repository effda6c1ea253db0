"""The staff's pages, as a logged-in owner, at 100 conversations and then at 100,000."""

import json
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

import requests

from benchmarks.speed.figures import Figure, Options, milliseconds, require
from benchmarks.speed.history import KNOWLEDGE, RARE_CHINESE, RARE_ENGLISH, History
from benchmarks.speed.installation import running
from tests.admin.pages import LISTS

SMALL = 100


@dataclass(frozen=True)
class Page:
    path: str
    # Text that only the real thing has, so that an empty list or a login form does not pass.
    shows: str = ""
    target_ms: int | None = 100
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Timing:
    first_ms: float
    median_ms: float
    queries: int


def _pages(history: History) -> dict[str, Page]:
    held, ticket, a_row = history.conversation_id, history.ticket, "/admin/conversations/"
    pages = {
        "Queue": Page("/admin/", a_row),
        "Queue, all": Page("/admin/?queue=all", a_row),
        "Queue, ended": Page("/admin/?queue=ended", a_row),
        "The panel's regular poll": Page("/admin/pulse", "waiting"),
        "Takeover screen": Page(f"/admin/conversations/{held}", ticket),
        "Search, a common English word": Page("/admin/?q=refund", a_row),
        "Search, a common Chinese word": Page("/admin/?q=退款", a_row),
        "Search, a rare English word": Page(f"/admin/?q={RARE_ENGLISH}", a_row),
        "Search, a rare Chinese word": Page(f"/admin/?q={RARE_CHINESE}", a_row),
        "Search, no match": Page("/admin/?q=xylophone"),
        "Tickets": Page("/admin/tickets", ticket),
        "Tickets, closed": Page("/admin/tickets?show=closed", "T-"),
        "Tickets, search with no match": Page("/admin/tickets?q=xylophone"),
        "One ticket": Page(f"/admin/tickets/{ticket}", ticket),
        "Gaps": Page("/admin/gaps", "/admin/gaps/", 500, {"HX-Request": "true"}),
        "Reports, 30 days": Page("/admin/reports", "days.csv", 500),
        "Report as CSV": Page("/admin/reports/days.csv", ",", 500),
        "Tickets of 30 days as CSV": Page("/admin/reports/tickets.csv", ticket, None),
    }
    for path in LISTS:
        model = path.split("/")[-2]
        pages[f"Django admin, {model}"] = Page(path, "result_list")
        pages[f"Django admin, {model}, search"] = Page(f"{path}?q={RARE_CHINESE}")
    return pages


def measure(options: Options) -> Iterator[Figure]:
    conversations, repeats = options.size(100_000, 2000), options.size(7, 1)
    with running(options, *KNOWLEDGE) as baton:
        history = History.begin(baton)
        pages, browser = _pages(history), baton.owner_browser()
        history.grow_to(SMALL)
        small = _time_all(history, browser, pages, repeats)
        started = time.monotonic()
        history.grow_to(conversations)
        print(f"  Copied in {time.monotonic() - started:.0f} s", file=sys.stderr)
        large = _time_all(history, browser, pages, repeats)

        events, tickets = history.count("consultations_event"), history.count("tickets_agenttask")
        size = f"{conversations:,} conversations, {events:,} events and {tickets:,} tickets"
        yield Figure(f"**Pages at {size}**", "", f"in brackets, at {SMALL} conversations")
        for name, page in pages.items():
            yield _figure(name, page, small[name], large[name])


def _figure(name: str, page: Page, small: Timing, large: Timing) -> Figure:
    result = (
        f"{large.median_ms:.0f} ms ({small.median_ms:.0f}), "
        f"{large.queries} queries ({small.queries}); the first time {large.first_ms:.0f} ms"
    )
    if page.target_ms is None:
        return Figure(name, "", result)
    met = large.median_ms <= page.target_ms and large.queries <= small.queries
    return Figure(name, f"{page.target_ms} ms, no more queries", result, met)


def _time_all(
    history: History, browser: requests.Session, pages: dict[str, Page], repeats: int
) -> dict[str, Timing]:
    baton = history.baton
    times = {
        name: [_seconds(browser, baton.url, page) for _ in range(1 + repeats)]
        for name, page in pages.items()
    }
    asked = {name: (page.path, page.headers) for name, page in pages.items()}
    counts = json.loads(
        baton.python(
            "from benchmarks.speed.queries import print_counts\n"
            f"print_counts({baton.shop['email']!r}, {asked!r})"
        )
    )
    return {
        name: Timing(1000 * first, milliseconds(later), counts[name])
        for name, (first, *later) in times.items()
    }


def _seconds(browser: requests.Session, url: str, page: Page) -> float:
    started = time.perf_counter()
    answer = browser.get(url + page.path, headers=page.headers, allow_redirects=False, timeout=120)
    seconds = time.perf_counter() - started
    require(answer.status_code == 200, f"{page.path} answered {answer.status_code}")
    require(page.shows.encode() in answer.content, f"{page.path} does not show {page.shows!r}")
    return seconds

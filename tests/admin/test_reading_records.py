import re
from datetime import UTC, datetime
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from agent_console.admin.records import RecordAdmin
from tests.admin.pages import ATTEMPTS, AUDIT, LISTS, TICKETS, records_of, rows
from tickets.models import AgentTask


def links_in(page):
    return {unescape(link) for link in re.findall(r'href="((?:/django-admin/|\?)[^"]*)"', page)}


def test_every_link_and_filter_opens(admin, ticket):
    for address in [*LISTS, *(f"{record}change/" for record in records_of(ticket))]:
        for link in links_in(admin.get(address).text):
            answer = admin.get(address + link if link.startswith("?") else link, follow=True)
            assert answer.status_code == 200, link
            assert "e=1" not in answer.request["QUERY_STRING"].split("&"), link


@pytest.mark.parametrize("address", LISTS[:4])
def test_search_works_in_chinese(admin, shop, ticket, complain, address):
    complain(shop, "外卖洒了一地，我要投诉")
    assert len(rows(admin, address)) == 2
    assert [len(rows(admin, address, q=q)) for q in ("发票", "發票", "火锅")] == [1, 1, 0]


def test_a_trace_id_finds_its_records(admin, ticket):
    assert rows(admin, TICKETS, q=ticket.trace_id) == [ticket]


def test_history_is_the_audit_trail(admin, ticket):
    page = admin.get(f"{TICKETS}{ticket.pk}/history/", follow=True)
    assert {event.target for event in page.context["cl"].result_list} == {ticket.number}


def test_records_are_read_only(admin, ticket):
    for record in records_of(ticket):
        assert admin.post(f"{record}change/", {"status": "ended"}).status_code == 403
        assert admin.post(f"{record}delete/", {"post": "yes"}).status_code == 403
    assert {admin.get(f"{address}add/").status_code for address in LISTS} == {403}


def test_a_customers_markup_stays_text(admin, shop, complain):
    ticket = complain(shop, "<b>发票</b>开不出来，我要投诉")
    for record in records_of(ticket):
        page = admin.get(f"{record}change/").text
        assert "&lt;b&gt;发票" in page
        assert "<b>发票" not in page


@pytest.mark.parametrize("address", LISTS)
def test_a_list_takes_the_same_few_queries_and_counts_nothing(
    admin, shop, ticket, complain, address
):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            admin.get(address)
        return [query["sql"] for query in captured]

    for_one = queries()
    for _ in range(3):
        complain(shop)
    assert len(queries()) == len(for_one) <= 6
    assert not any("COUNT(" in sql for sql in for_one)


def test_pages_follow_one_another(admin, shop, complain, monkeypatch):
    monkeypatch.setattr(RecordAdmin, "list_per_page", 2)
    tickets = [complain(shop) for _ in range(3)]
    assert "?p=2" in links_in(admin.get(TICKETS).text)
    assert rows(admin, TICKETS) + rows(admin, TICKETS, p=2) == tickets[::-1]
    assert rows(admin, TICKETS, p=10**30) == []


@pytest.mark.parametrize(
    "address",
    [
        f"{ATTEMPTS}?q=%00",
        f"{ATTEMPTS}?conversation=x",
        f"{ATTEMPTS}?created_at__gte=soon",
        f"{TICKETS}?holder=x&priority__exact=x&o=99",
        f"{TICKETS}{10**30}/change/",
        f"{AUDIT}?q=%25",
    ],
)
def test_a_mangled_address_breaks_nothing(admin, address):
    assert admin.get(address, follow=True).status_code < 500


def test_it_is_in_the_members_language_and_time_zone(admin, shop, lead, ticket):
    shop.set(time_zone="Asia/Shanghai")
    AgentTask.objects.update(created_at=datetime(2026, 5, 2, 16, 30, tzinfo=UTC))
    assert "2026年5月3日 00:30" in admin.get(TICKETS).text
    lead.member.user.language = "en"
    lead.member.user.save()
    assert "May 3, 2026, 12:30 a.m." in admin.get(TICKETS).text

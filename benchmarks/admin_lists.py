"""Time the admin's lists with 100,000 rows in each table, in a database made for the run.

    python -m benchmarks.admin_lists

docs/admin.md gives the current figures.
"""

import os
import statistics
import time

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.db import connection  # noqa: E402
from django.db.models import Model  # noqa: E402
from django.test import Client  # noqa: E402

from consultations.models import Attempt, Conversation, Event  # noqa: E402
from handoffs.models import Handoff, Snapshot, Summary  # noqa: E402
from tenants.models import AuditEvent, Role  # noqa: E402
from tenants.scoping import in_workspace  # noqa: E402
from tenants.workspaces import add_staff  # noqa: E402
from tests.admin.pages import LISTS  # noqa: E402
from tests.support.shop import Shop  # noqa: E402
from tickets.models import AgentTask  # noqa: E402

ROWS, REPEATS = 100_000, 7
# One message in a hundred is about an invoice, and none about hotpot.
QUERIES = {"first page": {}, "page 20": {"p": 20}, "found": {"q": "发票"}, "missed": {"q": "火锅"}}
NUMBER, WHEN = "n + 1000", "now() - n * interval '1 minute'"
CONVERSATION, ATTEMPT = "md5('c' || n)::uuid", "md5('a' || n)::uuid"
TERMS = "CASE WHEN mod(n, 100) = 0 THEN ARRAY['发票'] ELSE terms END"


def copy_first_row(model: type[Model], **changed: str) -> None:
    columns = [field.column for field in model._meta.concrete_fields]
    values = {"id": NUMBER, "created_at": WHEN} | changed
    table = model._meta.db_table
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(columns)}) "
            f"SELECT {', '.join(values.get(column, column) for column in columns)} "
            f"FROM (SELECT * FROM {table} LIMIT 1) AS first, generate_series(1, {ROWS}) AS n"
        )
        cursor.execute(f"VACUUM ANALYZE {table}")


def fill(shop: Shop) -> None:
    with in_workspace(shop.tenant):
        shop.visitor().say("外卖洒了一地，等了一个小时才送到，我要投诉")
    copy_first_row(AgentTask, idempotency_key="n::text")
    copy_first_row(
        Handoff, ticket_id=NUMBER, conversation_id=CONVERSATION, attempt_id=ATTEMPT, facts="''"
    )
    copy_first_row(Snapshot, handoff_id=NUMBER)
    copy_first_row(Summary, handoff_id=NUMBER, content="''")
    copy_first_row(Conversation, id=CONVERSATION, handoff_id=NUMBER)
    copy_first_row(Attempt, id=ATTEMPT, conversation_id=CONVERSATION)
    copy_first_row(Event, id=ATTEMPT, conversation_id=CONVERSATION, terms=TERMS)
    copy_first_row(AuditEvent, target="'T-' || n")


def milliseconds(client: Client, address: str, query: dict[str, object]) -> float:
    started = time.perf_counter()
    assert client.get(address, query).status_code == 200
    return (time.perf_counter() - started) * 1000


def report(title: str, client: Client) -> None:
    print(f"\n{title:<16}", *(f"{name:>14}" for name in QUERIES), " (ms: median, best)")
    for address in LISTS:
        runs = [
            [milliseconds(client, address, q) for _ in range(REPEATS)] for q in QUERIES.values()
        ]
        cells = (f"{statistics.median(times):>8.0f} {min(times):>5.0f}" for times in runs)
        print(f"{address.split('/')[-2]:<16}", *cells, flush=True)


def main() -> None:
    name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, serialize=False)
    try:
        shop = Shop("harbour")
        fill(shop)
        lead = shop.staff("lea", Role.LEAD)
        report("one workspace", lead.browser())
        add_staff(Shop("hilltop").tenant, lead.email, Role.LEAD)
        report("two workspaces", lead.browser())
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)


if __name__ == "__main__":
    main()

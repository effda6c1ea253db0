"""A new ticket, its audit event and its deliveries, in one statement.

The intake's time goes on Python and on round trips, and one statement needs no transaction around
it. The deliveries are written as due, so the sweep hands them to a worker within a second or so.
"""

import json

from django.db import connections

from tenants.channels.wording import is_for_people
from tickets.models import AgentTask
from tickets.models.tasks import FIRST_NUMBER
from tickets.notices import describe, tickets_url

CREATED = "ticket.created"
FIELDS = [field for field in AgentTask._meta.concrete_fields if not field.primary_key]
STATEMENT = f"""
WITH ticket AS (
    INSERT INTO tickets_agenttask ({", ".join(f'"{field.column}"' for field in FIELDS)})
    VALUES ({", ".join(f"%({field.name})s" for field in FIELDS)})
    ON CONFLICT (tenant_id, idempotency_key) DO NOTHING
    RETURNING id, 'T-' || (id + {FIRST_NUMBER}) AS number,
        tenant_id, subject, actor, trace_id, created_at
), audit AS (
    INSERT INTO tenants_auditevent
        (tenant_id, action, target, subject, actor, details, trace_id, created_at)
    SELECT tenant_id, 'ticket.accepted', number, subject, actor, '{{}}', trace_id, created_at
    FROM ticket
), deliveries AS (
    INSERT INTO tenants_delivery (tenant_id, channel_id, message_id, event, about, data,
        state, detail, tries, trace_id, created_at, due_at)
    SELECT tenant_id, channel.id, gen_random_uuid(), '{CREATED}', number,
        %(data)s::jsonb || jsonb_build_object('task_id', number, 'link', %(tickets_url)s || number),
        'pending', '', 0, trace_id, ticket.created_at, ticket.created_at
    FROM ticket JOIN tenants_notificationchannel AS channel USING (tenant_id)
    WHERE %(for_people)s OR channel.kind = 'webhook'
)
SELECT id FROM ticket
"""


def insert_if_new(task: AgentTask, *, from_handoff: bool) -> bool:
    """False if the key is taken. It waits for a rival that has not yet committed."""
    connection = connections["default"]
    data = describe(task) | {"from_handoff": from_handoff}
    values = {f.name: f.get_db_prep_save(getattr(task, f.attname), connection) for f in FIELDS}
    values["data"] = json.dumps(data)
    values["tickets_url"] = tickets_url()
    values["for_people"] = is_for_people(CREATED, data)
    with connection.cursor() as cursor:
        cursor.execute(STATEMENT, values)
        row = cursor.fetchone()
    if row:
        task.pk = row[0]
        task._state.adding, task._state.db = False, connection.alias
    return row is not None

"""Owed work is a row: Celery hurries it along, and the sweep sends again whatever is still due."""

import uuid
from datetime import datetime, timedelta
from typing import Any

from celery import shared_task
from django.apps import apps
from django.db import close_old_connections, transaction
from django.db.models import F, Min, Q
from django.utils import timezone, translation
from django.utils.module_loading import import_string

from tenants import redis_link
from tenants.models import OwedWork
from tenants.scoping import every_workspace, in_workspace
from tenants.tracing import tracing

RESEND_AFTER = timedelta(seconds=10)


def owe(work: OwedWork) -> None:
    """Saves the row as due now, and sends it to a worker once the transaction commits."""
    work.due_at = work.sent_at = timezone.now()
    work.tries, work.lease_id = 0, None
    work.save()
    transaction.on_commit(lambda: _send(type(work), work.pk), robust=True)


def settle(work: OwedWork, **fields: Any) -> bool:
    """Stores the result. False, with nothing stored, if the row is no longer this worker's."""
    return _update_if_held(work, due_at=None, **fields)


def postpone(work: OwedWork, seconds: float, **fields: Any) -> bool:
    due_at = timezone.now() + timedelta(seconds=seconds)
    return _update_if_held(work, due_at=due_at, sent_at=None, **fields)


def _update_if_held(work: OwedWork, **fields: Any) -> bool:
    return bool(type(work).objects.filter(pk=work.pk, lease_id=work.lease_id).update(**fields))


def take(kind: type[OwedWork], pk: object) -> OwedWork | None:
    now, lease_id = timezone.now(), uuid.uuid4()
    with every_workspace():
        kind.objects.filter(pk=pk, due_at__lte=now).update(
            due_at=now + kind.lease, sent_at=None, tries=F("tries") + 1, lease_id=lease_id
        )
        return kind.objects.select_related("tenant").filter(pk=pk, lease_id=lease_id).first()


def do_if_due(kind: type[OwedWork], pk: object) -> None:
    if work := take(kind, pk):
        language = translation.override(work.tenant.language)
        with in_workspace(work.tenant), tracing(work.trace_id), language:
            import_string(kind.worker)(work)


@shared_task(name="owed_work")
def _do_in_worker(label: str, pk: str) -> None:
    close_old_connections()
    do_if_due(apps.get_model(label), pk)


def _send(kind: type[OwedWork], pk: object) -> None:
    redis_link.in_background(lambda: _do_in_worker.delay(kind._meta.label, str(pk)))


def kinds() -> list[type[OwedWork]]:
    return [model for model in apps.get_models() if issubclass(model, OwedWork)]


def send_what_is_due() -> None:
    now = timezone.now()
    unsent = Q(sent_at=None) | Q(sent_at__lte=now - RESEND_AFTER)
    for kind in kinds():
        with every_workspace(), transaction.atomic():
            rows = kind.objects.filter(unsent, due_at__lte=now).select_for_update(skip_locked=True)
            due = list(rows.order_by("due_at").values_list("pk", flat=True)[:200])
            kind.objects.filter(pk__in=due).update(sent_at=now)
        for pk in due:
            _send(kind, pk)


def overdue_since() -> datetime | None:
    """When the longest-waiting work in the current scope fell due. Old means a stalled worker."""
    now = timezone.now()
    times = [k.objects.filter(due_at__lte=now).aggregate(at=Min("due_at"))["at"] for k in kinds()]
    return min(filter(None, times), default=None)

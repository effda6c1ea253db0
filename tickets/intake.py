"""The one way in for a ticket, from a handoff or from an outside system."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db import IntegrityError, transaction
from django.utils.translation import gettext_lazy as _

from tenants.audit import Identity, record
from tenants.errors import Refused
from tenants.masking import mask_contacts, mask_secrets
from tickets.keys import fingerprint
from tickets.models import AgentTask, Priority
from tickets.notices import announce

MAX_OBJECTIVE = 1000
MAX_CONTEXT_VALUE = 2000


class IdempotencyConflict(Refused):
    code = "IDEMPOTENCY_CONFLICT"
    message = _("This key was already used for a different request.")


@dataclass(frozen=True)
class TaskRequest:
    case_id: str
    objective: str
    business_context: Mapping[str, str]


@dataclass(frozen=True)
class Receipt:
    task: AgentTask
    duplicate: bool

    def as_json(self) -> dict[str, object]:
        return {"taskId": self.task.number, "status": "ACCEPTED", "duplicate": self.duplicate}


def accept_task(
    by: Identity,
    key: str,
    request: TaskRequest,
    *,
    priority: Priority = Priority.NORMAL,
    from_handoff: bool = False,
) -> Receipt:
    task = AgentTask(
        tenant_id=by.tenant_id,
        idempotency_key=key,
        fingerprint=fingerprint(request.case_id, request.objective, request.business_context),
        subject=by.subject,
        actor=by.actor,
        case_id=request.case_id,
        objective=mask_secrets(request.objective),
        business_context={k: mask_contacts(v) for k, v in request.business_context.items()},
        priority=priority,
    )
    try:
        with transaction.atomic():
            task.save()
            record(by, "ticket.accepted", task)
            announce(task, "ticket.created", from_handoff=from_handoff)
    except IntegrityError:
        known = AgentTask.objects.get(idempotency_key=key)
        if (known.fingerprint, known.subject) != (task.fingerprint, task.subject):
            raise IdempotencyConflict from None
        return Receipt(known, duplicate=True)
    return Receipt(task, duplicate=False)

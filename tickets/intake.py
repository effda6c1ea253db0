"""The one way in for a ticket, from a handoff or from an outside system."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from tenants import measures
from tenants.audit import Identity
from tenants.errors import Refused
from tenants.masking import mask_contacts, mask_secrets
from tickets import lifecycle
from tickets.insertion import CREATED, insert_if_new
from tickets.keys import fingerprint
from tickets.models import AgentTask, Priority, Supplement
from tickets.notices import tell_panels

MAX_OBJECTIVE = 1000
MAX_CONTEXT_VALUE = 2000
MAX_MATERIALS = 200


class IdempotencyConflict(Refused):
    code = "IDEMPOTENCY_CONFLICT"
    message = _("This key was already used for a different request.")


class TooMuchMaterial(Refused):
    code = "TOO_MANY_SUPPLEMENTS"
    message = _("This ticket can take no more material.")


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
    if insert_if_new(task, from_handoff=from_handoff):
        tell_panels(task, CREATED)
        return Receipt(task, duplicate=False)
    known = AgentTask.objects.get(idempotency_key=key)
    if (known.fingerprint, known.subject) != (task.fingerprint, task.subject):
        measures.count("conflicts")
        raise IdempotencyConflict
    measures.count("duplicates")
    return Receipt(known, duplicate=True)


@transaction.atomic
def accept_material(task: AgentTask, content: str, by: Identity) -> Receipt:
    """The same text again is a duplicate, so a caller that timed out can simply resend it."""
    task = lifecycle.lock(task.pk)
    known = task.supplements.filter(kind=Supplement.Kind.MATERIAL).values_list("content", flat=True)
    if mask_secrets(content) in known:
        return Receipt(task, duplicate=True)
    if not task.is_open:
        raise lifecycle.TicketClosed
    if len(known) >= MAX_MATERIALS:
        raise TooMuchMaterial
    lifecycle.add_supplement(task, Supplement.Kind.MATERIAL, content, by)
    tell_panels(task, "ticket.supplemented")
    return Receipt(task, duplicate=False)

"""What panels and notification channels are told about a ticket."""

from typing import Any

from django.conf import settings

from tenants.deliveries import notify
from tenants.hints import tell_staff
from tenants.masking import mask_contacts
from tickets.models import AgentTask, Priority


def announce(task: AgentTask, event: str, **more: Any) -> None:
    named = {"task_id": task.number, "link": tickets_url() + task.number}
    notify(task.tenant_id, event, task.number, describe(task) | named | more)
    tell_panels(task, event)


def describe(task: AgentTask) -> dict[str, Any]:
    """What can be said of a ticket before it has a number."""
    return {
        "case_id": task.case_id,
        "status": task.status,
        "priority": Priority(task.priority).key,
        "request": mask_contacts(task.objective),
    }


def tickets_url() -> str:
    return f"{settings.PUBLIC_URL}/admin/tickets/"


def tell_panels(task: AgentTask, event: str) -> None:
    tell_staff(task.tenant_id, "ticket", task_id=task.number, event=event)

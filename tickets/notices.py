"""What panels and notification channels are told about a ticket."""

from typing import Any

from django.conf import settings

from tenants.deliveries import notify
from tenants.hints import tell_staff
from tenants.masking import mask_contacts
from tickets.models import AgentTask, Priority


def announce(task: AgentTask, event: str, **more: Any) -> None:
    data = {
        "task_id": task.number,
        "status": task.status,
        "priority": Priority(task.priority).key,
        "request": mask_contacts(task.objective),
        "link": f"{settings.PUBLIC_URL}/admin/tickets/{task.number}",
    }
    notify(task.tenant_id, event, task.number, data | more)
    tell_staff(task.tenant_id, "ticket", task_id=task.number, event=event)

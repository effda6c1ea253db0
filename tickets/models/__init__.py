from tickets.models.actions import Action
from tickets.models.tasks import AgentTask, Priority, Supplement

__all__ = ["Action", "AgentTask", "Priority", "Supplement"]

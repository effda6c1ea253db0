from tickets.models.tasks import AgentTask, Priority, Supplement

__all__ = ["AgentTask", "Priority", "Supplement"]

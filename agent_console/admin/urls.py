from django.urls import path

from agent_console.admin.audit import AuditEventAdmin
from agent_console.admin.conversations import AttemptAdmin, ConversationAdmin
from agent_console.admin.site import site
from agent_console.admin.tickets import SnapshotAdmin, TicketAdmin
from consultations.models import Attempt, Conversation
from handoffs.models import Snapshot
from tenants.models import AuditEvent
from tickets.models import AgentTask

site.register(Conversation, ConversationAdmin)
site.register(Attempt, AttemptAdmin)
site.register(Snapshot, SnapshotAdmin)
site.register(AgentTask, TicketAdmin)
site.register(AuditEvent, AuditEventAdmin)

urlpatterns = [path("", site.urls)]

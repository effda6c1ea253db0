"""Deleting what customers said: one customer on request, or whatever has grown too old."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from consultations import pictures
from consultations.models import Conversation, Picture
from handoffs.models import Handoff
from knowledge.models import Order
from tenants import hints
from tenants.audit import Identity, record
from tenants.models import Customer, CustomerToken, Delivery, Tenant
from tenants.scoping import every_workspace, in_workspace
from tickets import lifecycle
from tickets.models import Action, AgentTask, Supplement

BATCH = 200


@transaction.atomic
def erase_customer(customer: Customer, by: Identity) -> None:
    """Refused, with nothing erased, while one of their tickets cannot be closed."""
    theirs = list(customer.conversations.select_for_update().order_by("pk"))
    tickets = AgentTask.objects.filter(subject=customer.subject)
    for ticket in tickets.filter(status__in=AgentTask.OPEN).select_for_update(no_key=True):
        ticket.objective = ""  # Or the notice of its closing would carry it out again.
        lifecycle.close(ticket, AgentTask.Status.CANCELLED, "", by)
    _blank(tickets)
    _delete(theirs)
    orders = Order.objects.filter(customer_id=customer.subject)
    orders.update(customer_id="", customer_name="", phone="")
    record(by, "customer.erased", customer.pk, conversations=len(theirs))
    customer.delete()


def _blank(tickets: QuerySet[AgentTask]) -> None:
    """The key, the fingerprint and the subject stay, so that a replay is still a duplicate."""
    pks = list(tickets.values_list("pk", flat=True))
    Supplement.objects.filter(task__in=pks).delete()
    # The amounts stay, since later refunds on the order are capped by them.
    Action.objects.filter(task__in=pks).update(grounds="", detail="", items=[])
    Delivery.objects.filter(about__in=map(AgentTask.number_of, pks)).delete()
    AgentTask.objects.filter(pk__in=pks).update(
        case_id="", objective="", business_context={}, description="", resolution=""
    )


def _delete(conversations: list[Conversation]) -> None:
    ids = [conversation.pk for conversation in conversations]
    pictures.delete(Picture.objects.filter(conversation__in=ids))
    Delivery.objects.filter(about__in=map(str, ids)).delete()
    Conversation.objects.filter(pk__in=ids).delete()
    Handoff.objects.filter(conversation_id__in=ids).delete()
    hints.publish_on_commit([hints.conversation_topic(pk) for pk in ids], {"type": "gone"})


def apply_retention(now: datetime | None = None) -> None:
    """A chore of the sweep. Each run takes one batch from each workspace that has set a period."""
    now = now or timezone.now()
    with every_workspace():
        CustomerToken.objects.filter(expires_at__lt=now).delete()
    for tenant in Tenant.objects.exclude(retention_days=None):
        with in_workspace(tenant), transaction.atomic():
            _forget_before(now - timedelta(days=tenant.retention_days or 0), tenant)


def _forget_before(cutoff: datetime, tenant: Tenant) -> None:
    still_needed = Handoff.objects.filter(
        Q(ticket__status__in=AgentTask.OPEN) | Q(ticket__resolved_at__gte=cutoff),
        conversation_id=OuterRef("pk"),
    )
    old = Conversation.objects.filter(~Exists(still_needed), last_message_at__lt=cutoff)
    conversations = list(old.select_for_update(skip_locked=True)[:BATCH])
    _blank(AgentTask.objects.filter(handoff__conversation_id__in=[c.pk for c in conversations]))
    _delete(conversations)
    outside = AgentTask.objects.filter(handoff=None, resolved_at__lt=cutoff).exclude(objective="")
    _blank(outside[:BATCH])
    # Their page may still be open, so the token goes on working without the details.
    left = Customer.objects.filter(
        pk__in=[c.customer_id for c in conversations], conversations=None
    )
    left.update(name="", phone="", email="", wechat="")
    if conversations:
        by = Identity.of_system(tenant.pk)
        record(by, "retention.applied", tenant.slug, conversations=len(conversations))

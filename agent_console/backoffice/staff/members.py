"""Changing who works in a workspace, and with what rights."""

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from agent_console.models import Invitation
from agent_console.ticket_work import changing_ticket
from consultations import takeover
from consultations.event_log import changing
from consultations.models import Conversation
from tenants import hints
from tenants.audit import Identity, record
from tenants.errors import Refused
from tenants.models import ApiToken, Membership, Role
from tenants.workspaces import issue_api_token
from tickets import lifecycle
from tickets.models import AgentTask


class LastOwner(Refused):
    code = "LAST_OWNER"
    message = _("A workspace needs an owner. Make someone else an owner first.")


@transaction.atomic
def change_role(member: Membership, role: Role, owner: Membership) -> None:
    if role != Role.OWNER:
        _require_another_owner(member)
        Invitation.objects.filter(invited_by=member).delete()
    Membership.objects.filter(pk=member.pk).update(role=role)
    by = Identity.of_member(owner)
    record(by, "staff.role_changed", member.user.email, was=member.role, role=role)
    hints.tell_staff(member.tenant_id, "access")


@transaction.atomic
def remove_member(member: Membership, owner: Membership) -> None:
    """Their login stays, since it may serve another workspace. What they held is handed back."""
    _require_another_owner(member)
    by = Identity.of_member(owner)
    for pk in Conversation.objects.filter(assigned_to=member.user).values_list("pk", flat=True):
        with changing(pk) as conversation:
            if conversation.assigned_to_id == member.user_id:
                takeover.requeue(conversation, owner)
    for held in AgentTask.objects.filter(assigned_to=member.user, status__in=AgentTask.OPEN):
        with changing_ticket(held.number) as (ticket, _conversation):
            if ticket.is_open and ticket.assigned_to_id == member.user_id:
                lifecycle.assign(ticket, None, by)
    member.delete()
    record(by, "staff.removed", member.user.email)
    hints.tell_staff(member.tenant_id, "access")


@transaction.atomic
def create_token(member: Membership, name: str) -> str:
    record(Identity.of_member(member), "token.created", member.user.email, name=name)
    return issue_api_token(member, name)


@transaction.atomic
def revoke_token(token: ApiToken, by: Membership) -> None:
    record(Identity.of_member(by), "token.revoked", token.member.user.email, name=token.name)
    token.delete()
    hints.tell_staff(by.tenant_id, "access")


def _require_another_owner(member: Membership) -> None:
    # Locked, so that two owners cannot remove each other at once.
    owners = Membership.objects.filter(role=Role.OWNER).select_for_update(no_key=True)
    if list(owners.order_by("pk")) == [member]:
        raise LastOwner

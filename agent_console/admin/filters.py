"""Filters whose choices come from the lead's own workspaces. The stock ones would list all."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from handoffs.models import Summary
from tenants.models import Membership

SUMMARY_STATES: dict[str, Any] = {
    Summary.State.PENDING: _("Being written"),
    Summary.State.READY: _("Written"),
    Summary.State.FAILED: _("Failed"),
}


class ChoiceFilter(admin.SimpleListFilter):
    field: str

    def queryset(self, request: Any, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() is None:
            return queryset
        is_offered = self.value() in dict(self.lookup_choices)
        return queryset.filter(**{self.field: self.value()}) if is_offered else queryset.none()


class WorkspaceFilter(ChoiceFilter):
    title, parameter_name, field = _("workspace"), "workspace", "tenant"

    def lookups(self, request: Any, model_admin: Any) -> list[tuple[str, str]]:
        choices = [(str(pk), member.tenant.name) for pk, member in request.led.items()]
        return choices if len(choices) > 1 or self.value() else []


class HolderFilter(ChoiceFilter):
    title, parameter_name, field = _("assigned to"), "holder", "assigned_to"

    def lookups(self, request: Any, model_admin: Any) -> list[tuple[str, str]]:
        members = Membership.objects.select_related("user").order_by("user__email")
        return list({str(member.user_id): str(member) for member in members}.items())


class SummaryFilter(ChoiceFilter):
    title, parameter_name, field = _("Summary"), "summary", "handoff__summary__state"

    def lookups(self, request: Any, model_admin: Any) -> list[tuple[str, str]]:
        return list(SUMMARY_STATES.items())

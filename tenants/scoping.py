"""Queries on workspace data raise unless they run inside one of these."""

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

from django_scopes import scope, scopes_disabled

if TYPE_CHECKING:
    from tenants.models import Tenant


def in_workspace(tenant: "Tenant | int") -> AbstractContextManager[None]:
    # int() refuses None, which django-scopes would take to mean every workspace.
    return scope(tenant=int(getattr(tenant, "pk", tenant)))  # type: ignore[arg-type]


def every_workspace() -> AbstractContextManager[None]:
    """For finding out whose a credential is, and for the installation's own upkeep."""
    return scopes_disabled()

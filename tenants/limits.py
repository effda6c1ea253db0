"""Rate limits. Each function raises `RateLimited`, and is not called for a replay."""

from tenants.audit import Identity
from tenants.models import Customer, Tenant


def admit_token(tenant: Tenant, address: str, *, verified: bool) -> None: ...


def admit_message(customer: Customer, address: str, *, already_talking: bool) -> None: ...


def admit_ticket(by: Identity, address: str) -> None: ...

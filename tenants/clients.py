"""API clients and their secrets."""

import secrets
from collections.abc import Sequence

from tenants.credentials import digest, new_secret
from tenants.models import ApiClient, Tenant

ALL_SCOPES = ("ticket:task:create", "knowledge:answer", "orders:write")


def create_client(tenant: Tenant, actor: str, scopes: Sequence[str]) -> tuple[ApiClient, str]:
    secret = new_secret("bk")
    client = ApiClient.objects.create(
        tenant=tenant,
        client_id=f"{tenant.slug}-{secrets.token_hex(6)}",
        actor=actor,
        scopes=list(scopes),
        secret_digest=digest(secret),
    )
    return client, secret

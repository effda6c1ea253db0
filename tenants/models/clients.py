from django.db import models
from django.utils.translation import gettext_lazy as _

from tenants.models.workspace import TenantOwned


class ApiClient(TenantOwned):
    """An outside program that may ask for tokens. Its `actor` is an allowed actor."""

    class Scope(models.TextChoices):
        TICKETS = "ticket:task:create", _("Create and look up tickets")
        KNOWLEDGE = "knowledge:answer", _("Ask the knowledge base")
        ORDERS = "orders:write", _("Send orders")

    client_id = models.CharField(max_length=100, unique=True)
    actor = models.SlugField(_("actor name"), max_length=64, db_index=False)
    scopes = models.JSONField(default=list)
    secret_digest = models.CharField(max_length=64)
    # Rises with each rotation, which ends the tokens that were got with the old secret.
    secret_version = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["tenant", "actor"], name="one_client_a_name")
        ]

    def __str__(self) -> str:
        return self.actor

from django.db import models
from django.utils.translation import gettext_lazy as _

from tenants.models.workspace import TenantOwned


class ApiClient(TenantOwned):
    """An outside program that may ask for tokens."""

    client_id = models.CharField(max_length=100, unique=True)
    actor = models.SlugField(_("actor name"), max_length=64)
    scopes = models.JSONField(default=list)
    secret_digest = models.CharField(max_length=64)
    created_at = models.DateTimeField(auto_now_add=True)

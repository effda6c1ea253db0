from django.db import models
from django.utils.translation import gettext_lazy as _

from tenants.models import TenantOwned


class CannedReply(TenantOwned):
    """A text that the workspace's staff often send, found by typing "/" and its shortcut."""

    shortcut = models.CharField(_("shortcut"), max_length=40)
    content = models.TextField(_("reply"), max_length=2000)

    class Meta:
        ordering = ["shortcut"]
        constraints = [
            models.UniqueConstraint(fields=["tenant", "shortcut"], name="one_reply_a_shortcut")
        ]

    def __str__(self) -> str:
        return f"/{self.shortcut}"

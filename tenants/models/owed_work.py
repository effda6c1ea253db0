from datetime import timedelta
from typing import ClassVar

from django.db import models

from tenants.models.workspace import TenantOwned
from tenants.tracing import current_trace_id


class OwedWork(TenantOwned):
    """Work that must happen, saved with the change that causes it. See `tenants.owed_work`."""

    # The dotted path of the function that is given this row, and the longest that it may take.
    worker: ClassVar[str]
    lease: ClassVar[timedelta] = timedelta(seconds=30)

    # When it should next be taken: now, after a backoff, or when a lease runs out. Null once done.
    due_at = models.DateTimeField(null=True, editable=False)
    sent_at = models.DateTimeField(null=True, editable=False)
    tries = models.PositiveIntegerField(default=0, editable=False)
    # Changes whenever the row is taken or owed anew, so that a late worker cannot overwrite it.
    lease_id = models.UUIDField(null=True, editable=False)
    trace_id = models.CharField(max_length=32, default=current_trace_id, editable=False)

    class Meta:
        abstract = True
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="%(class)s_due"
            )
        ]

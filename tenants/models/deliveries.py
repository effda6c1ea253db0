from django.db import models

from tenants.models.owed_work import OwedWork
from tenants.models.workspace import TenantOwned


class NotificationChannel(TenantOwned):
    """Somewhere that a workspace's events are sent."""


class Delivery(OwedWork):
    worker = "tenants.deliveries.deliver"

    channel = models.ForeignKey(NotificationChannel, models.CASCADE)
    event = models.CharField(max_length=40)
    about = models.CharField(max_length=40, db_index=True)
    data = models.JSONField()
    delivered_at = models.DateTimeField(null=True)

"""Telling a workspace's channels what has happened."""

from collections.abc import Collection
from typing import Any

from tenants.models import Delivery, NotificationChannel
from tenants.owed_work import owe


def notify(tenant_id: int, event: str, about: str, data: dict[str, Any]) -> None:
    """Owes one delivery to each channel, in the caller's transaction."""
    for channel in NotificationChannel.objects.all():
        owe(Delivery(tenant_id=tenant_id, channel=channel, event=event, about=about, data=data))


def reached_staff(abouts: Collection[str]) -> set[str]:
    """Those of which a channel has taken a message."""
    taken = Delivery.objects.filter(about__in=abouts, delivered_at__isnull=False)
    return set(taken.values_list("about", flat=True))

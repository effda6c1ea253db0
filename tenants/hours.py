"""Business hours, in the workspace's own time zone."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from tenants.models import Tenant


def _shifts(tenant: Tenant, now: datetime) -> Iterator[tuple[datetime, datetime]]:
    zone = ZoneInfo(tenant.time_zone)
    today = now.astimezone(zone).date()
    # From yesterday, whose last shift may run past midnight.
    for day in (today + timedelta(days=offset) for offset in range(-1, 8)):
        for opens, closes in sorted(tenant.business_hours.get(str(day.weekday()), [])):
            last_day = day + timedelta(days=closes <= opens)
            yield (
                datetime.combine(day, time.fromisoformat(opens), zone),
                datetime.combine(last_day, time.fromisoformat(closes), zone),
            )


def closed_until(tenant: Tenant, now: datetime) -> datetime | None:
    """When staff return, in local time, or None if the workspace is open."""
    opens = next((start for start, end in _shifts(tenant, now) if now < end), None)
    return opens if opens and now < opens else None

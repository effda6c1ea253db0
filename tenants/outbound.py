"""Calls to addresses that a workspace sets: signed, time-limited, and kept off private networks."""

import enum
import json
from datetime import UTC, datetime
from typing import Any

import requests
from django.conf import settings
from requests_hardened import Config, Manager
from standardwebhooks import Webhook

from tenants.tracing import outgoing_traceparent


class Outcome(enum.StrEnum):
    DONE = "done"
    REFUSED = "refused"
    UNKNOWN = "unknown"


def classify(status: int) -> Outcome:
    if 200 <= status < 300:
        return Outcome.DONE
    return Outcome.UNKNOWN if status >= 500 or status in (408, 429) else Outcome.REFUSED


def signed_request(
    method: str,
    url: str,
    *,
    secret: str,
    message_id: str,
    payload: Any = None,
    headers: dict[str, str] | None = None,
    timeout: float = 10,
) -> requests.Response:
    """Signed as Standard Webhooks says. Raises `requests.RequestException` if nothing answers."""
    body = "" if payload is None else json.dumps(payload, ensure_ascii=False)
    now = datetime.now(UTC)
    signature = {
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(secret).sign(message_id, now, body),
        "traceparent": outgoing_traceparent(),
        "Content-Type": "application/json",
    }
    config = Config(
        default_timeout=(min(timeout, 3), timeout),
        never_redirect=True,
        ip_filter_enable=not settings.ALLOW_PRIVATE_URLS,
        ip_filter_allow_loopback_ips=False,
        user_agent_override="Baton",
    )
    return Manager(config).send_request(
        method, url, data=body.encode(), headers=signature | (headers or {})
    )

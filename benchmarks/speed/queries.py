"""Count each page's queries. This runs inside `baton shell`, apart from the timed requests."""

import json

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tenants.models import User


def print_counts(email: str, pages: dict[str, tuple[str, dict[str, str]]]) -> None:
    browser = Client(raise_request_exception=False)
    browser.force_login(User.objects.get(email=email), "django.contrib.auth.backends.ModelBackend")
    counts = {}
    for name, (path, headers) in pages.items():
        browser.get(path, headers=headers)  # Fills whatever is cached.
        with CaptureQueriesContext(connection) as queries:
            browser.get(path, headers=headers)
        counts[name] = len(queries)
    print(json.dumps(counts))

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param


def page_of(
    request: Request, rows: QuerySet[Any], asked: dict[str, Any], as_json: Callable[[Any], Any]
) -> Response:
    """Reads one row too many instead of counting them all."""
    start, end = asked["offset"], asked["offset"] + asked["limit"]
    found = list(rows[start : end + 1])
    later = replace_query_param(settings.PUBLIC_URL + request.get_full_path(), "offset", end)
    results = [as_json(row) for row in found[: asked["limit"]]]
    return Response({"results": results, "next": later if len(found) > len(results) else None})

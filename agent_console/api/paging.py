from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from agent_console.paging import rows_from


def page_of(
    request: Request, rows: QuerySet[Any], asked: dict[str, Any], as_json: Callable[[Any], Any]
) -> Response:
    shown, has_next = rows_from(rows, asked["offset"], asked["limit"])
    end = asked["offset"] + asked["limit"]
    later = replace_query_param(settings.PUBLIC_URL + request.get_full_path(), "offset", end)
    return Response(
        {"results": [as_json(row) for row in shown], "next": later if has_next else None}
    )

"""Links between records, and values that need more than one line."""

import json
from collections.abc import Iterable
from urllib.parse import urlencode

from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from knowledge.answers import Source
from tickets.models import AgentTask

EMPTY = "-"


def list_url(model: type[Model], **filters: object) -> str:
    address = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
    return f"{address}?{urlencode(filters)}"


def link(address: str, text: object) -> str:
    return format_html('<a href="{}">{}</a>', address, text)


def link_to(model: type[Model], pk: object, text: object) -> str:
    name = f"admin:{model._meta.app_label}_{model._meta.model_name}_change"
    return link(reverse(name, args=[pk]), text)


def ticket_link(pk: int) -> str:
    return link_to(AgentTask, pk, AgentTask.number_of(pk))


def in_a_row(*links: str) -> str:
    return format_html_join(" · ", "{}", ([one] for one in links))


def lines(texts: Iterable[object]) -> str:
    return format_html_join("", "<div>{}</div>", ([text] for text in texts)) or EMPTY


def citations(sources: list[Source]) -> str:
    return lines(f"{source['title']} ({source['key']})" for source in sources)


def as_json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, indent=2)
    return format_html("<pre>{}</pre>", text) if value else EMPTY

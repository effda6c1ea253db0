"""What a serving process does at its start, so that no customer waits for it."""

import threading

from django.db import connection
from django.db.models import QuerySet

from knowledge import encoder
from knowledge.models import Article
from knowledge.search.phrases import phrases_of
from knowledge.search.store import embed_articles
from tenants.scoping import every_workspace, in_workspace


def warm_up() -> None:
    """In the background: load the encoder, then embed what was published without it."""
    threading.Thread(target=_warm_up, name="warm-up-search", daemon=True).start()


def embed_missing(tenant_id: int) -> None:
    with in_workspace(tenant_id):
        embed_articles(tenant_id, list(_unembedded().values_list("pk", flat=True)))


def _unembedded() -> QuerySet[Article]:
    return Article.objects.filter(is_published=True).exclude(vectors__encoder=encoder.model_id())


def _warm_up() -> None:
    phrases_of("载入词典")
    if encoder.load() != "ready":
        return
    try:
        with every_workspace():
            waiting = set(_unembedded().values_list("tenant_id", flat=True))
        for tenant_id in waiting:
            embed_missing(tenant_id)
    finally:
        connection.close()

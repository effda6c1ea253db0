"""What a serving process does at its start, so that no customer waits for it."""

import threading

from django.db import connection

from knowledge import encoder
from knowledge.models import Article
from knowledge.search.store import embed_articles
from knowledge.text import words
from tenants.scoping import every_workspace, in_workspace


def warm_up() -> None:
    """In the background: load the encoder, then embed what was published without it."""
    threading.Thread(target=_warm_up, name="warm-up-search", daemon=True).start()


def embed_missing() -> None:
    if encoder.load() != "ready":
        return
    with every_workspace():
        missing = Article.objects.filter(is_published=True).exclude(
            vectors__encoder=encoder.model_id()
        )
        for tenant_id in missing.values_list("tenant_id", flat=True).distinct():
            with in_workspace(tenant_id):
                own = missing.filter(tenant_id=tenant_id)
                embed_articles(tenant_id, list(own.values_list("pk", flat=True)))


def _warm_up() -> None:
    words("预热")
    try:
        embed_missing()
    finally:
        connection.close()

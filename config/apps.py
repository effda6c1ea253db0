from django.apps import AppConfig


class BatonConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        from config import celery  # noqa: F401 (any process may send owed work)

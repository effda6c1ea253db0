"""The Celery application, which carries owed work to the workers."""

import os

from celery import Celery
from celery.signals import worker_ready

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("baton")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()


@worker_ready.connect
def load_encoder(**signal: object) -> None:
    """Drafts and procedures are searched for as answers are."""
    from knowledge import encoder

    encoder.start_loading()

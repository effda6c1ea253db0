import warnings
from typing import Any

from celery.exceptions import SecurityWarning
from django.conf import settings
from django.db import connection

from config.celery import app
from config.runtime.signals import stop_if_requested
from tenants.commands import BatonCommand


class Command(BatonCommand):
    help = "Run one worker alone: summaries, notifications and actions."

    def handle(self, *args: Any, **options: Any) -> None:
        connection.close()
        # Its advice to root is about an option that this command does not have.
        warnings.filterwarnings("ignore", category=SecurityWarning)
        worker = app.Worker(
            quiet=True,
            loglevel=settings.LOGGING["root"]["level"],
            redirect_stdouts=False,
            # Workers have nothing to tell one another: the database says who does what.
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
        )
        stop_if_requested()
        worker.start()
        if worker.exitcode:
            raise SystemExit(worker.exitcode)

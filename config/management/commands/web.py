from typing import Any

from django.core.management.base import CommandParser
from django.db import connection

from config.runtime.address import Address, add_address_arguments
from tenants.commands import BatonCommand


class Command(BatonCommand):
    help = "Run one web process alone: pages, API, streams and sockets."

    def add_arguments(self, parser: CommandParser) -> None:
        add_address_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        # Importing these starts threads and installs an event loop, which `--help` must not.
        from config.asgi import application
        from config.runtime.webserver import WebServer
        from consultations.live.turns import drain

        connection.close()
        WebServer(application, Address(host, port), drain).run()

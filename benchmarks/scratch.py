"""Workspaces in a database that lasts for one benchmark run."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from knowledge import encoder


@contextmanager
def scratch_database() -> Iterator[None]:
    print(f"Encoder: {encoder.load()}")
    name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    try:
        yield
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)

"""The peers, running on loopback and on the PostgreSQL of the Baton beside them."""

import os
import secrets
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.speed.installation import Baton
from benchmarks.speed.peers import FOLDER, installed
from benchmarks.speed.processes import serving
from tests.support.stack import free_port

HELPDESK = ("django-helpdesk==2.6.1", "django==5.2.*", "gunicorn==27.0.1", "psycopg[binary]==3.3.*")
CHAINLIT = ("chainlit==2.12.0", "openai==3.77.0", "asyncpg==0.*")


@dataclass(frozen=True)
class Peer:
    url: str
    pid: int
    secret: str


def _prepare(baton: Baton, name: str) -> tuple[Path, dict[str, str]]:
    """A database, a folder and an environment that holds none of our own settings."""
    with baton.connect() as connection:
        connection.execute(f"CREATE DATABASE {name}")
    folder = baton.folder / name
    folder.mkdir()
    for file in FOLDER.glob(f"{name}_*.py"):
        shutil.copy(file, folder)
    return folder, {
        "PATH": os.defpath,
        "HOME": str(folder),
        "PEER_POSTGRES": str(baton.socket_folder),
        "PEER_SECRET": secrets.token_urlsafe(48),
    }


@contextmanager
def helpdesk(baton: Baton) -> Iterator[Peer]:
    programs, port = installed(*HELPDESK), free_port()
    folder, env = _prepare(baton, "helpdesk")
    env["DJANGO_SETTINGS_MODULE"] = "helpdesk_site"
    setup = [programs / "python", "helpdesk_site.py"]
    token = subprocess.check_output(setup, cwd=folder, env=env, text=True).split()[-1]
    command = [
        programs / "gunicorn",
        *("--workers=2", f"--bind=127.0.0.1:{port}", "--log-level=warning", "--preload"),
        "django.core.wsgi:get_wsgi_application()",
    ]
    with serving(command, port, cwd=folder, env=env) as pid:
        yield Peer(f"http://127.0.0.1:{port}", pid, token)


@contextmanager
def chainlit(baton: Baton, model_url: str) -> Iterator[Peer]:
    """This version sends no telemetry."""
    programs, port = installed(*CHAINLIT), free_port()
    folder, env = _prepare(baton, "chainlit")
    env |= {"PEER_MODEL": model_url, "CHAINLIT_AUTH_SECRET": secrets.token_urlsafe(48)}
    command = [programs / "chainlit", "run", "chainlit_app.py", "--headless"]
    with serving(
        [*command, "--host=127.0.0.1", f"--port={port}"], port, cwd=folder, env=env
    ) as pid:
        yield Peer(f"http://127.0.0.1:{port}", pid, env["PEER_SECRET"])

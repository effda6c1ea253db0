"""Where one installation keeps its data and generated secrets."""

import os
import secrets
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Home:
    path: Path

    @classmethod
    def current(cls) -> "Home":
        return cls(Path(os.environ.get("BATON_HOME") or Path.home() / ".baton").resolve())

    @property
    def cache(self) -> Path:
        return Path(os.environ.get("BATON_CACHE") or "/var/cache/baton")

    @property
    def pictures(self) -> Path:
        return self.path / "pictures"

    @property
    def database_url(self) -> str:
        return os.environ["DATABASE_URL"]

    @property
    def redis_url(self) -> str:
        return os.environ["REDIS_URL"]

    def secret(self, name: str) -> str:
        """`BATON_<NAME>` if set, else a value generated once for this home."""
        if value := os.environ.get(f"BATON_{name.upper()}"):
            return value
        file = self.path / "secrets" / name
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            file.write_text(secrets.token_urlsafe(32))
        return file.read_text()

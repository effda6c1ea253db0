"""The fake language model in a process of its own. It starts to answer at once."""

import json
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from benchmarks.speed.processes import serving
from tests.support.fake_model import FakeModel, chunk
from tests.support.stack import free_port

TOKEN = " word"


@dataclass(frozen=True)
class Model:
    url: str
    tokens: int

    @property
    def settings(self) -> dict[str, str]:
        return {"BATON_LLM_BASE_URL": self.url, "BATON_LLM_MODEL": "fake"}

    def wrote(self, answer: str | None) -> bool:
        return (answer or "").strip() == (TOKEN * self.tokens).strip()


@contextmanager
def running_model(tokens: int, a_second: int) -> Iterator[Model]:
    port = free_port()
    with serving([sys.executable, "-m", __name__, port, tokens, a_second], port):
        yield Model(f"http://127.0.0.1:{port}/v1", tokens)


def _serve(port: int, tokens: int, a_second: int) -> None:
    data = {"id": "chatcmpl-1", "created": 1, "model": "fake", **chunk(TOKEN)}
    event = f"data: {json.dumps(data)}\n\n".encode()
    with FakeModel(*[event, 1 / a_second] * tokens, port=port):
        signal.pause()


if __name__ == "__main__":
    _serve(*map(int, sys.argv[1:]))

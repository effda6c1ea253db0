"""A real server's customers and staff, over HTTP and WebSocket."""

import json
import uuid
from contextlib import contextmanager

import requests
from websockets.sync.client import connect


class Caller:
    def __init__(self, url, token):
        self.url, self.token = url, token
        self.headers = {"Authorization": f"Bearer {token}"}

    def call(self, method, path, body=None, **options):
        headers = self.headers | options.pop("headers", {})
        address = f"{self.url}/api/v1/{path}"
        return requests.request(method, address, json=body, headers=headers, timeout=60, **options)

    @contextmanager
    def socket(self, path, **hello):
        with connect(f"{self.url.replace('http', 'ws')}/ws/{path}", proxy=None) as socket:
            socket.send(json.dumps({"token": self.token, **hello}))
            yield socket


class LiveCustomer(Caller):
    def __init__(self, url, tenant):
        answer = requests.post(f"{url}/api/v1/customer/tokens", json={"tenant": tenant}, timeout=60)
        super().__init__(url, answer.json()["token"])
        self.conversation_id = None

    @property
    def path(self):
        return f"customer/consultations/{self.conversation_id}"

    def stream(self, question, message_id=None):
        """The events after `start`, as (name, data), read as they are needed."""
        body = {
            "question": question,
            "conversation_id": self.conversation_id,
            "client_message_id": message_id or uuid.uuid4().hex,
        }
        self.response = self.call("POST", "ask", body, stream=True)
        assert self.response.status_code == 200, self.response.text
        events = read_events(self.response)
        _, self.start = next(events)
        self.conversation_id = self.start["conversation_id"]
        return events

    def ask(self, question, message_id=None):
        return list(self.stream(question, message_id))[-1][1]

    def ask_without_stream(self, question):
        """In a new conversation."""
        as_json = {"Accept": "application/json"}
        return self.call("POST", "ask", {"question": question}, headers=as_json).json()

    def view(self):
        return self.call("GET", self.path).json()

    def said_by(self, role):
        return [event["content"] for event in self.view()["events"] if event.get("role") == role]


def read_events(response):
    for block in response.iter_lines(chunk_size=None, delimiter=b"\n\n"):
        if block:
            name, data = block.decode().splitlines()
            yield name.removeprefix("event: "), json.loads(data.removeprefix("data: "))


def frames_until(socket, last):
    """The frames up to and including the first for which `last` is true."""
    frames = [json.loads(socket.recv(timeout=30))]
    while not last(frames[-1]):
        frames.append(json.loads(socket.recv(timeout=30)))
    return frames

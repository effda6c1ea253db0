"""A shop's own systems: one that calls Baton, and one that Baton calls."""

import base64
import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlencode

import requests
from django.test import Client

from tests.support.shop import Api

TICKETS = "ticket:task:create"
TASK = {
    "caseId": "order-1042",
    "objective": "The parcel came without the charger.",
    "businessContext": {"source": "returns-form", "orderNumber": "A-1042"},
}


def exchange_form(customer_token, audience="ticket-agent-service", scope=TICKETS):
    return {
        "grant_type": "urn:ietf:params:oauth:grant-type:token-exchange",
        "subject_token": customer_token,
        "subject_token_type": "urn:ietf:params:oauth:token-type:access_token",
        "audience": audience,
        "scope": scope,
    }


def ask_for_token(client_id, secret, form):
    basic = base64.b64encode(f"{client_id}:{secret}".encode()).decode()
    return Client().post(
        "/oauth/token",
        urlencode(form, doseq=True),
        "application/x-www-form-urlencoded",
        headers={"Authorization": f"Basic {basic}"},
    )


class Caller(Api):
    """Holds a delegated token."""

    @classmethod
    def granted(cls, shop, form):
        answer = ask_for_token(shop.workspace.client_id, shop.workspace.client_secret, form)
        return cls(answer.json()["access_token"])

    @classmethod
    def for_customer(cls, shop, visitor, **options):
        return cls.granted(shop, exchange_form(visitor.token, **options))

    @classmethod
    def for_itself(cls, shop, scope=TICKETS):
        return cls.granted(shop, {"grant_type": "client_credentials", "scope": scope})

    def send(self, key="request-0001", **changes):
        return self.post("agent/tasks", TASK | changes, **{"Idempotency-Key": key})


def live_token(stack, credentials, form):
    client = (credentials["client_id"], credentials["client_secret"])
    return requests.post(f"{stack.url}/oauth/token", form, auth=client).json()["access_token"]


@dataclass
class Call:
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Receiver(ThreadingHTTPServer):
    """Keeps each call, and answers with the next of `statuses`. None hangs up instead."""

    def __init__(self, answer=b"ok"):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.calls, self.statuses, self.answer = [], [], answer
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.calls.append(Call(self.path, dict(self.headers), body))
        if status := self.server.statuses.pop(0) if self.server.statuses else 200:
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(self.server.answer)

    do_GET = do_POST

    def log_message(self, *arguments):
        pass

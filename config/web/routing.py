from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import get_resolver, path, re_path

from agent_console.live.sockets import PanelSocket, StaffEventSocket
from config.web.bridge import Views
from config.web.proxies import BehindProxies
from consultations.api.urls import ATTEMPT
from consultations.live.ask import AskConsumer
from consultations.live.event_socket import EventSocket

STREAMS = [
    path("api/v1/ask", AskConsumer.as_asgi()),
    path(f"{ATTEMPT}/retry", AskConsumer.as_asgi()),
]
SOCKETS = [
    path("ws/customer/consultations/<uuid:id>", EventSocket.as_asgi()),
    path("ws/staff", PanelSocket.as_asgi()),
    path("ws/staff/sessions/<uuid:id>", StaffEventSocket.as_asgi()),
]


async def _refuse_socket(scope: Any, receive: Any, send: Any) -> None:
    await send({"type": "websocket.close"})


def build_application() -> BehindProxies:
    get_resolver().url_patterns  # noqa: B018 (imports every view now, not in the first request)
    routes = {
        "http": URLRouter([*STREAMS, re_path("", Views())]),  # type: ignore[arg-type]
        "websocket": URLRouter([*SOCKETS, re_path("", _refuse_socket)]),  # type: ignore[arg-type]
    }
    return BehindProxies(ProtocolTypeRouter(routes))

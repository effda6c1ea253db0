"""What a customer and an agent do to a running demo."""

from tests.support.live import Caller, LiveCustomer

NO_ENCODER = {"BATON_ENCODER_MODEL": "off"}
COMPLAINT = "订单MT-20260503-001少送了一份花蛤，太过分了 \\N\t🦪"


def complain(stack):
    customer = LiveCustomer(stack.url, "demo")
    return customer.ask_without_stream(COMPLAINT), customer.headers


def takeover_view(stack, agent, done):
    staff = Caller(stack.url, agent["api_token"])
    return staff.call("GET", f"sessions/{done['conversation_id']}").json()

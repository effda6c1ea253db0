"""What a customer and an agent do to a running demo."""

import requests

NO_ENCODER = {"BATON_ENCODER_MODEL": "off"}
COMPLAINT = "订单MT-20260503-001少送了一份花蛤，太过分了 \\N\t🦪"


def complain(stack):
    token = requests.post(f"{stack.url}/api/v1/customer/tokens", json={"tenant": "demo"}).json()
    headers = {"Authorization": f"Bearer {token['token']}", "Accept": "application/json"}
    done = requests.post(f"{stack.url}/api/v1/ask", json={"question": COMPLAINT}, headers=headers)
    return done.json(), headers


def takeover_view(stack, agent, done):
    return requests.get(
        f"{stack.url}/api/v1/sessions/{done['conversation_id']}",
        headers={"Authorization": f"Bearer {agent['api_token']}"},
    ).json()

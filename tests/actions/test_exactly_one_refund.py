"""A real server and worker, against the example order system."""

from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.support.stack import wait_until


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [future.result() for future in [pool.submit(call) for call in calls]]


def outcomes(answers):
    return sorted(answer.json().get("code", "ok") for answer in answers)


class Refund:
    """A lead's sheet on a new customer's complaint."""

    def __init__(self, desk, amount="22"):
        self.lead, self.customer, order = desk.lead, desk.customer(), desk.system.order
        done = self.customer.ask(f"Order {order} arrived broken. I want a refund.")
        path = f"tickets/{done['handoff']['task_id']}/actions"
        body = {"kind": "refund", "order_number": order, "amount": amount, "grounds": "-"}
        sheet = self.lead.call("POST", path, body).json()
        self.path, self.seen = f"{path}/{sheet['key']}", sheet["to_confirm"]

    def confirm(self, lead=None):
        return (lead or self.lead).call("POST", f"{self.path}/confirm", self.seen)

    def reaches(self, state):
        return wait_until(lambda: self.lead.call("GET", self.path).json()["state"] == state)

    @property
    def times_told(self):
        return self.customer.said_by("system").count("Your refund of $22 has been issued")


@pytest.fixture
def refund(desk):
    return Refund(desk)


def test_a_double_click(refund, desk):
    assert outcomes(at_once(refund.confirm, refund.confirm)) == ["ok", "ok"]
    refund.reaches("done")
    assert (desk.system.refunded, len(desk.system.calls), refund.times_told) == (22, 1, 1)


def test_two_leads_at_once(refund, desk):
    answers = at_once(refund.confirm, lambda: refund.confirm(desk.owner))
    assert outcomes(answers) == ["ALREADY_CONFIRMED", "ok"]
    refund.reaches("done")
    assert (desk.system.refunded, len(desk.system.calls), refund.times_told) == (22, 1, 1)


def test_sheets_on_four_tickets_of_one_order_at_once(desk):
    refunds = [Refund(desk, "60") for _ in range(4)]
    answers = at_once(*(refund.confirm for refund in refunds))
    assert outcomes(answers) == ["MORE_THAN_PAID"] * 3 + ["ok"]
    next(r for r, answer in zip(refunds, answers, strict=True) if answer.ok).reaches("done")
    assert (desk.system.refunded, len(desk.system.calls)) == (60, 1)


def test_a_lost_response(refund, desk):
    desk.system.faults = ["lose"]
    refund.confirm()
    refund.reaches("unknown")
    assert refund.times_told == 0
    refund.reaches("done")
    assert (desk.system.refunded, len(desk.system.received), refund.times_told) == (22, 1, 1)


def test_a_shop_that_accepts_and_calls_back(refund, desk):
    desk.system.delay = 1
    refund.confirm()
    refund.reaches("done")
    assert (desk.system.refunded, len(desk.system.calls), refund.times_told) == (22, 1, 1)


def test_a_worker_killed_mid_call(refund, desk):
    desk.system.faults = ["hold"]
    refund.confirm()
    wait_until(lambda: desk.system.refunded)
    children = psutil.Process(desk.stack.process.pid).children()
    next(child for child in children if child.cmdline()[-1] == "worker").kill()
    assert refund.times_told == 0

    refund.reaches("done")
    assert (desk.system.refunded, len(desk.system.received), refund.times_told) == (22, 1, 1)

import pytest


@pytest.fixture(autouse=True)
def refund_faq(request):
    if "shop" in request.fixturenames:
        shop = request.getfixturevalue("shop")
        shop.faq("refund-time", "退款多久到账？", "退款会在 3 个工作日内原路退回。")


@pytest.fixture
def waiting(visitor):
    """A customer whose complaint has been handed off."""
    visitor.ticket = visitor.say("少送了一份花蛤，太过分了")["handoff"]["task_id"]
    return visitor


@pytest.fixture
def held(waiting, ana):
    ana.act(waiting, "claim")
    return waiting

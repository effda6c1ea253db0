import pytest
from playwright.sync_api import expect

from tests.support.browsing import page_faults

LOOKS = {
    "laptop, light": {},
    "phone, dark": {"viewport": {"width": 390, "height": 844}, "color_scheme": "dark"},
}


@pytest.mark.parametrize("look", LOOKS)
def test_every_page_passes_axe_and_fits_the_width(stack, log_in, customer_saying, look):
    said = ("退款多久到账", "订单MT-20260503-002送错了，我要投诉")
    panel = log_in(*stack.demo_login, **LOOKS[look])
    panel.open(customer_saying(*said, tenant="demo"))
    ticket = panel.page.locator("#links a").get_attribute("href")
    faults = {"summary": page_faults(panel.page)}

    panel.send("您好")
    expect(panel.said_by("agent")).to_have_count(1)
    faults["conversation"] = page_faults(panel.page)
    panel.button("解决").click()
    expect(panel.sheet).to_be_visible()
    faults["sheet"] = page_faults(panel.page)

    lists = ["/admin/?queue=all", "/admin/tickets", "/admin/orders", "/admin/replies"]
    for path in [*lists, ticket, "/admin/orders/MT-20260503-001", "/admin/replies/new"]:
        panel.visit(path)
        faults[path] = page_faults(panel.page)
    for path in ("/admin/login", "/admin/tickets/T-1"):
        panel.page.goto(stack.url + path)
        faults[path] = page_faults(panel.page)

    assert {page: found for page, found in faults.items() if found} == {}

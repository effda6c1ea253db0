"""A shop on a real `baton serve`, with its staff and its order system."""

from tests.support.browsing import submit_login
from tests.support.live import Caller, LiveCustomer

SET_ORDER_SYSTEM = """
from tenants.models import Tenant
shop = Tenant.objects.get()
shop.order_system_url, shop.order_system_secret = {url!r}, {secret!r}
shop.save()
"""


class Desk:
    def __init__(self, stack, system, secret):
        self.stack, self.system = stack, system
        self.logins = {"owner": stack.create_tenant("shop", language="en")}
        for role in ("lead", "agent"):
            self.logins[role] = stack.add_staff("shop", f"{role}@shop.example", role)
        self.owner = Caller(stack.url, self.logins["owner"]["api_token"])
        self.lead = Caller(stack.url, self.logins["lead"]["api_token"])
        stack.run("shell", "-c", SET_ORDER_SYSTEM.format(url=system.url, secret=secret))

    def customer(self):
        return LiveCustomer(self.stack.url, "shop")

    def open(self, page, role, path):
        page.goto(self.stack.url + path)
        submit_login(page, self.logins[role]["email"], self.logins[role]["password"])
        page.wait_for_url(self.stack.url + path)
        return page

"""What tests do on any page in a real browser."""

from axe_playwright_python.sync_playwright import Axe


def submit_login(page, email, password):
    page.fill("[name=username]", email)
    page.fill("[name=password]", password)
    page.keyboard.press("Enter")


def axe_faults(page, within=None):
    violations = Axe().run(page, within).response["violations"]
    return [(fault["id"], node["html"]) for fault in violations for node in fault["nodes"]]


def page_faults(page):
    """What axe finds, and a page that is wider than the screen."""
    overflows = page.evaluate(
        "[document.documentElement, document.querySelector('main')]"
        ".some((box) => box.scrollWidth > box.clientWidth)"
    )
    return axe_faults(page) + (["wider than the screen"] if overflows else [])

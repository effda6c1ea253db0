"""The panel as an agent uses it."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

expect.set_options(timeout=20_000)

# Headless Chromium has no loudspeaker, so the notes that the page plays are counted instead.
COUNT_NOTES = """
window.notesPlayed = 0;
OscillatorNode.prototype.start = () => window.notesPlayed++;
OscillatorNode.prototype.stop = () => {};
"""


class Panel:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.entries = page.locator("#queue-list .entry")
        self.box = page.locator("#reply")
        self.state = page.locator("#state")
        self.sheet = page.locator("#sheet")
        self.offline = page.locator("#offline")
        page.add_init_script(COUNT_NOTES)

    def log_in(self, email, password):
        self.page.goto(f"{self.url}/admin/login")
        self.page.locator("[name=username]").fill(email)
        self.page.locator("[name=password]").fill(password)
        with self.page.expect_response("**/admin/pulse"):
            self.page.keyboard.press("Enter")

    def visit(self, path):
        """Returns once the page is live: it takes its first pulse when its socket is ready."""
        with self.page.expect_response("**/admin/pulse"):
            self.page.goto(self.url + path)

    def open(self, customer):
        self.visit(f"/admin/conversations/{customer.conversation_id}")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def said_by(self, role):
        return self.page.locator(f"#events .from-{role} .verbatim")

    def claim(self):
        self.page.locator("#claim").click()
        expect(self.page.locator("#claim")).to_have_count(0)

    def send(self, text):
        self.box.fill(text)
        self.box.press("Enter")
        expect(self.box).to_have_value("")

    def has_rung(self):
        return self.page.evaluate("notesPlayed") > 0

    def faults(self):
        """What axe finds, and a page that is wider than the screen."""
        violations = Axe().run(self.page).response["violations"]
        found = [(v["id"], node["html"]) for v in violations for node in v["nodes"]]
        overflow = self.page.locator("main").evaluate("main => main.scrollWidth - main.clientWidth")
        return found + (["scrolls sideways"] if overflow else [])

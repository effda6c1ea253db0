"""The panel as an agent uses it."""

from playwright.sync_api import expect

from tests.support.browsing import submit_login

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
        with self.page.expect_response("**/admin/pulse"):
            submit_login(self.page, email, password)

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

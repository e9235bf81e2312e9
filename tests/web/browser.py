"""Chromium under Playwright, with a context of its own for each device."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.web.chromium import CHROMIUM, QUIET_FLAGS

SIZES = {"phone": (390, 844), "laptop": (1366, 768), "projector": (1920, 1080)}
expect.set_options(timeout=30_000)


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[*QUIET_FLAGS, *flags])
        yield browser
        browser.close()


class Device:
    """One person's screen, worked as they would work it."""

    def __init__(self, browser, size="laptop", **options):
        width, height = SIZES[size]
        options = {"reduced_motion": "reduce", "has_touch": size == "phone", **options}
        self.context = browser.new_context(viewport={"width": width, "height": height}, **options)
        self.page = self.context.new_page()
        self.faults, self.requests, self.frames = [], [], []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._note)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._received))

    def _received(self, frame):
        self.frames.append(frame)

    def _note(self, message):
        if "Content Security Policy" in message.text or "Trusted" in message.text:
            self.faults.append(message.text)

    def open(self, address):
        self.page.goto(address)
        return self

    def join(self, server, name):
        self.open(f"{server.origin}/?code={server.code}")
        self.page.locator("[name=name]").fill(name)
        self.press("Join")
        self.hears(f"You are playing as {name}")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def cell(self, name):
        return self.page.locator(f'[data-cell="{ord(name[0]) - 65},{int(name[1:]) - 1}"]')

    def type(self, line):
        field = self.page.get_by_label("Say a move")
        field.fill(line)
        field.press("Enter")

    def say(self, *lines):
        for line in lines:
            said = self.page.locator(".said").count()
            self.type(line)
            expect(self.page.locator(".said")).to_have_count(said + 1)

    def hears(self, words):
        expect(self.page.locator(".reply", has_text=words).last).to_be_attached()

    def sees(self, words):
        expect(self.page.get_by_text(words).first).to_be_visible()

    def stands(self, piece, cell):
        expect(self.cell(cell)).to_contain_text(f"{cell}, {piece}")

    def replies(self):
        return [text.strip() for text in self.page.locator(".reply").all_text_contents()]

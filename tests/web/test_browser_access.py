"""axe on every view, a narrow window, and a game won by ear."""

import pytest

from tests.web.server import Server
from tests.web.tour import tour

pytestmark = pytest.mark.slow

AXE = """async (rules) => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const found = await axe.run({ runOnly: rules ?? tags, resultTypes: ["violations"] });
  return found.violations.flatMap((each) => each.nodes.map((node) => `${each.id}: ${node.target}`));
}"""
TOO_WIDE = """() => [...document.querySelectorAll("html, main, dialog[open]")]
  .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.tagName)"""
SETTLED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
AT_400_PER_CENT = {"width": 320, "height": 256}


def test_axe_finds_nothing_in_any_view_and_each_fits_320_pixels(browser, tool):
    axe, found, views = tool("axe-core/axe.min.js"), [], []
    for view, device in tour(browser):
        page, usual = device.page, device.page.viewport_size
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe)
        page.evaluate(SETTLED)
        faults = page.evaluate(AXE)
        page.emulate_media(color_scheme="dark")
        page.evaluate(SETTLED)
        faults += page.evaluate(AXE, ["color-contrast"])
        page.emulate_media(color_scheme="light")
        page.set_viewport_size(AT_400_PER_CENT)
        faults += page.evaluate(TOO_WIDE)
        page.set_viewport_size(usual)
        found += [f"{view}: {fault}" for fault in faults]
        views.append(view)
        if view == "start":  # once, to show that axe can fail
            page.evaluate("document.querySelector('main').append(document.createElement('button'))")
            assert any("button-name" in fault for fault in page.evaluate(AXE, ["button-name"]))
    assert found == []
    assert len(views) >= 23


class Listener:
    """Real keys go to the page, and a virtual screen reader says what it would."""

    def __init__(self, page, source):
        self.page = page
        page.route(
            "**/reader.js", lambda route: route.fulfill(body=source, content_type="text/javascript")
        )
        page.evaluate("""async () => {
          window.reader = (await import("/reader.js")).virtual;
          await reader.start({ container: document.body });
        }""")

    def spoken(self):
        return self.page.evaluate("reader.spokenPhraseLog()")

    def press(self, key, words):
        """Presses a key, and waits to hear these words."""
        before = len(self.spoken())
        self.page.keyboard.press(key)
        for _ in range(600):
            if any(words in phrase for phrase in self.spoken()[before:]):
                return
            self.page.wait_for_timeout(25)
        raise AssertionError(f"{key} gave {self.spoken()[before:]}, and not {words}")

    def tab_to(self, words):
        for _ in range(20):
            self.press("Tab", "")
            if words in self.spoken()[-1]:
                return
        raise AssertionError(f"Tab never reached {words}: {self.spoken()}")


def test_a_screen_reader_wins_the_printed_puzzle_by_keyboard_and_hears_each_reply_once(
    device, tool
):
    source, host = tool("@guidepup/virtual-screen-reader/lib/esm/index.browser.js"), device()
    with Server() as server:
        host.open(server.address).sees("What shall we play?")
        earlier, user = len(host.replies()), Listener(host.page, source)
        user.tab_to("Stop route lesson")
        user.press("Enter", "Teams")
        user.press("Enter", "The aim is for the runner to stop on C5")
        user.tab_to("A1, runner")
        user.press("ArrowRight", "B1")
        user.press("t", "C5, target")
        user.press("b", "C3, blocker")
        user.press("Shift+ArrowUp", "Blocker went up to C1")
        user.press("Shift+ArrowUp", "Nothing moved")
        user.press("Shift+ArrowUp", "Nothing moved")  # the same words again
        user.press("Shift+ArrowLeft", "to B1")
        user.press("r", "A1, runner")
        host.page.keyboard.press("Enter")
        user.press("ArrowDown", "to A5")
        user.press("ArrowRight", "to E5")
        user.press("Escape", "E5, runner")
        user.press("Control+/", "Say a move")
        host.page.keyboard.type("blocker down")
        user.press("Enter", "to B5")
        host.page.keyboard.type("runner left")
        user.press("Enter", "6 moves")
        host.sees("Solved in 6 moves!")
        announced = [
            each.partition(": ")[2].strip() for each in user.spoken() if each.startswith("polite")
        ]
        # The player's own lines are aria-hidden, which this reader overlooks in a live region.
        own = host.page.locator(".said[aria-hidden=true]").all_text_contents()
        announced = [each for each in announced if each not in own]
        assert announced == host.replies()[earlier:]
        assert len(announced) == 9

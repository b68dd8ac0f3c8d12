"""A phone-sized browser page, used as a guest would use it."""

import os
from pathlib import Path

from appliance.phones.host_requests import HostQuestion
from appliance.table.step import GUARD
from appliance.units import SECOND
from tests.phones.handsets import consent, play_pattern
from tests.phones.live import PATIENCE_SECONDS

SMALL, USUAL, ON_ITS_SIDE = (320, 568), (390, 720), (568, 320)
PICTURES = os.environ.get("PHONE_PICTURES")  # a folder for screenshots

# Chromium's offline mode leaves an open WebSocket working, so the Wi-Fi is cut here instead.
# Firefox also runs this in a blank page, which has no storage.
WIFI = """
window.wifi = location.protocol !== "http:" || sessionStorage.wifi !== "off";
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) { wifi ? send.call(this, text) : this.close(); };
"""

# The page times taps by this clock, which moves only when a test says so.
HAND = "window.handMs = 0; performance.now = () => handMs;"

# Whole, on the screen, and with nothing over it or cutting it off.
IS_IN_SIGHT = """element => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const edges = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
  return edges.every((point) => element.contains(document.elementFromPoint(...point)));
}"""
# A tap takes two trips to the box. A slow test may also have made the page reconnect.
CATCH_UP = """() => {
  window.isCaughtUp = false;
  import("./link.js").then(async ({ ask, link }) => {
    const online = () => new Promise((then) => link.addEventListener("online", then));
    for (const _ of [1, 2]) while (!(await ask({ do: "ping" }))) await online();
    isCaughtUp = true;
  });
}"""
IS_TOO_WIDE = """[document.documentElement, document.querySelector("section:not([hidden])")]
  .some((element) => element.scrollWidth > element.clientWidth)"""


class BrowserPhone:
    def __init__(self, browser, party, url=None, size=USUAL):
        self.party, self.errors = party, []
        self.browser_name = browser.browser_type.name
        self.context = browser.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            device_scale_factor=2 if PICTURES else 1,
            is_mobile=self.browser_name == "chromium",
            has_touch=True,
        )
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.context.add_init_script(WIFI + HAND)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.on("console", self._note_complaint)
        self.page.goto(url or party.scanned_url)

    def _note_complaint(self, message):
        if message.type == "error" and "WebSocket" not in message.text:
            self.errors.append(message.text)

    def sees(self, selector):
        self.party.turn_until(self.page.locator(selector).first.is_visible)

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def tap(self, selector):
        target = self.page.locator(selector)
        self.party.turn_until(lambda: target.is_visible() and target.is_enabled())
        self.page.evaluate("handMs += 1000")
        if self.browser_name == "chromium":
            target.tap()
        else:  # a desktop Firefox makes no click of a touch
            target.click()

    def double_tap(self, selector, between):
        """The second half comes once `between` is on the screen."""
        self.sees(f"{selector}:enabled")
        self.page.locator(selector).scroll_into_view_if_needed()
        box = self.page.locator(selector).bounding_box()
        self.tap(selector)
        self.sees(between)
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.catch_up()

    def catch_up(self):
        """Returns once the box has dealt with everything that has been tapped."""
        self.page.evaluate(CATCH_UP)
        self.party.turn_until(lambda: self.page.evaluate("isCaughtUp"))

    def enter(self, selector, text):
        self.sees(selector)
        self.page.fill(selector, text)
        self.page.press(selector, "Enter")

    def switch_wifi(self, *, on):
        self.page.evaluate("on => { wifi = on; sessionStorage.wifi = on ? 'on' : 'off' }", on)

    def picture(self, name):
        assert not self.page.evaluate(IS_TOO_WIDE), name
        if PICTURES and self.browser_name == "chromium":  # in Firefox it breaks the page's CSP
            self.page.evaluate("document.fonts.ready")
            self.page.screenshot(
                path=Path(PICTURES, self.browser_name, f"phone-{name}.png"), caret="initial"
            )

    def fits(self, name, *selectors):
        """At every size, each of these is in sight without scrolling."""
        for width, height in (SMALL, ON_ITS_SIDE, USUAL):
            self.page.set_viewport_size({"width": width, "height": height})
            self.picture(f"{name}-{width}")
            for selector in selectors:
                is_in_sight = self.page.locator(selector).first.evaluate(IS_IN_SIGHT)
                assert is_in_sight, f"{selector} at {width}x{height}"

    def sit(self, seat):
        self.tap(f"#seat-list button:has(.seat-{seat})")
        self.sees("#pattern")
        first, *rest = self.texts("#pattern li")
        play_pattern(self.party, seat, [first])
        self.sees("#pattern .right")
        self.picture("prompt")
        play_pattern(self.party, seat, rest)
        self.sees(f"#you .seat-{seat}")
        return self

    def host(self):
        self.tap("#ask-to-host")
        self.party.turn_until(lambda: self.party.is_at(HostQuestion))
        self.sees(f"#host-number:text-is('{self.party.table.step.number}')")
        self.picture("host-request")
        consent(self.party)
        self.sees("#remote")
        return self

    def use(self, *ids):
        for id_ in ids:
            self.party.until_done_working()
            self.party.settle()
            self.catch_up()
            self.tap(f"[data-control='{id_}']:visible")
            self.catch_up()

    def write(self, *words):
        for word in words:
            self.enter("#word", word)
            self.has_saved(word)

    def has_saved(self, word):
        self.sees(f"#pad-words li:not(.unsent) [aria-label='Remove {word}']")

    def rule(self, selector):
        """Returns once the box has acted on it."""
        party, step = self.party, self.party.table.step
        party.wait(GUARD / SECOND)
        self.tap(selector)
        party.turn_until(lambda: party.table.step is not step)

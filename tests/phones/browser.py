"""Emulated phones in Chromium, by touch. The app runs on while a page is waited for."""

import asyncio
import os
import re
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
import zxingcpp
from playwright.async_api import Error as PageError
from playwright.async_api import TimeoutError as TimedOut
from playwright.async_api import async_playwright
from PySide6.QtCore import QAbstractEventDispatcher, QCoreApplication, QEventLoop
from PySide6.QtGui import QImage

from tests.host import repaint, settle

FLAGS = [
    "--host-resolver-rules=MAP party.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-quic",
]
SMALL, USUAL, ON_ITS_SIDE = (320, 568), (390, 664), (568, 320)
PATIENCE_MS = 20_000
AWAIT_A_CLICK = """() => {
    window.wasClicked = false;
    const note = (event) => { window.wasClicked = Boolean(event.target.closest("button")); };
    addEventListener("click", note, { capture: true, once: true });
}"""
HAS_TEXTS = r"""(texts) => {
    const plain = (text) => text.replace(/[\u200b\u00ad]/g, "").replace(/\s+/g, " ").trim();
    return texts.every((text) => plain(document.body?.textContent ?? "").includes(plain(text)));
}"""
SKIP = "(ms) => { const now = performance.now.bind(performance); performance.now = () => now() + ms; }"
# As for one who has waited for it to go
LIFT_THE_SHIELD = "() => { document.querySelector('.shield')?.setAttribute('hidden', ''); }"
# What is wrong with the page's layout, if anything.
FAULTS = """() => {
    const faults = [], root = document.documentElement;
    for (const one of [root, ...document.querySelectorAll("main, section, nav")])
        if (one.scrollWidth > one.clientWidth + 1) faults.push(`${one.tagName} scrolls sideways`);
    const isLong = document.querySelectorAll(".answers button:not(.tile)").length > 12
        || document.querySelector(".hand");
    for (const one of document.querySelectorAll("button, input:not([hidden])")) {
        const box = one.getBoundingClientRect(), name = one.innerText || one.ariaLabel;
        const room = (one.closest(".answers") ?? document.body).getBoundingClientRect();
        if (Math.min(box.width, box.height) < 47.9) faults.push(`${name} is small`);
        if (box.right > innerWidth + 1 || box.left < -1) faults.push(`${name} is cut off`);
        const isHidden = box.top < room.top - 1 || box.bottom > Math.min(room.bottom, innerHeight) + 1;
        if (isHidden && !(isLong && one.closest(".answers"))) faults.push(`${name} needs scrolling`);
    }
    for (const one of document.querySelectorAll(".question :is(h1, .slip)"))
        if (one.getBoundingClientRect().bottom > one.parentElement.getBoundingClientRect().bottom + 1)
            faults.push(`${one.innerText} needs scrolling`);
    for (const one of document.querySelectorAll("footer button > span > span"))
        if (one.scrollHeight > one.clientHeight + 4) faults.push(`${one.innerText} is cut short`);
    const grid = document.querySelector(".grid")?.getBoundingClientRect();
    if (grid && Math.min(grid.left, innerWidth - grid.right, innerHeight - grid.bottom) < 29.9)
        faults.push("the grid is at an edge, where a drag means Back");
    return faults;
}"""
# As on iOS: the window keeps its size, and the part that is seen is short and has moved down.
RAISE_THE_KEYBOARD = """(height) => {
    Object.defineProperties(visualViewport, {
        height: { value: height, configurable: true },
        offsetTop: { value: 40, configurable: true },
    });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].flatMap((one) => {
    const box = one.getBoundingClientRect(), { offsetTop, height } = visualViewport;
    const isAt = (y) => one.contains(document.elementFromPoint(box.x + box.width / 2, y));
    const isBetween = box.top >= offsetTop && box.bottom <= offsetTop + height;
    return isBetween && isAt(box.top + 3) && isAt(box.bottom - 3) ? [] : [one.outerHTML];
})"""
# The window, and the height that a keyboard leaves of it
UPRIGHT, SIDEWAYS = ((360, 640), 290), ((740, 360), 130)


def out_of_sight(phone, shape, selector):
    phone.resize(shape[0]).evaluate(RAISE_THE_KEYBOARD, shape[1])
    assert phone.evaluate("(selector) => document.querySelectorAll(selector).length", selector)
    return phone.evaluate(OUT_OF_SIGHT, selector)


def needs(*programs):
    """The path of the first of them that is installed."""
    found = next(filter(None, map(shutil.which, programs)), None)
    if not found:
        # Only on Linux does run.py install the browsers.
        assert not (os.environ.get("CI") and sys.platform == "linux"), f"{programs[0]} is missing"
        pytest.skip(f"The phones' page is not tested, since {programs[0]} is not installed.")
    return found


def scanned(widget):
    """The link in the QR code that it shows."""
    repaint(widget)
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    (code,) = zxingcpp.read_barcodes(image)
    return code.text


class Chromium:
    def __init__(self):
        program = needs("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
        self._loop, self._thread, self.phones = asyncio.new_event_loop(), ThreadPoolExecutor(1), []
        asyncio.set_event_loop(self._loop)  # for what Playwright starts between runs, such as listening
        self._playwright = self.run(async_playwright().start())
        self.browser = self.run(self._playwright.chromium.launch(executable_path=program, args=FLAGS))

    def run(self, work):
        """In another thread, while this one sleeps until the app has something to do."""
        events, task = (
            QAbstractEventDispatcher.instance(),
            self._thread.submit(self._loop.run_until_complete, work),
        )
        task.add_done_callback(lambda _: events.wakeUp())
        while not task.done():
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        settle()
        return task.result()

    def phone(self, link, locale="en-GB", size=USUAL, *, beside=None, **options):
        """`beside` is a phone on which this is one more tab."""
        viewport = dict(zip(("width", "height"), size, strict=True))
        options |= {"viewport": viewport, "is_mobile": True, "has_touch": True, "locale": locale}
        context = beside.page.context if beside else self.run(self.browser.new_context(**options))
        self.phones.append(phone := Phone(self.run, self.run(context.new_page())))
        self.run(phone.page.goto(link))
        return phone

    def put_phones_away(self):
        phones, self.phones = self.phones, []
        for context in self.browser.contexts:
            self.run(context.close())
        assert [error for phone in phones for error in phone.errors] == []

    def close(self):
        self.run(self.browser.close())
        self.run(self._playwright.stop())
        asyncio.set_event_loop(None)
        self._thread.shutdown()
        self._loop.close()


class AnyPhone:
    """What is the same in each browser."""

    def sees(self, *texts):
        self.until(HAS_TEXTS, texts)
        return self

    def no_longer_sees(self, text):
        self.until(f"(texts) => !({HAS_TEXTS})(texts)", [text])
        return self

    @property
    def typed(self):
        return self.until("() => [...document.querySelectorAll('form input')].map((one) => one.value)")[0]

    def type(self, text, send="Send"):
        return self.fill(text).tap(send)

    def layout_faults(self, size):
        return self.resize(size).evaluate(FAULTS)


class Phone(AnyPhone):
    def __init__(self, run, page):
        self.run, self.page, self.errors = run, page, []
        self._devtools = None
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))

    def evaluate(self, function, argument=None):
        return self.run(self.page.evaluate(function, argument))

    def until(self, function, argument=None):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while True:
            with suppress(PageError):  # between two documents
                if found := self.evaluate(function, argument):
                    return found
            assert time.monotonic() < deadline, f"{function} {argument} in: {self.text}"
            self.run(asyncio.sleep(0.03))

    def skip(self, seconds):
        """Moves the page's clock on, but not its timers."""
        self.evaluate(SKIP, 1000 * seconds)
        return self

    def cut_off(self, is_offline=True):
        self.run(self.page.context.set_offline(is_offline))
        return self

    def reload(self):
        self.run(self.page.reload())
        return self

    def press_back(self):
        """As the phone's button does, which skips what a page has added to the history unasked."""
        for kind in ("mousePressed", "mouseReleased"):
            self.command("Input.dispatchMouseEvent", type=kind, button="back", x=1, y=1)
        return self

    def command(self, name, **fields):
        self._devtools = self._devtools or self.run(self.page.context.new_cdp_session(self.page))
        return self.run(self._devtools.send(name, fields))

    def button(self, label):
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(label)}")).last

    def answered(self, act):
        def is_the_answer(response):
            return response.url.endswith("/tap") and response.status != 409  # or the page seals it anew

        async def until_answered():
            async with self.page.expect_response(is_the_answer):
                await act

        self.run(until_answered())
        return self

    def tap(self, *labels):
        """All but the last open a sheet."""
        self.open(*labels[:-1])
        return self.answered(self._until_sent(self.button(labels[-1])))

    async def _until_sent(self, button):
        """The page ignores a tap that lands just as its question changes, and a player would tap again."""
        await self.page.evaluate(LIFT_THE_SHIELD)
        for _ in range(3):
            with suppress(TimedOut):
                async with self.page.expect_request("**/tap", timeout=5000):
                    await button.tap()
                return
        raise TimedOut(f"{button} sent nothing")

    def open(self, *labels):
        """As in `tap`, one that the page ignores is made again."""
        for label in labels:
            self.evaluate(LIFT_THE_SHIELD)
            for _ in range(3):
                self.run(self.page.evaluate(AWAIT_A_CLICK))
                self.run(self.button(label).tap())
                with suppress(TimedOut):
                    self.run(self.page.wait_for_function("() => window.wasClicked", timeout=3000))
                    break
        return self

    def pick(self, selector, nth=0):
        return self.answered(self._until_sent(self.page.locator(selector).nth(nth)))

    def fill(self, text):
        self.run(self.page.get_by_role("textbox").fill(text))
        return self

    def photograph(self, label, picture, kind="image/jpeg"):
        """Returns once it is chosen, which may be before it is sent."""

        async def choose():
            async with self.page.expect_file_chooser() as opening:
                await self.button(label).tap()
            await (await opening.value).set_files({"name": "photo", "mimeType": kind, "buffer": picture})

        self.run(choose())
        return self

    @property
    def text(self):
        return self.run(self.page.locator("body").inner_text())

    def middle_of(self, locator):
        box = self.run(locator.bounding_box())
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch(self, kind, *targets):
        self.command("Input.dispatchTouchEvent", type=kind, touchPoints=list(map(self.middle_of, targets)))
        return self

    def hold(self, label):
        return self.touch("touchStart", self.button(label))

    def let_go(self):
        return self.touch("touchEnd")

    def drag(self, *places):
        for at, place in enumerate(places):
            self.touch("touchMove" if at else "touchStart", self.page.locator(".tile").nth(place))
        return self.touch("touchEnd")

    def tap_tiles(self, *places):
        for place in places:
            self.run(self.page.locator(".tile").nth(place).tap())
        return self

    def resize(self, size):
        self.run(self.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True))))
        self.run(self.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))"))
        return self

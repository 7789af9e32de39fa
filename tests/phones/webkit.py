"""Phones in Safari's engine, through WebKitGTK's own WebDriver, by mouse. They act as those in browser.py."""

import http.client
import json
import os
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlsplit

from tests.host import settle
from tests.phones.browser import AWAIT_A_CLICK, LIFT_THE_SHIELD, PATIENCE_MS, USUAL, AnyPhone, needs
from tests.phones.evening import free_port

# Or the toolbar makes the window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border-width: 0; }"
WATCH = """() => {
    const plain = fetch;
    Object.assign(window, { errors: [], answers: 0 });
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
    window.fetch = async (path, options) => {
        const response = await plain(path, options);
        if (path === "/tap" && response.status !== 409) answers++;
        return response;
    };
}"""
# The middle of a button, by its label, or of what a selector finds, once it can be pressed.
PLACE = """([label, selector, nth]) => {
    const isCalled = (one) => one.textContent.trim().startsWith(label);
    const all = [...document.querySelectorAll(selector)];
    const found = label ? all.findLast(isCalled) : all[nth];
    if (!found || found.disabled) return null;
    found.scrollIntoView({ block: "nearest" });
    const box = found.getBoundingClientRect();
    const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    return found.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}"""
DOWN, UP = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))


def waited_for(condition, what, seconds=PATIENCE_MS / 1000):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(what)
        settle()
        time.sleep(0.02)
    return found


class WebKit:
    def __init__(self, folder):
        self._command = [needs("xvfb-run"), "-a", needs("WebKitWebDriver"), "--host=127.0.0.1"]
        self._folder, self._drivers, self.phones = folder, [], []
        (folder / ".config/gtk-3.0").mkdir(parents=True)
        (folder / ".config/gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)

    def phone(self, link, locale=None, size=USUAL, *, is_advised=True):
        """A browser of its own, in the laptop's language. The app is its proxy, so it is found by name."""
        port = free_port()
        own = {"HOME": str(self._folder), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}
        own |= {"PATH": os.environ["PATH"], "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        command = [*self._command, f"--port={port}"]
        self._drivers.append(subprocess.Popen(command, env=own, start_new_session=True))
        phone = Phone(port, f"127.0.0.1:{urlsplit(link).port}", self._folder)
        phone.resize(size)
        if is_advised:
            phone.go(link.partition("#")[0] + "art/partytable.svg")
            phone.evaluate("() => localStorage.setItem('advised', 'yes')")
        self.phones.append(phone.go(link))
        return phone

    def close(self):
        try:
            assert [
                error for phone in self.phones for error in phone.evaluate("() => window.errors ?? []")
            ] == []
        finally:
            for driver in self._drivers:
                os.killpg(driver.pid, signal.SIGTERM)
                driver.wait()


class Phone(AnyPhone):
    def __init__(self, port, proxy, folder):
        def is_listening():
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                return True

        self._port, self._folder, self._session = port, folder, "/session"
        waited_for(is_listening, "WebKitWebDriver")
        wanted = {"alwaysMatch": {"proxy": {"proxyType": "manual", "httpProxy": proxy}}}
        self._session += "/" + self._send("", capabilities=wanted)["sessionId"]

    def _send(self, path, **fields):
        """The app runs on meanwhile."""

        def exchange():
            connection = http.client.HTTPConnection("127.0.0.1", self._port, timeout=60)
            connection.request("POST", self._session + path, json.dumps(fields))
            response = connection.getresponse()
            assert response.status == 200, response.read()
            return json.load(response)["value"]

        with ThreadPoolExecutor() as pool:
            answer = pool.submit(exchange)
            while not answer.done():
                settle()
                time.sleep(0.004)
        return answer.result()

    def evaluate(self, function, argument=None):
        return self._send("/execute/sync", script=f"return ({function})(arguments[0])", args=[argument])

    def until(self, function, argument=None):
        try:
            return waited_for(lambda: self.evaluate(function, argument), f"{function} {argument}")
        except TimeoutError as error:
            error.add_note(self.text)
            raise

    def go(self, link):
        self._send("/url", url=link)
        self.evaluate(WATCH)
        return self

    def reload(self):
        self._send("/refresh")
        self.evaluate(WATCH)
        return self

    def press_back(self):
        self._send("/back")
        return self

    def _move(self, *actions):
        self._send("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])
        return self

    def _to(self, label="", selector="button", nth=0):
        return {"type": "pointerMove", **self.until(PLACE, [label, selector, nth])}

    def _click(self, *target):
        """The page ignores a click that lands just as its question changes, and a player would try again."""
        for _ in range(3):
            self.evaluate(AWAIT_A_CLICK)
            self._move(self._to(*target), DOWN, UP)
            with suppress(TimeoutError):
                return waited_for(lambda: self.evaluate("() => wasClicked"), target, 3)
        raise TimeoutError(target)

    def _answered(self, *target):
        before = self.evaluate("() => answers")
        self._click(*target)
        self.until("(before) => answers > before", before)
        return self

    def open(self, *labels):
        for label in labels:
            self._click(label)
        return self

    def tap(self, *labels):
        return self.open(*labels[:-1])._answered(labels[-1])

    def pick(self, selector, nth=0):
        self.evaluate(LIFT_THE_SHIELD)
        return self._answered("", selector, nth)

    def _keys(self, selector, text):
        (element,) = self.until("(selector) => document.querySelector(selector)", selector).values()
        self._send(f"/element/{element}/value", text=text)
        return self

    def fill(self, text):
        self.until("() => document.querySelector('form input')?.select() ?? document.querySelector('form')")
        return self._keys("form input", text)

    def photograph(self, label, picture):
        (file := self._folder / "photo.jpg").write_bytes(picture)
        return self.open(label)._keys("[type=file]", str(file))

    def hold(self, label):
        return self._move(self._to(label), DOWN)

    def let_go(self):
        return self._move(UP)

    def drag(self, *places):
        first, *rest = (self._to("", ".tile", place) for place in places)
        return self._move(first, DOWN, *rest, UP)

    @property
    def text(self):
        return self.evaluate("() => document.body.innerText")

    def resize(self, size):
        toolbar = self.evaluate("() => outerHeight - innerHeight")
        self._send("/window/rect", width=size[0], height=size[1] + toolbar)
        self.until("([width, height]) => innerWidth === width && innerHeight === height", size)
        self.evaluate("() => document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        return self

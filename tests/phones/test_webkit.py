"""One round in Safari's engine, through WebKitGTK's own WebDriver."""

import http.client
import json
import os
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from tests.phones.browser import FAULTS, needs
from tests.phones.evening import FOUR, SPRAKET, free_port


@pytest.fixture
def webkit(evening, tmp_path):
    """Gives a function that sends the browser a command."""
    port = free_port()
    command = [needs("xvfb-run"), "-a", needs("WebKitWebDriver"), f"--port={port}", "--host=127.0.0.1"]
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}
    environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"

    def post(path, fields):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        connection.request("POST", path, json.dumps(fields))
        return json.load(connection.getresponse())["value"]

    def is_listening():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    def send(path, **fields):
        answer = pool.submit(post, path, fields)
        evening.until(answer.done)
        return answer.result()

    with (
        subprocess.Popen(command, env=environment, start_new_session=True) as driver,
        ThreadPoolExecutor() as pool,
    ):
        try:
            evening.until(is_listening)
            session = send("/session", capabilities={})["sessionId"]
            yield lambda path, **fields: send(f"/session/{session}/{path}", **fields)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def test_a_seat_is_taken_and_a_word_is_dragged(evening, webkit):
    def find(text):
        return webkit("element", using="xpath", value=f"//button[not(@disabled)][.//text()='{text}']")

    def click(text):
        button = next(iter(find(text).values()))
        assert webkit(f"element/{button}/click") is None

    evening.host.start(SPRAKET, FOUR, letters="sv")
    webkit("timeouts", implicit=15_000)
    webkit("url", url=evening.link)
    click("Åsa")
    click("Word Stress")
    find("Start the hourglass")
    evening.lay()
    evening.host.press("Space")
    evening.wait(3)
    first, *rest = ({"type": "pointerMove", "origin": find(letter), "x": 0, "y": 0} for letter in "PIK")
    drag = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
    assert webkit("execute/sync", script=f"return ({FAULTS})()", args=[]) == []
    webkit("actions", actions=[{"type": "pointer", "id": "finger", "actions": drag}])
    evening.until(lambda: evening.host.draft.sheet.lists)
    assert evening.host.draft.sheet.lists == {1: ("pik",)}

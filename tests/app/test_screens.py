"""A laptop and a TV. The offscreen platform cannot unplug one, so the tests call what its signals call."""

import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QRect

from partytable import system
from tests.host import settle


@pytest.fixture
def two(unopened):
    return unopened.open(tv=True)


def fills_its_screen(window):
    if system.current.full_screen_is_a_space:
        return window.geometry().contains(window.screen().availableGeometry())
    return window.isFullScreen()


def test_the_tv_fills_the_second_screen_and_follows_the_active_game(two):
    tv = two.window.screens.tv
    assert (fills_its_screen(tv), tv.geometry()) == (True, QRect(1366, 0, 1920, 1080))
    assert "What shall we play?" in two.texts(tv=True)
    two.set_up("cowardly-bat", ["Åsa", "Bo"])
    assert {"Who is playing?", "Åsa", "Bo"} <= set(two.texts(tv=True))
    two.press("Enter", "1", "Enter")
    assert {two.view.call.text, "Åsa", "Bo"} <= set(two.texts(tv=True)) < set(two.texts())
    two.press("F2")
    assert "In progress" in two.texts(tv=True)


def test_a_pulled_cable_pauses_and_covers_and_the_tv_comes_back(two):
    two.start("varsta-spraket").press("W", "Space")
    two.wait(10)
    tiles = lambda: [text for text in two.texts() if len(text) == 1 and text.isalpha()]  # noqa: E731
    assert len(tiles()) >= 14
    screens = two.window.screens
    screens.lose_screen()
    assert (screens.tv.isVisible(), two.state.sand, tiles()) == (False, "paused", [])
    screens.place_tv()
    settle()
    assert screens.tv.isVisible()
    assert "23" in two.texts(tv=True)


def test_blanking(two):
    two.press("F9")
    picture = two.window.screens.tv.grab().toImage()
    assert {picture.pixelColor(x, 500).name() for x in range(0, 1920, 60)} == {"#000000"}
    two.press("F9")
    assert two.window.screens.tv.scene.isVisible()


def test_the_picker_can_turn_the_tv_off_or_swap_the_screens(two, qtbot):
    screens = two.window.screens
    screens.choose(None)
    assert (screens.tv.isVisible(), two.services.preferences.use_tv) == (False, False)
    screens.choose("laptop")
    qtbot.waitUntil(lambda: screens.tv_name == "laptop")
    assert two.window.screen().name() == "tv"


def test_full_screen_shows_hints_and_leaving_it_finds_the_window(host):
    host.start("cowardly-bat").press("F11")
    assert host.page.window() is host.window.full_screen
    assert fills_its_screen(host.window.full_screen)
    assert ("Out of cards" in host.texts(), host.page.panel.bar.isVisible()) == (True, False)
    host.press("F11", "2", "Enter")
    settle()
    assert (host.window.isVisible(), host.page.window()) == (True, host.window)
    assert (host.page.panel.bar.isVisible(), host.scores) == (True, [1, 0, 1, 1, 1])


PROBE = """
import sys, pathlib
from PySide6.QtWidgets import QApplication
app = QApplication(["partytable", "-platform", "offscreen:configfile=screens.json"])
from tests.host import Host
host = Host(pathlib.Path("home")).open(tv=True)
tv = host.window.screens.tv
print(tv.isVisible() and [*tv.geometry().getRect(), tv.scene.grab().width()])
host.close()
"""


@pytest.mark.parametrize(
    ("tv", "expected"),
    [
        ({"x": -3840, "width": 3840, "height": 2160, "logicalDpi": 192}, "[-3840, 0, 1920, 1080, 3840]"),
        ({"x": 0}, "False"),
    ],
    ids=["to the left and at 200%", "a mirror"],
)
def test_other_arrangements(tmp_path, request, tv, expected):
    plain = {"y": 0, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1, "width": 1920, "height": 1080}
    screens = [plain | {"name": "laptop", "x": 0}, plain | {"name": "tv"} | tv]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    environment = os.environ | {"PYTHONPATH": str(request.config.rootpath)}
    probe = subprocess.run(
        [sys.executable, "-c", PROBE], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert probe.stdout.strip() == expected, probe.stderr

"""What passes between the app and the desktop: the wish to stay awake, and news of a cable."""

from contextlib import contextmanager

import pytest
from PySide6.QtGui import QGuiApplication
from wakepy import keep

from tests.host import settle
from tests.phones.caller import Caller


@pytest.fixture
def desktop(monkeypatch):
    """What it has been asked."""
    asked = []

    @contextmanager
    def presenting(*, on_fail):
        asked.append("hold")
        yield
        asked.append("release")

    monkeypatch.setattr(keep, "presenting", presenting)
    return asked


def test_the_screen_is_held_from_the_start_and_past_a_matchs_end_until_it_is_left_alone(desktop, host, qtbot):
    qtbot.waitUntil(lambda: desktop == ["hold"])
    host.start("cowardly-bat", ["Åsa", "Bo"], rounds=1).press("1", "Enter")
    assert (host.table.phase, desktop) == ("over", ["hold"])
    host.window.awake.start(0)
    qtbot.waitUntil(lambda: desktop == ["hold", "release"])
    host.games.refresh()
    assert not host.window.awake.isActive()
    host.press("F2")
    qtbot.waitUntil(lambda: desktop == ["hold", "release", "hold"])
    host.close()
    qtbot.waitUntil(lambda: desktop == ["hold", "release"] * 2)


@pytest.mark.parametrize("use", ["key", "click", "tap"])
def test_each_use_gives_another_half_hour(host, use):
    host.press("F10", "Esc")
    phone = Caller(host.start("cowardly-bat").window.phones.link)
    host.window.awake.start(60_000)
    {"key": host.press, "click": host.click_scene, "tap": lambda _: phone.tap("Åsa")}[use]("1")
    assert host.window.awake.remainingTime() / 60_000 == pytest.approx(30, abs=1)


def test_the_tv_follows_its_cable_out_and_in(unopened, qapp, qtbot, monkeypatch):
    def tiles():
        return [text for text in host.texts() if len(text) == 1 and text.isalpha()]

    host = unopened.open(tv=True)
    host.start("varsta-spraket").press("W", "Space")
    host.wait(10)
    assert len(tiles()) >= 14
    screens, (laptop, tv) = host.window.screens, qapp.screens()

    # The offscreen platform cannot unplug a screen, so the list of them is stood in for.
    with monkeypatch.context() as unplugged, qtbot.waitSignal(screens.changed):
        unplugged.setattr(QGuiApplication, "screens", lambda: [laptop])
        qapp.screenRemoved.emit(tv)
        assert (screens.tv.isVisible(), host.state.sand, tiles()) == (False, "paused", [])
    assert (screens.tv.isVisible(), host.services.room.has_tv) == (False, False)

    with qtbot.waitSignal(screens.changed):
        qapp.screenAdded.emit(tv)
        assert not screens.tv.isVisible()  # until the changes have settled
    settle()
    assert (screens.tv.isVisible(), screens.tv_name, host.services.room.has_tv) == (True, "tv", True)
    assert {"23", "Paused"} <= set(host.texts(tv=True))

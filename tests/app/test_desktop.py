"""What passes between the app and the desktop: the wish to stay awake, and news of a cable."""

import threading
from contextlib import contextmanager

from PySide6.QtGui import QGuiApplication
from wakepy import keep

from tests.host import settle


def test_the_desktop_is_asked_to_stay_awake_until_the_match_is_left(host, monkeypatch):
    entered, left = threading.Event(), threading.Event()

    @contextmanager
    def presenting(*, on_fail):
        entered.set()
        yield
        left.set()

    monkeypatch.setattr(keep, "presenting", presenting)
    host.start("cowardly-bat")
    assert entered.wait(10)
    assert not left.wait(0.1)
    host.press("O")
    assert left.wait(10)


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

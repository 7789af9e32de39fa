import numpy as np
import pytest
from PySide6.QtTest import QTest

from partytable.app.panel.scene_widget import SceneWidget
from tests.host import settle

PLAY = {
    "darlige-selskab": "2 P 3 2 B T M Esc 1 Backspace",
    "cowardly-bat": "Left Down Backspace Right Left Left Down 2 Enter X",
    "varsta-spraket": "Space D 2 3 Enter W Space Space 1 Enter U 1",
}


def on_screen(window):
    image = window.screen().grabWindow(window.winId()).toImage()
    return np.frombuffer(image.constBits(), np.uint32).copy()


def channels(pixels):
    return np.ascontiguousarray(pixels).view(np.uint8).astype(np.int16).reshape(-1, 4)[:, :3]


@pytest.mark.parametrize("game", PLAY)
def test_repainting_only_what_changed_gives_the_whole_picture(unopened, game):
    host = unopened.open(tv=True).start(game)
    tv = host.window.screens.tv
    for key in PLAY[game].split():
        host.press(key)
        if host.state.sand_runs:
            continue
        pieced = on_screen(tv)
        tv.scene.repaint()
        whole = on_screen(tv)
        assert channels(pieced[::7]).max() > 200
        places = np.flatnonzero(pieced != whole)
        # Clipping shifts the antialiasing a little.
        wrong = places[np.abs(channels(pieced[places]) - channels(whole[places])).max(axis=1) > 24]
        assert [divmod(int(place), 1920) for place in wrong[:5]] == [], key


def test_motion_ends_and_then_nothing_is_repainted(unopened, qtbot, monkeypatch):
    paints, paint = [], SceneWidget.paintEvent
    monkeypatch.setattr(SceneWidget, "paintEvent", lambda *call: (paints.append(1), paint(*call))[1])
    host = unopened.open(motion=True).start("cowardly-bat")
    scene = host.page.panel.scene
    host.press("2", "Enter")
    assert scene.moving
    qtbot.waitUntil(lambda: not scene.moving, timeout=20_000)
    settle()
    paints.clear()
    QTest.qWait(300)
    assert paints == []


def test_with_motion_off_nothing_moves(host):
    host.start("cowardly-bat").press("2", "Enter")
    assert not host.page.panel.scene.moving


def test_a_click_on_a_seat_is_its_key(host):
    host.start("darlige-selskab")
    host.click_text("Dina")
    assert host.scores == [0, 0, 0, 1, 0]

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtTest import QTest

from partytable.app.panel.scene_widget import SceneWidget
from partytable.games.darlige_selskab.no_box.scene import Players, Spread
from partytable.games.darlige_selskab.scene import PointCard
from partytable.scene import motion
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


def stale_pixels(tv):
    """Those that a whole repaint changes. Clipping shifts the antialiasing a little."""
    pieced = on_screen(tv)
    tv.scene.repaint()
    whole = on_screen(tv)
    assert channels(pieced[::7]).max() > 200
    places = np.flatnonzero(pieced != whole)
    wrong = places[np.abs(channels(pieced[places]) - channels(whole[places])).max(axis=1) > 24]
    return [divmod(int(place), 1920) for place in wrong[:5]]


@pytest.mark.parametrize("game", PLAY)
def test_repainting_only_what_changed_gives_the_whole_picture(unopened, game):
    host = unopened.open(tv=True).start(game)
    for key in PLAY[game].split():
        host.press(key)
        assert host.state.sand_runs or stale_pixels(host.window.screens.tv) == [], key


@pytest.fixture
def frames(qtbot, monkeypatch):
    """Stops the motion's clock. Calling it shows a scene's frames at a few moments."""
    clock, painted, paint = SimpleNamespace(perf_counter=lambda: clock.now, now=0), [], SceneWidget.paintEvent
    monkeypatch.setattr(motion, "time", clock)
    monkeypatch.setattr(SceneWidget, "paintEvent", lambda *call: (paint(*call), painted.append(call[0]))[0])

    def frames(scene):
        for seconds in (0.04, 0.12, 0.2, 0.2, 5):
            if scene.moving:
                clock.now += seconds
                painted.clear()
                qtbot.waitUntil(lambda: scene in painted)
                yield seconds

    return frames


@pytest.mark.long
@pytest.mark.parametrize("game", PLAY)
def test_what_moves_is_repainted_wherever_it_goes(unopened, frames, game):
    host = unopened.open(tv=True, motion=True).start(game)
    tv, seen = host.window.screens.tv, 0
    for key in PLAY[game].split():
        host.press(key)
        for moment in () if host.state.sand_runs else frames(tv.scene):
            seen += 1
            assert stale_pixels(tv) == [], (key, moment)
    assert seen > 10


def test_the_answer_cards_move_within_the_bounds_that_they_name(unopened, frames, monkeypatch):
    host = unopened.open(tv=True, motion=True).start("darlige-selskab")
    tv, card, view = host.window.screens.tv, PointCard(1, "Who ate the cake?", 1, "Åsa"), host.view
    stages = (
        Players(card, ((2, False), (3, False))),
        Players(card, ((2, True), (3, False))),
        Spread(card, ("", ""), None),
        Spread(replace(card, text="A damp clown ate it."), ("A damp clown", ""), 0),
    )
    for stage in stages:
        shown = replace(view, stage=stage, track=None)
        monkeypatch.setattr(host.runner.session, "view", lambda who, shown=shown: shown)
        tv.scene.refresh()
        settle()
        stale = [stale_pixels(tv) for _ in frames(tv.scene)]
        assert stale, "nothing moved"
        assert not any(stale), stage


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


def test_a_stage_that_a_scene_has_never_had_comes_in_moving(unopened, frames):
    host = unopened.open(tv=True, motion=True).start("darlige-selskab")
    scene = host.window.screens.tv.scene
    list(frames(scene))
    host.press("Space")
    assert host.view.stage.text and len(list(frames(scene))) > 3


def test_a_splash_does_not_come_again_when_the_next_card_is_put_away(unopened, frames):
    host = unopened.open(tv=True, motion=True).start("darlige-selskab")
    scene, splashes = host.window.screens.tv.scene, []
    for key in ("4", "Space", "Esc"):
        host.press(key, pause=2)
        splashes.append("Dina!" in [one.text for _ in frames(scene) for one in scene.written])
    assert splashes == [True, False, False]


def test_with_motion_off_nothing_moves(host):
    host.start("cowardly-bat").press("2", "Enter")
    assert not host.page.panel.scene.moving


def test_a_click_on_a_seat_is_its_key(host):
    host.start("darlige-selskab")
    host.click_text("Dina")
    assert host.scores == [0, 0, 0, 1, 0]

"""The hourglass, on its own from the start screen."""

import time

import pytest

from partytable.core.hourglass import MIN_SECONDS
from partytable.sound.speaker import Cue

pytestmark = pytest.mark.windowless


@pytest.fixture
def cues(host, monkeypatch):
    heard = []
    monkeypatch.setattr(host.services.speaker, "cue", heard.append)
    return heard


def test_it_runs_in_two_presses_warns_and_ends_in_sight_and_sound(host, cues):
    host.press("H", "Space")
    assert "30" in host.texts()
    host.wait(24.5)
    assert ("6" in host.texts(), cues) == (True, [Cue.GO])
    host.wait(5.5)
    assert "Time!" in host.texts()
    assert cues == [Cue.GO, *[Cue.TICK] * 5, Cue.TIME_UP]


def test_slow_frames_do_not_make_it_drift(host):
    host.press("H", "Space")
    for _ in range(10):
        host.now += 2.9
        host.runner.wake()
    assert host.left == pytest.approx(1)


def test_pause_go_on_and_restart(host):
    host.press("H", "Space")
    host.wait(9.5)
    host.press("Space")
    host.wait(60)
    assert {"20", "Paused"} <= set(host.texts())
    host.press("Space")
    host.wait(5)
    assert "15" in host.texts()
    host.press("H")
    assert "30" in host.texts()


def test_its_length_is_remembered_and_cannot_reach_zero(host):
    host.press("H", *["Down"] * 8)
    assert str(MIN_SECONDS) in host.texts()
    host.press("Up", "Up")
    host.restart().press("H")
    assert "15" in host.texts()


def test_a_stored_length_of_null_gives_the_usual_one_and_the_file_is_kept(unopened, home):
    stored = '{"version": 1, "seconds": null}'
    home.mkdir()
    (home / "settings.json").write_text(stored)
    host = unopened.open()
    host.press("H", "Space")
    assert host.state.sand_runs and "30" in host.texts()
    assert (home / "damaged/settings.json").read_text() == stored


def test_a_closed_lid_pauses_it_with_no_stale_buzzer(host, cues):
    host.press("H", "Space")
    host.wait(10)
    host.now += 600
    host.wait(40)
    assert {"20", "Paused"} <= set(host.texts())
    assert Cue.TIME_UP not in cues


def test_a_lid_that_only_the_wall_clock_notices_pauses_it_and_covers_the_grid(host, cues, monkeypatch):
    def tiles():
        return [text for text in host.texts() if len(text) == 1 and text.isalpha()]

    host.press("G", "Space")
    host.wait(13)
    assert len(tiles()) >= 14
    monkeypatch.setattr(time, "time", lambda before=time.time: before() + 600)
    host.wait(40)
    assert {"20", "Paused"} <= set(host.texts())
    assert tiles() == []
    assert Cue.TIME_UP not in cues


def test_a_restart_finds_it_paused_with_the_same_time_left(host):
    host.start("cowardly-bat").press("T")
    host.choose("Hourglass")
    host.wait(11.5)
    host.press("Space")
    host.restart().press("Space")
    host.wait(50)
    assert {"18", "Paused"} <= set(host.texts())


def test_the_grid_runs_in_two_presses(host):
    host.press("G", "Space")
    assert host.state.sand_runs


@pytest.mark.window
def test_the_bare_hourglass_has_presets_and_shows_minutes(host):
    host.press("H")
    host.click_text("2 min")
    host.press("Space")
    host.wait(55)
    assert "1:05" in host.texts()
    host.wait(6)
    assert "59" in host.texts()

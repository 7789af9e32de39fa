import pytest

from partytable.core.hourglass import Hourglass


@pytest.mark.parametrize(
    ("now", "state", "left"),
    [
        (100, "countdown", 30),
        (103, "running", 30),
        (132.5, "running", 0.5),
        (133, "done", 0),
        (999, "done", 0),
    ],
)
def test_it_runs_to_its_deadline(now, state, left):
    glass = Hourglass().started(100, lead=3)
    assert (glass.state(now), glass.left(now)) == (state, left)


def test_a_pause_keeps_the_time_left():
    paused = Hourglass().started(0).paused(8)
    assert (paused.state(500), paused.left(500)) == ("paused", 22)
    assert paused.started(500).left(502) == 20


def test_a_pause_in_the_countdown_costs_nothing():
    assert Hourglass().started(0, lead=3).paused(1).left(9) == 30


@pytest.mark.parametrize("seconds", [0, -5, 601])
def test_an_impossible_time_cannot_be_set(seconds):
    with pytest.raises(ValueError, match="5 to 600"):
        Hourglass(seconds)

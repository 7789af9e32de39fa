"""Each game from the first start to its winner, by keys alone and within the promised presses."""

from contextlib import contextmanager

import pytest

from tests.cases import short_and_long
from tests.host import NAMES


@contextmanager
def at_most(host, presses):
    before = host.presses
    yield
    assert host.presses - before <= presses


@pytest.fixture
def room(screens, unopened):
    host = unopened.open(tv=screens == "two")
    if screens == "full":
        host.press("F11")
    host.picture = lambda: host.shown(tv=screens == "two")
    return host


def begin(host, game):
    with at_most(host, len(NAMES) + 3):
        host.set_up(game)
        host.press("Enter")
    assert [seat.name for seat in host.table.seats] == list(NAMES)


def assert_won(host, winner, scores):
    assert host.scores == scores
    assert f"{winner} wins!" in host.picture()
    assert host.saved().match.table == host.table
    with at_most(host, 1):
        host.press("Enter")
    assert (host.table.phase, host.scores) == ("playing", [0] * 5)


@short_and_long("screens", "two", "one", "full")
def test_selskab(room):
    begin(room, "darlige-selskab")
    room.press("2", "3", "2")
    room.wait(12)
    room.press("S", "3", "2")
    assert room.scores == [0, 4, 0, 0, 0]
    room.press("1", "P", "2")
    assert room.scores == [2, 3, 0, 0, 0]
    room.press("B", "2")
    assert room.scores == [2, 1, 0, 0, 0]
    room.press("W", "1", "1", "1", "3", "2", "1", pause=2)
    assert_won(room, "Åsa", [6, 2, 1, 0, 0])


@short_and_long("screens", "full", "one", "two")
def test_bat(room):
    begin(room, "cowardly-bat")
    assert "Most points wins" in room.picture()
    room.press("Left", "Down", "Right", "Left", "Down")
    assert "Beasts and Bats score" in room.picture()
    room.press("Space", "Left", "Left", "Right", "Down", "Right")  # from Bo, who started
    room.press("2", "4", "Enter")
    room.press("O")
    assert_won(room, "Åsa", [3, 2, 2, 2, 2])


@short_and_long("screens", "one", "full", "two")
def test_spraket(room):
    begin(room, "varsta-spraket")
    for _ in range(3):
        room.press("D", "2", "3", "Enter")  # Åsa
        room.press("O", "1", "Enter")  # Bo
        room.press("U", "1", "1")  # Cai
        room.press("R", "Space", "1")  # Dina
        if room.table.phase == "playing":
            room.press("E", "N")  # Emil
    assert (room.table.phase, room.scores) == ("final", [15, 6, 0, 3, 0])
    room.press("Space")
    room.wait(33)
    room.press("Enter")
    for words in ("2", "12", ""):
        room.type(words)
    room.press("Enter", "Enter", pause=0.7)  # two too many, while the totals are counted up
    for _ in range(7):
        room.wait(2)
    assert_won(room, "Bo", [17, 18, 0, 3, 0])


def test_again_with_the_same_players_takes_two_presses(host):
    begin(host, "darlige-selskab")
    host.restart()
    with at_most(host, 2):
        host.press("2", "Enter")
    assert host.running.game.id == "cowardly-bat"
    assert [seat.name for seat in host.table.seats] == list(NAMES)

"""The squares with the box's cards, by real keys."""

import pytest

from partytable.core.languages import LANGUAGES
from partytable.sound.speaker import Cue
from tests.games.varsta_spraket.dealing import GAME
from tests.host import CROWD


@pytest.fixture
def table(host):
    return host.start(GAME)


def notes(host):
    return [seat.note for seat in host.view.seats]


def test_a_turn_is_the_square_a_key_for_each_seat_and_enter(table):
    for keys, scores, line in [
        ("D 2 3 Enter", [2, 1, 1, 0, 0], "Police: give Åsa 2, Bo 1 and Cai 1."),
        ("O 5 Enter", [2, 2, 1, 0, 1], "Police: give Bo 1 and Emil 1."),
        ("U 1 3 Enter", [1, 2, 2, 0, 1], "Åsa: give Cai a letter."),
        ("D R", [1, 2, 2, 0, 1], "No letter, so no fine."),
        ("R P", [1, 2, 2, 0, 0], "Emil: put 1 back in the bag."),
        ("E Y", [2, 2, 2, 0, 0], "Police: give Åsa 1."),
        ("U 4 2 Enter", [2, 3, 2, 0, 0], "Police: give Bo 1."),
        ("U 1 N", [2, 3, 2, 0, 0], "is a draw."),
        ("R 5 Enter", [2, 3, 2, 1, 1], "Police: give Dina 1 and Emil 1."),
        ("C", [2, 3, 2, 1, 1], "Emil rests in a corner."),
        ("E N", [2, 3, 2, 1, 1], "Åsa failed the exam."),
        ("O N", [2, 3, 2, 1, 1], "Nobody recognised the occupation that Bo imitated."),
    ]:
        table.press(*keys.split(), pause=2)
        assert (table.scores, line in table.line) == (scores, True), keys
    assert not any(getattr(step.move, "card", None) for step in table.saved().match.steps())


def test_nobody_guesses_on_their_own_turn(table):
    table.press("D", "1", "Enter", "N")
    assert (table.scores, table.table.rounds) == ([0] * 5, 1)


def test_a_deputy_stands_in_when_the_police_is_a_party(host):
    host.start(GAME, police=2)
    host.press("U")
    assert notes(host)[1] == "Police"
    host.press("2")
    assert notes(host)[1:3] == ["15 to go", "Deputy Police"]
    host.press("N", "U", "3")
    assert notes(host)[3] == "Deputy Police"


@pytest.mark.parametrize("seats", [2, 4, 5, 6, 7, 10])
def test_the_deputys_note_is_readable_beside_two_digits(host, seats):
    host.start(GAME, CROWD[:seats], target=30)
    host.make("adjust", seat=2, by=20)
    host.press("E")
    assert notes(host)[1] == "Deputy Police"
    for language in LANGUAGES:
        host.games.set_language(language)
        host.assert_readable(((640, 360), (480, 360)))


def test_the_die_has_six_faces_and_outlives_a_restart(table):
    faces = set()
    for _ in range(40):
        table.press("Space")
        faces.add(table.draft.die)
    assert faces == {1, 2, 3, 4, 5, 6}
    face = table.draft.die
    table.press("Space", pause=0.1)
    table.restart().press("Space")
    assert f"Åsa moves {face} step" in table.shown()


def test_the_hourglass_stops_at_once_when_the_word_is_guessed(table, monkeypatch):
    cues = []
    monkeypatch.setattr(table.services.speaker, "cue", cues.append)
    table.press("R", "Space")
    table.press("3", pause=8)
    table.wait(60)
    assert table.left == pytest.approx(22)
    table.press("Enter")
    table.wait(60)
    assert table.scores == [1, 0, 1, 0, 0]
    assert Cue.POINT in cues and Cue.TIME_UP not in cues


def test_backspace_takes_back_a_seat_and_then_the_square(table):
    table.press("E", "Y", "D", "3", "4", "Backspace")
    assert table.draft.picks == (3,)
    table.press("Backspace", "Backspace")
    assert "Bo, roll the die" in table.shown() and table.scores == [1, 0, 0, 0, 0]


def test_a_double_press_scores_one_turn(table):
    table.press("C")
    table.press("C", pause=0.2)
    assert table.table.rounds == 1

"""The letter grid on the laptop and the TV."""

import pytest
from PySide6.QtGui import QDesktopServices

from partytable.games.letter_grid.state import past
from partytable.play.commands import Who
from tests.host import CROWD, NAMES

GAME, GRID = "letter-grid", "LEMA PÅKÖ RITL YLDA"


@pytest.fixture
def done(host, qtbot):
    def wait():
        qtbot.waitUntil(lambda: not host.runner.jobs, timeout=60_000)
        return host

    return wait


@pytest.fixture
def sand_out(host, done):
    def play(names=NAMES[:3], **options):
        host.start(GAME, names, **{"letters": "sv", "seconds": 5, **options}).press("G")
        host.type(GRID)
        host.press("Space")
        host.wait(9)
        return done()

    return play


def type_lists(host, *lists):
    for seat, words in enumerate(lists, 1):
        host.press("L")
        if host.state.mode.name == "whose_list":
            host.press(str(seat % 10))
        host.type(words)
        host.press("Esc")


def watched(host):
    """Each beat of the reveal, by the clock alone."""
    seen = []
    while host.draft.reveal is not None:
        panel = host.view.stage.beside
        beat = panel.title, panel.word, [seat.score for seat in host.view.seats]
        seen += [beat] * (beat not in seen)
        host.wait(0.5)
    return seen


def test_on_paper_a_round_is_the_sand_and_each_seats_points(host):
    host.set_up(GAME, NAMES[:3])
    host.press("Enter", "Space")
    host.wait(4)
    assert "1:29" in host.texts() and len(host.view.stage.tiles) == 16
    host.wait(90)
    host.press("Enter")
    for points in ("4", "", "7"):
        host.type(points)
    assert (host.scores, host.table.turn, host.view.line.why) == (
        [4, 0, 7],
        2,
        "Best in the round: Cai, with 7 points.",
    )
    assert host.saved().match.table == host.table


def test_the_reveal_goes_through_shared_words_then_each_seats_and_ends_on_the_best(sand_out):
    host = sand_out()
    type_lists(host, "kam kamel pi zoo", "kam köld rik")
    assert "KAMEL" not in host.shown(), "no list is on the TV before the reveal"
    host.press("Enter")
    host.type("1")
    assert host.saved().match.table.scores == {1: 3, 2: 3, 3: 1}, "the score is saved before it is shown"
    assert watched(host) == [
        ("Found by several", "KAM", [1, 1, 0]),
        ("Cai counted on paper", "", [1, 1, 1]),
        ("Only Åsa found", "PI", [2, 1, 1]),
        ("Only Bo found", "RIK", [2, 2, 1]),
        ("Only Bo found", "KÖLD", [2, 3, 1]),
        ("The word of the round", "KAMEL", [3, 3, 1]),
    ]
    assert host.view.track


def test_each_word_is_traced_and_the_last_round_gives_no_winner_away(sand_out):
    host = sand_out(NAMES[:2], rounds=1)
    type_lists(host, "kamel pi", "pi")
    host.press("Enter", "Right")
    assert [step.place for step in host.view.stage.board.trace.path] == [6, 3, 2, 1, 0]
    host.open_panels()
    assert host.window.rounds.list is None and "win" not in host.runner.session.ask(Who(1)).title
    host.press("Enter")
    host.press("Enter", pause=0.5)
    assert "Åsa wins!" in host.texts(), "a second Enter does not start the rematch"


def test_the_reveal_can_be_held_and_survives_a_restart(sand_out):
    host = sand_out(NAMES[:2])
    type_lists(host, "kamel pi rik", "pi")
    host.press("Enter", "Right", "Space")
    host.wait(30)
    host.restart().press("Space")
    assert host.view.stage.beside.word == "RIK"
    host.press("Space")
    assert [word for _, word, _ in watched(host)] == ["RIK", "KAMEL"]


def test_a_word_can_be_struck_in_the_reveal_and_the_round_undone(sand_out):
    host = sand_out(NAMES[:2])
    type_lists(host, "kamel pi", "pi")
    host.press("Enter", "S")
    assert (host.scores, host.view.stage.beside.word) == ([1, 0], "KAMEL")
    host.press("Backspace", "Backspace")
    assert (host.scores, host.draft.sheet.lists[1], host.state.sand) == ([0, 0], ("kamel", "pi"), "done")


def test_a_long_list_is_never_cut_short(host):
    words = [f"w{one}{other}" for one in "abcde" for other in "abcdefg"]
    host.start(GAME, CROWD).make("round", words={"1": words, **{str(n): ["all"] for n in range(2, 11)}})
    shown = set()
    while host.draft.reveal is not None:
        shown |= set(host.texts())
        if host.draft.reveal in (0, 12):
            host.assert_readable()
        host.press("Right")
    assert shown >= {word.upper() for word in words}


def test_shared_words_that_cancel_are_revealed_with_no_points(sand_out):
    host = sand_out(NAMES[:2], shared_words_cancel=True, scoring="length")
    type_lists(host, "kamel pi", "pi")
    host.press("Enter")
    assert [(word, scores) for _, word, scores in watched(host)] == [("PI", [0, 0]), ("KAMEL", [2, 0])]


def test_a_parent_needs_longer_words_and_does_not_cancel_the_childs(sand_out):
    host = sand_out(NAMES[:2], shared_words_cancel=True, shortest_by_seat={"1": 4})
    type_lists(host, "kamel kam", "kam")
    host.press("Enter", "Enter")
    assert host.scores == [1, 1]
    host.press("O", "1", "2", "Esc", pause=2)
    assert host.table.options.shortest_by_seat == {1: 5, 2: 3}


def test_the_police_hears_of_a_likely_compound_before_the_count(host, done):
    host.start(GAME, NAMES[:2], letters="da", seconds=5).press("G")
    host.type("SOLS XLOT XXXX XXXX")
    host.press("Space")
    host.wait(9)
    type_lists(done(), "solstol")
    host.press("Enter")
    assert host.table.rounds == 0 and "likely a compound: SOL + STOL" in host.shown()


def test_every_word_can_be_browsed_by_length_and_by_tile_and_looked_up(sand_out, done, monkeypatch):
    opened = []
    monkeypatch.setattr(
        QDesktopServices, "openUrl", lambda url: opened.append(url.toEncoded().data().decode())
    )
    host = sand_out(NAMES[:2], rounds=1)
    type_lists(host, "köld", "pi")
    host.press("Enter", "Enter")
    host.press("E", pause=2)
    done()
    browsed = []
    while len(browsed) == len(set(browsed)):
        browsed += [entry.text for entry in host.view.stage.beside.entries]
        host.press("Space")
    context = past(host.state, host.runner.session.env)
    assert set(browsed) == {word.shown.upper() for word in context.referee.volunteered(context.tiles(None))}
    host.click_scene("tile 6")
    assert all(entry.text.startswith("K") for entry in host.view.stage.beside.entries)
    host.click_text("✓ KÖLD")
    assert host.view.stage.board.trace.word == "köld"
    host.assert_readable()
    host.click_text("✓ KÖLD ↗")
    assert opened == ["https://svenska.se/?q=k%C3%B6ld"]
    host.press("Esc")
    assert "Everyone shares the victory!" in host.texts()


def test_what_we_missed_keeps_accents(host, done):
    host.start(GAME, NAMES[:2], letters="sv").make("round", points={"1": 1}, grid="ENTRXXNEXXXXXXXX")
    done().press("W")
    done()
    shown = set(host.texts())
    while host.draft.past.missed is not None:
        shown |= set(host.texts())
        host.press("Space")
    assert any(text.startswith("ENTRÉ") for text in shown)


def test_a_grid_of_25_is_dealt_or_typed(host, done):
    host.start(GAME, CROWD, size=5, letters="en")
    done().press("Space")
    host.wait(4)
    assert len(host.view.stage.tiles) == 25
    host.assert_readable()
    host.press("Space", "F", "G")
    host.type("ABCDEFGHIJKLMNOP")
    assert "25 tiles" in host.shown()


def test_a_round_is_corrected_and_keeps_its_words(sand_out):
    host = sand_out(NAMES[:2])
    type_lists(host, "kamel pi", "pi")
    host.press("Enter", "Enter")
    host.press("I", "2", "+", "+", "Enter", pause=2)
    assert (host.scores, host.state.last_play.move.words[2]) == ([2, 3], ("pi",))


def test_no_limit_on_the_rounds_is_remembered_and_the_quick_grid_keeps_its_own_time(host):
    host.set_up(GAME, NAMES[:2])
    host.click_scene(*["rounds ‹"] * 5, "seconds ›")
    host.press("Enter", "T", "M", "Enter")
    assert (host.saved().match.table.options.rounds, host.table.options.seconds) == (None, 105)
    host.press("F2", "G", "Space")
    assert host.left == 30

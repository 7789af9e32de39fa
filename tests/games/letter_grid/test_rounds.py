"""The letter grid's own steps: the reveal, and the time between two rounds."""

from itertools import product
from pathlib import Path

import pytest
from PySide6.QtGui import QDesktopServices

from partytable.catalog import GAMES
from partytable.core.preferences import Preferences
from partytable.play.commands import HOST, TV, Interrupted, Make, Shown, Tick, Who
from tests.host import CROWD, NAMES, assert_readable
from tests.sitting import Sitting, mark_child
from tests.words.round.tables import GRID, Words

GAME = "letter-grid"
pytestmark = pytest.mark.usefixtures("speak")


def revealed(*lists, **options):
    return Words(names=NAMES[: len(lists)], **options).run_out().enter(*lists).press("Enter")


def watched(table):
    """Each beat of the reveal, by the clock alone."""
    seen = []
    while table.state.draft.step == "reveal":
        view = table.session.view(TV)
        panel = view.stage.beside
        beat = (
            panel.title,
            getattr(panel, "word", None) or " ".join(getattr(panel, "words", ())),
            [seat.score for seat in view.seats],
        )
        seen += [beat] * (beat not in seen)
        table.wait(1)
    return seen


@pytest.mark.windowless
def test_on_paper_a_round_is_the_sand_and_each_seats_points(host):
    host.set_up(GAME, NAMES[:3])
    host.press("Enter")
    assert "Starts" not in host.shown() and all("board" not in offer.label for offer in host.offers)
    host.press("Space")
    host.wait(4)
    assert "1:29" in host.texts() and len(host.view.stage.tiles) == 16
    host.wait(90)
    assert "Add up your points." in host.line
    host.press("Space")
    for points in ("4", "", "7"):
        host.type(points)
    assert (host.scores, [seat.note for seat in host.view.seats]) == ([4, 0, 7], ["+4", "", "+7"])
    assert "Cai" not in host.line
    assert host.saved().match.table == host.table


def test_the_reveal_goes_through_shared_words_then_each_seats_and_ends_on_the_best():
    table = Words().run_out().enter("kam kamel pi zoo", "kam köld rik", "1")
    assert "KAMEL" not in "".join(table.texts()), "no list is on the TV before the reveal"
    assert table.press("Enter").scores == [3, 3, 1], "the score is saved before it is shown"
    assert watched(table) == [
        ("Found by several", "KAM", [1, 1, 0]),
        ("Åsa found", "PI", [2, 1, 0]),
        ("Bo found", "KÖLD RIK", [2, 3, 0]),
        ("Cai counted on paper", "", [2, 3, 1]),
        ("Åsa has the word of the round", "KAMEL", [3, 3, 1]),
    ]
    assert table.session.view(TV).track


def test_each_word_is_traced_and_the_last_round_gives_no_winner_away():
    table = revealed("kamel pi", "pi", rounds=1).press("Right")
    assert [step.place for step in table.session.view(TV).stage.board.trace.path] == [6, 3, 2, 1, 0]
    assert "win" not in table.ask(1).title
    assert "Åsa wins!" in table.press("Enter").texts()


def test_the_reveal_waits_while_it_is_held_or_out_of_sight_and_survives_a_restart():
    table = revealed("kamel pi rik", "pi").press("Right")
    table.send(Interrupted())
    table.wait(30).send(Shown())
    again = table.press("Space").wait(30).reopened()
    assert [word for _, word, _ in watched(again.press("Space"))] == ["RIK", "KAMEL"]


def test_only_the_police_strikes_a_word_which_is_named_and_can_be_taken_back_there():
    table = revealed("pi", "kamel rik", "0", phones=(1, 2, 3)).press("Right")
    assert not any("Strike" in label for seat in (1, 2, 3) for label in table.labels(seat))
    table.tap(3, "Pause")
    assert ["Strike RIK" in table.labels(seat) for seat in (1, 2, 3)] == [True, False, False]
    strike = next(offer for offer in table.offers(Who(1)) if offer.label == "Strike RIK")
    assert (table.take(strike, Who(1)), table.take(strike, Who(1))) == ([], ["not_offered"])
    assert table.scores == [1, 1, 0] and {"Good try, but it does not count", "RIK"} <= set(table.texts())
    assert not any("Strike" in label for label in table.labels(1))
    assert table.tap(1, "Take back RIK").scores == [1, 2, 0]
    table.tap(1, "Previous")
    assert ["Strike PI" in table.labels(seat) for seat in (1, 2, 3)] == [False, True, False]


def test_the_only_word_can_be_struck_and_that_and_the_round_undone():
    table = revealed("pi", "0").press("S")
    assert table.scores == [0, 0] and "Good try, but it does not count" in table.texts()
    assert table.press("Backspace").scores == [1, 0]
    table.press("Backspace")
    assert (table.scores, table.state.draft.sheet.lists, table.state.sand) == ([0, 0], {1: ("pi",)}, "done")


def test_a_paused_reveal_steps_through_every_word():
    words = [f"w{one}{other}" for one in "abcde" for other in "abcdefg"]
    table, shown = Sitting(GAMES[GAME], CROWD), set()
    lists = {"1": words, **{str(n): ["all"] for n in range(2, 11)}}
    table.send(Make(table.game.parts.rules.parse({"move": "round", "words": lists})))
    assert_readable(table.press("Right").session.view(TV), Preferences())
    table.press("Left", "Space")
    while table.state.draft.step == "reveal":
        view = table.session.view(TV)
        shown.add(view.stage.word)
        if table.state.draft.at in (0, 12):
            assert_readable(view, Preferences())
        table.press("Right")
    assert shown >= {word.upper() for word in words}


def test_shared_words_that_cancel_are_revealed_with_no_points():
    table = revealed("kamel pi", "pi", shared_words_cancel=True, scoring="length")
    assert [(word, scores) for _, word, scores in watched(table)] == [("PI", [0, 0]), ("KAMEL", [2, 0])]


def test_a_parent_needs_longer_words_and_does_not_cancel_the_childs():
    table = revealed("kamel kam", "kam", shared_words_cancel=True, shortest_by_seat={"1": 4})
    assert table.scores == [1, 1]


@pytest.mark.parametrize(("double", "scores"), [(True, [2, 6, 6]), (False, [2, 3, 3])])
def test_a_childs_head_start_stays_in_the_record_whoever_is_marked_later(double, scores):
    table = Words(scoring="length", shortest=3, children_double=double)
    mark_child(mark_child(table, 2), 3).run_out().enter("kamel pi", "kamel pi", "3").press("Enter")
    assert table.scores == scores
    mark_child(mark_child(table, 2, False), 1)
    assert list(table.reopened().state.table.scores.values()) == scores


@pytest.mark.parametrize(("seats", "each"), [(3, 12), (10, 120)])
def test_the_reveal_takes_about_half_a_minute_and_its_order_hides_the_winner(seats, each):
    words = ["".join(letters) for letters in product("abcdefghijklm", repeat=3)]
    lists = {
        str(n): ["all", "and", "long" + "x" * n, *words[n * 150 :][: each + n % 3]]
        for n in range(1, seats + 1)
    }
    table, took, named = Sitting(GAMES[GAME], CROWD[:seats]), 0, []
    table.send(Make(table.game.parts.rules.parse({"move": "round", "words": lists})))
    while table.state.draft.step == "reveal":
        view = table.session.view(TV)
        named += [seat.number for seat in view.seats if seat.chosen and view.stage.title.startswith("Only")]
        took += table.state.due - table.now
        table.now = table.state.due
        table.send(Tick())
    assert 20 <= took <= 30.01
    assert named == list(range(1, seats + 1))


def test_the_tv_counts_nobodys_words_while_the_sand_runs():
    table = Words(phones=(1, 2, 3))
    table.take(table.ask(1).offers[0], Who(1), "kamel pi")
    assert table.state.draft.sheet.lists == {1: ("kamel", "pi")}
    assert not any(seat.marks for seat in table.session.view(TV).seats)


def test_a_crude_word_counts_but_is_not_spelled_out_before_a_child():
    table = Words(grid="SKIT XXUL XXXS XXXX").run_out().enter("skit", "slut", "0").press("Enter")
    assert {word for _, word, _ in watched(table.reopened())} == {"SKIT", "SLUT"}
    assert {word for _, word, _ in watched(mark_child(table, 3))} == {"S•••", "SLUT"}
    assert table.scores == [1, 1, 0]


def test_a_crude_word_is_on_no_button_and_no_path_while_it_is_typed_checked_or_ruled_on():
    table = mark_child(Words(grid="SKIT XXUL XXXS XXXX", phones=[2]).run_out(), 3)

    def assert_veiled():
        seen = repr([(table.texts(), table.labels(seat)) for seat in (None, 2)])
        assert "SKIT" not in seen and not table.session.view(TV).stage.board.trace.path

    table.tap(2, "I found none").press("3").type("0").press("1")
    for typed in ("slut skit", "skit "):
        table.send(table.laptop.typing(typed).command, HOST)
        assert_veiled()
    table.press("Enter", "C").type("skit")
    assert_veiled()
    table.press("Down")
    assert_veiled()
    assert "Take back S•••" in table.labels(None)


def test_those_on_paper_are_shown_what_their_words_are_worth():
    table = mark_child(Words(scoring="length", shortest=3, phones=[1]), 3)
    assert "At least 3 letters, or 2 for Cai." in table.session.view(TV).line.todo
    assert table.ask(1).writing.shortest == 3
    table.write(1, "kamel")
    view = table.run_out().session.view(TV)
    assert view.stage.beside.rows == (("3–4", 1), ("5", 2), ("6", 3), ("7", 5), ("8+", 11))
    assert view.stage.beside.note == "Cai: 2 letters will do. The app doubles."
    assert_readable(view, Preferences())
    table.press("2").type("4").press("3").type("1")
    assert table.session.view(TV).line.todo == "Everyone has counted."
    assert [word.text for word in table.press("Space").ask(1).words] == ["KAMEL"]
    assert [word.text for word in table.wait(30).ask(1).words] == ["KAMEL +2"]
    assert table.ask(1).title == "You got 2 points!"


@pytest.mark.parametrize(("key", "told"), [("A", "TIRL counts!"), ("S", "Good try, but not TIRL.")])
def test_the_room_is_told_the_verdict_of_the_police(key, told):
    assert revealed("tirl", "0").press(key).session.view(TV).line.why == told


def test_the_police_hears_of_a_likely_compound_before_the_count():
    table = revealed("solstol", "0", letters="da", grid="SOLS XLOT XXXX XXXX")
    assert table.state.table.rounds == 0 and "likely a compound: SOL + STOL" in "".join(table.texts())


def test_every_word_can_be_browsed_by_length_and_by_tile_and_looked_up(host, qtbot, monkeypatch):
    opened = []
    monkeypatch.setattr(
        QDesktopServices, "openUrl", lambda url: opened.append(url.toEncoded().data().decode())
    )
    host.start(GAME, NAMES[:2], letters="sv", rounds=1)
    host.make("round", words={"1": ["köld"], "2": ["pi"]}, grid=GRID)
    host.press("Enter", "E", pause=2)
    qtbot.waitUntil(lambda: not host.runner.jobs, timeout=60_000)
    browsed = []
    while len(browsed) == len(set(browsed)):
        browsed += [entry.text for entry in host.view.stage.beside.entries]
        host.press("Space")
    context = host.draft.context(host.state, host.runner.session.env)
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


def test_no_solution_is_too_short_and_words_on_paper_are_not_said_to_be_missed():
    table = revealed("kamel", "2", shortest=5).wait(30).press("E")
    assert min(table.session.view(TV).stage.beside.lengths) == 5
    view = table.press("Esc", "W").session.view(TV)
    assert (view.line.why, view.line.todo) == ("The grid held 15 words.", "")


def test_what_we_missed_keeps_accents():
    table, shown = revealed("1", "0", grid="ENTRXXNEXXXXXXXX").press("W"), set()
    while table.state.draft.step == "looking_back":
        shown |= set(table.texts())
        table.press("Space")
    assert any(text.startswith("ENTRÉ") for text in shown)


def test_a_grid_of_25_is_dealt_when_any_phone_starts_the_sand():
    table = Sitting(GAMES[GAME], CROWD, size=5, letters="en").tap(7, "Start the hourglass").wait(4)
    assert len(table.session.view(TV).stage.tiles) == 25
    assert_readable(table.session.view(TV), Preferences(), now=table.now)


def test_a_round_is_put_right_and_keeps_its_words():
    table = revealed("kamel pi", "pi").press("Enter", "I", "2", "+", "+", "Enter")
    assert (table.scores, table.state.last_play.move.words[2]) == ([2, 3], ("pi",))


def test_the_settings_of_a_release_stay_with_the_match_and_with_the_quick_grid():
    old = {"letter-grid": {"seconds": 45}, "letter-grid-match": {"size": 5}, "cowardly-bat": {"rounds": 3}}
    new = {"quick-grid": {"seconds": 45}, "letter-grid": {"size": 5}, "cowardly-bat": {"rounds": 3}}
    assert Preferences.upgraded({"house_rules": old}, 1) == {"house_rules": new}


def from_the_release(name):
    path = Path(__file__).parents[2] / "rounds" / "117b84c" / f"grid-{name}.jsonl"
    table = Words.__new__(Words)
    Sitting.__init__(table, GAMES[GAME], lines=path.read_text(encoding="utf-8").splitlines(), phones=(1, 2))
    return table


def test_rounds_that_a_release_left_half_way_go_on_from_there():
    writing = from_the_release("writing").press("Space").wait(3)
    assert [word.text for word in writing.ask(2).words] == ["PI", "TIRL", "KÖLD"]
    assert from_the_release("appeal").tap(1, "Accept TIRL").tap(1, "Reveal the words").scores == [2, 3, 4]
    reveal = from_the_release("reveal").wait(30)
    assert (reveal.state.draft.at, "Paused" in reveal.texts()) == (1, True)
    assert reveal.press("Backspace").state.draft.sheet.handed.by_seat == {2: 0, 3: 4}
    assert any(text.startswith("What we missed · 2/") for text in from_the_release("missed").texts())


@pytest.mark.windowless
def test_a_whole_table_on_paper_is_counted_and_not_named_on_the_button(host):
    host.start(GAME).press("Space")
    host.wait(94)
    assert "Go on without 5 answers" in [offer.label for offer in host.offers]

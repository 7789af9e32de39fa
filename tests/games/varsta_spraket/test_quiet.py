"""Only when we ask."""

import pytest

from partytable.core.languages import LANGUAGES
from partytable.core.moves import SetOptions, Undo
from partytable.core.preferences import Preferences
from partytable.games.varsta_spraket.board_scene import Rest
from partytable.games.varsta_spraket.rules import RULES
from partytable.play.commands import Make, Who
from partytable.scene.moments import Answer
from tests.cases import short_and_long
from tests.games.varsta_spraket.dealing import Table, entry
from tests.host import CROWD, NAMES, assert_calm, assert_readable

pytestmark = pytest.mark.usefixtures("speak")
ALL = (1, 2, 3, 4)


def give(table, seat, label, text):
    table.take(next(one for one in table.pad(seat).offers if one.label == label), Who(seat), text)


def test_the_tv_rests_with_no_turn_and_no_score():
    table = Table(phones=ALL, quiet=True)
    assert isinstance(table.tv.stage, Rest) and table.pad(3).score == ""
    assert {(seat.score, seat.tag) for seat in table.tv.seats} == {(None, "")}
    assert_calm(table.tv, most=0)


def test_any_phone_calls_up_a_square_with_its_secret_and_nothing_is_scored():
    table = Table(phones=ALL, box="quiet").tap(3, "Guess the Occupation")
    job = entry(table).answer
    assert [table.pad(seat).is_secret for seat in ALL] == [False, False, True, False]
    table.look(3).tap(1, job).tap(2, job).tap(4, job)
    assert table.tv.headline.text == f"Cai was the {job}!"
    assert (table.wait(9).draft.step, table.state.moves) == ("rest", 0)


def test_the_laptop_is_asked_whose_square_it_is_and_the_room_learns_the_answer():
    table = Table(quiet=True).press("E")
    assert table.laptop.view().headline.text == "Whose square is it?"
    question = entry(table.press("4"))
    assert table.tv.headline.text == "A question for Dina"
    assert table.press("N").tv.stage == Answer(question.answer, question.text)
    assert (table.wait(6).draft.step, table.state.moves) == ("rest", 0)


def test_the_hourglass_and_the_grid_ask_for_no_verdict():
    table = Table(phones=ALL, quiet=True).tap(2, "Word Creator").tap(2, "Start the hourglass").wait(31)
    assert table.tap(2, "Done").draft.step == "rest"
    table.press("W", "Space").wait(40)
    assert (table.press("Enter").draft.step, table.state.moves, table.state.started) == ("rest", 0, None)


def test_word_stress_waits_for_no_count_and_any_phone_checks_a_word_and_ends_it():
    table = Table(phones=ALL, quiet=True).tap(2, "Word Stress").tap(3, "Start the hourglass").wait(40)
    assert not any(table.pad(seat).status for seat in ALL)
    give(table, 4, "Check a word", "xyz")
    assert "XYZ" in repr(table.tv.stage)
    assert (table.tap(1, "Done").draft.step, table.state.mode, table.state.moves) == ("rest", None, 0)


def test_the_room_sees_what_the_imitator_has_earned_too():
    table = Table(phones=ALL, quiet=True).tap(3, "Guess the Occupation")
    job = entry(table).answer
    table.look(3).tap(1, job).tap(2, job).tap(3, "Go on without Dina").wait(5)
    assert [seat.note for seat in table.tv.seats] == ["+1", "+1", "+2", ""]


def test_another_phone_can_close_a_square_and_gets_a_card_of_its_own():
    table = Table(phones=ALL, quiet=True).tap(2, "Guess the Occupation")
    card = table.draft.card
    assert table.tap(4, "Close the square").tap(4, "Guess the Occupation").draft.card != card


def test_a_final_that_was_called_by_mistake_is_left_by_escape():
    assert Table(quiet=True).press("F", "Esc").draft.step == "rest"


def test_each_seat_gives_its_tiles_and_words_and_the_match_has_a_winner():
    table = Table(NAMES[:3], phones=(1, 2), quiet=True).tap(2, "The final now")
    give(table, 1, "How many tiles do you have?", "15")
    table.type("9")
    give(table, 2, "How many tiles do you have?", "1")
    give(table, 2, "Change the tiles: 1", "12")
    table.press("Space").wait(40)
    give(table, 1, "Words on paper: how many?", "2")
    give(table, 2, "Words on paper: how many?", "7")
    table.press("3").type("0")
    if table.state.table.phase == "final":
        table.press("Enter")
    assert (table.scores, table.state.table.winners) == ([17, 19, 9], (2,))
    assert table.pad(2).score == "12 points"
    assert table.wait(10).tv.stage.headline == "Bo wins!"
    assert table.reopened().state.table == table.state.table
    assert table.press("Backspace").draft.tiles == {1: 15, 2: 12, 3: 9}


@pytest.mark.parametrize("calling", [[], [{"move": "call_final"}]])
def test_a_records_tiles_take_the_place_of_the_scores(calling):
    table = RULES.start(NAMES[:3], {"quiet": True})
    scored = [{"move": "adjust", "seat": seat, "by": 4} for seat in (2, 3)]
    for line in (
        *scored,
        *calling,
        {"move": "final", "tiles": {"1": 15, "2": 1}, "counts": {"2": 3, "3": 1}},
    ):
        table, _ = RULES.apply(table, RULES.parse(line))
    assert (table.scores, table.winners) == ({1: 15, 2: 4, 3: 5}, (1,))


@short_and_long("walk", Table.situations, Table.wander)
def test_random_play_makes_no_move_of_a_turn_and_outlasts_a_restart(walk):
    met = set()
    for seed in range(6):
        for table in walk(Table(phones=(1, 3), quiet=True), 60, seed):
            met.add(table.draft.kind)
            assert table.state.started or table.reopened().seen() == table.seen() or table.state.mode
            assert not table.state.table.options.quiet or table.state.table.rounds == (
                table.draft.step == "totals"
            )
    assert {"rest", "final", "duel"} <= met


@pytest.mark.parametrize("language", LANGUAGES)
def test_its_screens_are_readable(speak, language):
    speak(language)
    table = Table(CROWD, quiet=True)
    for spot in ("duel", None, "final"):
        assert_readable(table.laptop.view(), Preferences())
        offers = table.offers()
        table.take(
            next(
                one
                for one in offers
                if spot in (one.spot, getattr(one.command, "kind", 0))
                or (spot == "final" and "CallFinal" in repr(one.command))
            )
        )
    assert_readable(table.laptop.view(), Preferences())


def test_an_undo_does_not_bring_an_older_line_back():
    table = Table(quiet=True)
    for move in (SetOptions(options={"target": 9}), SetOptions(options={"target": 8}), Undo()):
        table.send(Make(move))
    assert table.seen() == table.reopened().seen()

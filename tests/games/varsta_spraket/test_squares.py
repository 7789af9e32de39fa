"""Each square but those of words, with the box's cards and with ours."""

import pytest

from partytable.catalog import GAMES
from partytable.core.moves import SitOut
from partytable.games.varsta_spraket.card import KINDS
from partytable.games.varsta_spraket.cards.ours import our_cards
from partytable.games.varsta_spraket.cards.own import OwnCard
from partytable.games.varsta_spraket.moves import SpraketOptions
from partytable.games.varsta_spraket.rules import RULES
from partytable.games.varsta_spraket.wording import square_rule
from partytable.phones.layout import LIT
from partytable.play.commands import Make, Who
from partytable.scene.guesses import Guesses
from partytable.scene.moments import Answer, FaceOff
from tests.games.varsta_spraket.dealing import GAME, SQUARE_KEYS, Table, entry, only_own_cards_left
from tests.host import NAMES
from tests.sitting import mark_child

pytestmark = pytest.mark.usefixtures("speak")
ALL = (1, 2, 3, 4)
OURS = our_cards("en")


def dialect(phones, answer="Welsh"):
    table = Table(phones=phones, box="none")
    only_own_cards_left(table.documents, OwnCard(kind="dialect", text="Say it.", answer=answer))
    return table.press("D")


def test_a_turn_is_the_square_a_key_for_each_seat_and_enter_if_there_can_be_several():
    table = Table(NAMES)
    for keys, scores, line in [
        ("D 2 3 Enter", [2, 1, 1, 0, 0], "Police: hand out the letters."),
        ("O 5 Enter", [2, 2, 1, 0, 1], "Police: hand out the letters."),
        ("U 1 3", [1, 2, 2, 0, 1], "The loser gives the winner 1 letter."),
        ("D R", [1, 2, 2, 0, 1], "No letter, so no fine."),
        ("R P", [1, 2, 2, 0, 0], "Emil: put 1 back in the bag."),
        ("E Y", [2, 2, 2, 0, 0], "Police: hand out the letters."),
        ("U 4 2", [2, 3, 2, 0, 0], "Police: hand out the letters."),
        ("U 1 N", [2, 3, 2, 0, 0], ""),
        ("R 5", [2, 3, 2, 1, 1], "Police: hand out the letters."),
        *((keys, [2, 3, 2, 1, 1], "") for keys in ("C", "E N", "O N")),
    ]:
        table.press(*keys.split())
        assert (table.scores, table.draft.step, table.tv.line.todo) == (scores, "turn", line), keys
    assert table.state.table.rounds == 12
    assert "Åsa refused the dialect." in Table(NAMES).press("D", "R", "Backspace").tv.line.why


def test_the_race_shows_the_police_what_to_hand_out():
    assert [seat.note for seat in Table(police=4).press("D", "2", "3", "Enter").tv.seats] == [
        "+2",
        "+1",
        "+1",
        "Police",
    ]


def test_the_dialects_make_no_room_for_guessers_until_there_is_an_answer_to_land_on():
    table = Table().press("D")
    board = table.tv.stage
    assert isinstance(board, Guesses) and table.press("2", "3").tv.stage == board


def test_nobody_guesses_on_their_own_turn():
    assert Table().press("D", "1", "N").scores == [0] * 4


def test_backspace_takes_back_a_seat_then_the_square_and_then_the_last_turn():
    table = Table().press("E", "Y", "D", "3", "4", "Backspace")
    assert table.draft.right == (3,)
    assert (table.press("Backspace", "Backspace").draft.step, table.scores) == ("turn", [1, 0, 0, 0])
    assert (table.press("Backspace").draft.step, table.scores) == ("examen", [0] * 4)


def test_the_die_has_six_faces_and_outlives_a_restart_and_a_wrong_square():
    table = Table()
    assert {table.press("Space").draft.die for _ in range(40)} == {1, 2, 3, 4, 5, 6}
    face = table.draft.die
    assert table.press("E", "Esc").reopened().state.draft.die == face
    assert table.tv.call.text.startswith(f"Åsa moves {face} step")


def test_the_table_can_overrule_the_spinner():
    table = Table(box="none").press("Space")
    spun = table.draft.spun
    assert table.press("Space").draft.kind == spun
    assert table.press("Esc").draft.spun == spun
    assert table.press("O" if spun == "dialect" else "D").draft.kind not in ("turn", spun)


def test_one_question_stands_for_the_switches_that_records_have():
    def options(**given):
        return RULES.start(NAMES, given).options

    none = options(no_box=True, spinner=False, pass_laptop=True)
    assert none == options(box="none") and none.box == "none"
    assert none.spinner and none.app_holds_bag and all(map(none.app_deals, KINDS))
    board = options(box="board")
    assert all(map(board.app_deals, KINDS)) and not (board.spinner or board.app_holds_bag)
    for back in ({"no_box": False}, {"box": "whole"}):
        assert SpraketOptions(**none.model_dump(), **back) == SpraketOptions()
    table = Table(no_box=False, app_deals_examen=True)
    assert table.press("E").draft.card and not table.press("Esc", "D").draft.card


def test_a_household_that_had_no_box_is_still_remembered_so():
    remembered = GAMES[GAME].remembered
    assert [
        remembered(stored)["box"] for stored in ({}, {"no_box": True}, {"no_box": True, "box": None})
    ] == ["whole", "none", None]


def test_a_rule_shows_the_first_time_that_its_square_comes_up():
    table = Table(is_new=True).press("D")
    assert table.tv.line.why == square_rule("dialect")
    assert table.press("N", "D").tv.line.why == ""
    assert table.press("?").tv.stage.text == square_rule("dialect")
    assert Table().press("D").tv.line.why == ""


def test_with_phones_the_guesses_land_and_are_paid_with_no_key():
    table = dialect(ALL).look(1).tap(2, "Welsh").tap(3, "Irish").tap(3, "Irish").tap(3, "Welsh")
    assert [seat.chosen for seat in table.tv.seats] == [False, True, True, False]
    sheet = table.tap(4, "Cockney").tv.stage
    assert [(seat.name, guess) for seat, guess in sheet.guesses] == [
        ("Bo", "Welsh"),
        ("Cai", "Welsh"),
        ("Dina", "Cockney"),
    ]
    assert (table.tv.headline.text, table.tv.headline.delay) == ("Åsa spoke Welsh!", sheet.suspense)
    assert not any(seat.chosen for seat in table.tv.seats) and table.pad(2).title == "Eyes on the TV"
    table.wait(2)
    assert (table.pad(2).title, table.pad(4).title) == ("You were right!", "Åsa spoke Welsh!")
    assert table.wait(6).scores == [2, 1, 1, 0]
    assert table.press("Backspace").wait(20).scores == [0] * 4


def test_guessing_opens_once_a_reader_with_no_phone_has_looked():
    table = dialect((2, 3, 4))
    assert table.labels(2) == [] and table.pad(2).detail == "Åsa looks at the secret first."
    assert "Welsh" in table.look().labels(2)
    assert table.press("C").labels(2) == []


def test_the_answer_waits_until_the_reader_has_seen_it():
    table = dialect(()).press("Space")
    assert table.draft.step == "guessing" and table.laptop.view().line.why == "Åsa looks at the secret first."
    table.look().press("Space", "3")
    assert (table.tv.stage.right, [seat.name for seat in table.tv.stage.late]) == ("Welsh", ["Cai"])


def test_going_on_without_a_guess_is_unlit_and_names_who_is_left_out():
    table = dialect(ALL).look(1).tap(2, "Welsh").tap(3, "Irish")
    for offers in (table.offers(), table.pad(1).offers):
        assert not [offer for offer in offers if offer.role in LIT]
    table.tap(1, "Go on without Dina").wait(30)
    assert table.scores == [0] * 4  # she may have said hers aloud
    assert table.tap(1, "Dina was right").tap(1, "Hand out letters").scores == [2, 1, 0, 1]


def test_a_click_on_the_boxs_dialect_marks_the_right_guessers():
    table = Table(phones=(2, 3, 4)).press("D").tap(2, "skånska").tap(3, "gotländska").tap(4, "skånska")
    assert len(table.tv.stage.guesses) == 3 and table.tv.stage.right == ""
    assert table.press(Guesses.spot("gotländska"), Guesses.spot("skånska")).draft.right == (2, 4)
    assert table.wait(9).scores == [2, 1, 0, 1]


def test_an_optional_dialect_is_chosen_before_the_guesses_show():
    table = dialect(ALL, answer="").look(1).tap(2, "Welsh").tap(3, "Irish").tap(4, "Irish")
    assert table.pad(1).slip.text == "Optional" and table.draft.step == "guessing"
    assert table.tap(1, "Irish").wait(9).scores == [2, 0, 1, 1]


def test_a_guess_that_is_still_secret_outlasts_a_click_on_the_wrong_square():
    table = dialect(ALL).look(1).tap(2, "Welsh").press("Esc", "E", "Esc", "D")
    assert table.draft.guesses.by_seat == {2: "Welsh"}


@pytest.mark.parametrize(("keys", "judge"), [("E", 2), ("U 3", 2)])
def test_the_room_sees_the_answer_after_no_wrong(keys, judge):
    table = Table(phones=ALL, box="none").press(*keys.split())
    card = entry(table)
    assert card.answer in repr(table.pad(judge).slip) and repr(card.answer) not in repr(table.tv)
    assert table.tap(judge, "No, wrong").tv.stage == Answer(card.answer, card.text)
    assert table.pad(4).slip.text == card.answer and table.wait(6).draft.step == "turn"


def test_the_room_sees_a_meaning_that_the_police_has_approved():
    table = Table(phones=ALL, box="none").press("U", "3")
    first = entry(table)
    assert table.tap(2, "Yes, right").tv.stage.between.answer == first.answer
    assert entry(table.wait(30)) == first  # or a late Next would show the next word's meaning
    assert entry(table.press("Space")) != first and table.tv.stage.between.answer == ""


def test_the_answer_comes_before_the_final():
    table = Table(box="none", target=1).press("E", "Y")
    assert isinstance(table.tv.stage, Answer) and table.wait(6).draft.kind == "final"


def test_a_duel_with_the_boxs_cards_is_a_face_off():
    table = Table().press("U", "3")
    assert isinstance(stage := table.tv.stage, FaceOff) and (stage.left.name, stage.right.name) == (
        "Åsa",
        "Cai",
    )
    table.send(Make(SitOut(seat=3)))
    assert table.draft.step == "duel"


def test_the_duel_goes_word_by_word_and_then_offers_new_cards_or_a_draw():
    table, words = Table(box="none").press("U", "3"), []
    for turn in range(10):
        words.append(entry(table))
        stage = table.tv.stage
        assert (stage.left.chosen, stage.left.marks, stage.right.marks) == (
            turn % 2,
            turn // 2,
            (turn + 1) // 2,
        )
        assert (stage.between.text, stage.between.answer) == (words[-1].text, "")
        assert table.press("Space").tv.line.todo == "Bo decides."
        table.press("Y")
    assert [word.number for word in words] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5] and len(set(words)) == 10
    assert table.press("N").state.last.move.winner is None
    table.press("Backspace", "Space")
    assert entry(table).number == 1 and entry(table) not in words
    assert table.press("Space", "Y", "N").scores == [0, 0, 1, 0]
    assert len(table.state.last.move.card.entries) == 12


def test_stepping_back_in_the_duel_draws_no_other_words():
    table = Table(box="none").press("U", "2", "Space", "Y")
    second = entry(table)
    assert entry(table.press("Backspace", "Space", "Y")) == second


@pytest.mark.parametrize("child", [1, 3])
def test_the_duel_gives_childrens_words_to_the_child_who_explains(child):
    table = Table(box="none", children=[child]).press("U", "3")
    for turn in range(10):
        assert (entry(table).text in OURS.childrens["duel"]) == (child == (1 if turn % 2 else 3))
        table.press("Space", "Y")


def test_a_child_gets_our_question_even_with_the_box_and_nobody_else_does():
    table = mark_child(Table(), 1).press("E")
    assert entry(table).text in OURS.childrens["examen"]
    for _ in range(3):
        assert table.press("N", "E").draft.card is None
    assert entry(table.press("N", "E")).text in OURS.childrens["examen"]
    assert table.press("B").draft.card is None


def test_a_duel_with_a_child_has_our_words_and_only_the_childs_are_easy():
    table = mark_child(Table(), 3).press("U", "3")
    assert entry(table).text in OURS.childrens["duel"]
    assert entry(table.press("Space", "Y")).text not in OURS.childrens["duel"]


def test_two_phones_that_ask_for_another_card_get_one():
    table = Table(phones=ALL, box="none").press("E")
    another = table.offer("C")
    assert (table.take(another, Who(2)), table.take(another)) == ([], ["not_offered"])


@pytest.mark.parametrize("box", ["whole", "none"])
def test_nobody_was_right_goes_on(box):
    table = Table(phones=ALL, box=box).press("R")
    if card := table.draft.card:
        assert not table.press("Space").state.started
        table.look(1)
    table.tap(1, "Start the hourglass")
    table.tap(1, "Nobody was right")
    assert (table.state.table.turn, table.state.sand_runs) == (2, False)
    assert not card or table.tv.stage == Answer(card.entries[0].text)


def test_word_creators_verdicts_keep_their_places_as_the_time_runs_out():
    table = Table().press("R", "Space")
    running = [offer.key for offer in table.laptop.layout.choices]
    for _ in range(30):
        table.wait(1)
    assert (table.state.sand, [offer.key for offer in table.laptop.layout.choices]) == ("done", running)


def test_an_undo_offers_no_phone_the_turn_before():
    table = Table(phones=ALL).press("E", "Y", "E", "N", "Backspace")
    assert [label for seat in ALL for label in table.labels(seat) if label.startswith("Undo: ")] == []


def test_leaving_word_creator_and_coming_back_gains_no_time():
    table = Table(box="none").press("R")
    table.look()
    card = table.press("Space").wait(20).draft.card
    table.press("Esc").wait(5).press("R")
    assert (table.draft.card, table.state.hourglass.left(table.now)) == (card, 10)
    assert table.press("C").state.sand == "ready"


@pytest.mark.parametrize("kind", KINDS)
def test_leaving_undo_and_a_restart_keep_the_card(kind):
    table = Table(box="none").press(SQUARE_KEYS[kind], *["2"] * (kind == "duel"))
    card = table.draft.card
    table.press("Esc", SQUARE_KEYS[kind])
    if kind in ("dialect", "occupation"):
        table.look().press("Space")
    assert table.press("N").state.table.rounds == 1
    assert table.reopened().press("Backspace").state.draft.card == card
    table.lines = [line for line in table.lines if '"event"' not in line]
    assert table.reopened().press("Backspace").state.draft.card == card


def test_the_table_is_told_when_the_cards_come_round_again():
    table = Table(box="none")
    only_own_cards_left(table.documents)
    assert "shuffled again" in table.press("O").tv.line.why


@pytest.mark.parametrize(("box", "has_board"), [("whole", True), ("board", True), ("none", False)])
def test_only_a_table_with_the_board_is_offered_its_grid(box, has_board):
    table = Table(phones=ALL, box=box).press("W")
    assert any(label.startswith("Grid from the board") for label in table.labels(1)) == has_board


def test_a_reader_whose_guesses_have_landed_can_no_longer_refuse():
    table = dialect(ALL).look(1)
    assert "Refuses: costs 1" in table.labels(1)
    table.tap(2, "Welsh").tap(3, "Irish").tap(4, "Welsh").wait(4)
    assert {"Hand out letters", "Refuses: costs 1"} & {*table.labels(1)} == {"Hand out letters"}


def test_a_word_creators_verdicts_wait_behind_one_button_until_the_sand_runs():
    table = Table(phones=ALL, box="none").press("R").look(1)
    in_view = [offer.label for offer in table.pad(1).offers if offer.label and not offer.group]
    assert in_view == ["Start the hourglass", "Another card", "Back"]
    offers = table.tap(1, "Start the hourglass").pad(1).offers
    in_view = [offer.label for offer in offers if offer.role not in ("seat", "minor") and not offer.group]
    assert in_view == ["Pause", "Nobody was right", "Said part of it: costs 1"]
    assert table.tap(1, "Close the square").draft.step == "turn"


@pytest.mark.parametrize(("keys", "judge", "verdict"), [("E", 2, "Yes"), ("U 2", 3, "Bo wins")])
def test_whoever_gave_the_verdict_can_take_it_back(keys, judge, verdict):
    table = Table(phones=ALL).press(*keys.split())
    table.tap(judge, next(label for label in table.labels(judge) if label.startswith(verdict)))
    undos = {seat: label for seat in ALL for label in table.labels(seat) if label.startswith("Undo: ")}
    assert (sum(table.scores), set(undos)) == (1, {1, judge})
    assert table.tap(judge, undos[judge]).scores == [0] * 4

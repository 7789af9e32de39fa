"""From the words to the score, on paper and by phone."""

import pytest

from partytable.core.preferences import Preferences
from partytable.play.commands import HOST, TV, Make, Who
from partytable.words.household import HouseholdWords
from partytable.words.round.lists import Erase
from tests.host import CROWD, assert_calm, assert_readable
from tests.words.round.tables import Words

pytestmark = pytest.mark.usefixtures("speak")
STRESS = "varsta-spraket"


def test_one_field_for_each_seat_takes_a_number_or_words():
    table = Words().run_out().press("Enter").type("4").type("kam, KAMEL hus kam").type("")
    move = table.state.last.move
    assert (table.scores, move.words, move.points) == ([4, 2, 0], {2: ("kam", "kamel")}, {1: 4, 3: 0})


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("3 words", "Type a number"),
        ("1000", "Type a number"),
        ("²", "Type a number"),
        ("a" * 41, "at most 40 letters"),
        (" ".join(f"{a}{b}" for a in "abcdefghijklmno" for b in "abcdefghijklmno"), "at most 200 words"),
    ],
    ids=range(5),
)
def test_what_is_neither_is_refused_and_stays_in_the_field(text, why):
    table = Words().run_out().press("1").type(text)
    assert why in table.session.view(HOST).line.why
    assert (table.laptop.text, table.state.draft.sheet.lists) == (text, {})


def test_a_paper_list_comes_back_in_its_field_to_be_changed():
    table = Words().run_out().enter("kam kamel", "2", "0").press("1")
    assert table.laptop.text == "kam kamel"
    assert table.type("pi").press("Enter").scores == [1, 2, 0]


def test_a_word_is_marked_when_it_ends_and_not_before():
    table = Words().run_out().press("1")
    table.send(table.laptop.typing("hus kam").command, HOST)
    assert "✗ HUS" in table.texts(HOST) and "✓ KAM" not in table.texts(HOST)
    assert "✗ HUS" not in table.texts(TV), "others have yet to count"


def test_no_list_shows_until_a_seat_on_paper_has_counted():
    table = Words(STRESS, phones=(1, 2))
    table.write(1, "kamel pi"), table.write(2, "köld tirl")
    table.run_out().tap(2, "TIRL").tap(2, "Done")
    told = repr((table.session.view(TV), table.session.view(HOST), table.ask(0), table.ask(1))).upper()
    assert "KÖLD" not in told and "TIRL" not in told and "Waiting for Cai." in "".join(table.texts())
    table.press("3").type("1").press("Enter", "S")
    assert {"✓ KAMEL", "✓ KÖLD"} <= set(table.texts())
    assert table.press("Enter").scores == [1, 0, 0]


def test_the_table_can_go_on_without_a_seat_that_it_names():
    table = Words(STRESS, phones=(1, 2, 3))
    table.write(2, "kam")
    assert table.run_out().tap(0, "Go on without Åsa and Cai").press("Enter").scores == [0, 1, 0]


@pytest.mark.parametrize(("verdict", "points"), [("Allow", 3), ("Refuse", 1)])
def test_words_that_came_after_the_sand_stay_marked_and_the_police_decides(verdict, points):
    table = Words(phones=(1, 2, 3))
    table.write(1, "pi"), table.write(2, "kam")
    table.run_out()
    assert table.write(2, "kamel") == table.write(2, "köld") == []
    assert [word.text for word in table.ask(2).words] == ["✓ KAM", "KAMEL (late)", "KÖLD (late)"]
    table.tap(3, "I found none")
    assert table.ask(1).slip.text == "KAMEL KÖLD" and not table.labels(2)
    table.tap(1, "Allow the late words").tap(1, "Take back KAMEL…").tap(1, f"{verdict} the late words")
    assert table.tap(1, "Reveal the words").scores == [1, points, 0]
    assert table.documents.load(HouseholdWords).rulings == ()


def test_a_word_in_the_two_seconds_after_the_sand_is_in_time():
    table = Words(phones=(1, 2)).wait(11)
    table.write(2, "kam")
    assert [word.text for word in table.wait(1).ask(2).words] == ["✓ KAM"]


def test_a_word_can_be_removed_and_none_lands_on_other_tiles():
    table = Words(phones=(1,))
    table.write(1, "idukat kam")
    sending, erasing = table.offers(Who(1))
    assert erasing.command == Erase(1)
    table.take(erasing, Who(1), "IDUKAT")
    assert table.state.draft.sheet.lists == {1: ("kam",)}
    table.press("Space", "F", "Space").wait(3)
    assert table.take(sending, Who(1), "kam") == ["not_offered"]


def test_the_police_gets_each_unlisted_word_once_by_name_and_can_undo_there():
    table = Words(STRESS).run_out().press("O").type("tirl lemå").type("tirl").type("")
    assert {"Accept TIRL", "Strike TIRL"} <= set(table.labels(0))
    table.press("S", "Backspace", "A", "Space")
    assert table.documents.load(HouseholdWords).accepted("sv") == ["tirl"]
    assert table.press("Enter").scores == [1, 1, 0]


@pytest.mark.parametrize(("cancel", "scores"), [(False, [1, 0, 0]), (True, [1, 1, 0])])
def test_shared_words_cancel_by_the_house_rule(cancel, scores):
    table = Words(STRESS, shared_words_cancel=cancel).run_out()
    assert table.press("O").type("kam pi rik").type("köld").type("kam pi").scores == scores


def test_a_seat_that_sits_out_takes_its_list_along():
    table = Words().run_out().enter("kam", "pi rik", "1")
    table.send(Make(table.game.parts.rules.parse({"move": "sit_out", "seat": 2})))
    assert table.press("Enter").scores == [1, 0, 1]


@pytest.mark.parametrize("game", ["letter-grid", STRESS])
def test_every_scene_is_calm_and_readable_with_ten_seats(game):
    table = Words(
        game, CROWD, phones=(1, 2), **{} if game == STRESS else {"scoring": "length", "shortest": 3}
    )

    def check():
        table.session.forget_notices()
        view = table.session.view(TV)
        assert_readable(view, Preferences(), ((640, 360), (480, 360)), table.now)
        assert_calm(view, *CROWD, *words.split(), now=table.now)

    words = "kamel köld pi tirl rik"
    table.write(1, "kamel köld pi"), table.write(2, "tirl")
    for keys in ((), ("Space",), ("Space",)):
        table.press(*keys)
        check()
    table.wait(3).run_out().write(1, "rik")
    check()
    table.tap(2, "TIRL").tap(2, "Done").press("Enter")
    for _ in range(8):
        table.type("1")
    for key in ("A", "A", "Enter"):
        check()
        table.press(key)
    if game != STRESS:
        check()
        table.press("Enter", "W")
        check()


def test_once_all_have_counted_a_phone_says_who_goes_on():
    table = Words(phones=(1, 2, 3))
    for seat in (1, 2, 3):
        table.write(seat, "kamel")
    table.run_out()
    assert [table.ask(seat).status for seat in (1, 2, 3)] == ["", "Waiting for Åsa.", "Waiting for Åsa."]

import pytest

from tests.host import CROWD


def test_lists_are_marked_counted_and_paid(police):
    police.at_grid().type_lists("kam, KAM kamel hus", "pi pik rik", "")
    assert {"✓ KAM", "= KAM", "✗ HUS", "2 words", "3 words"} <= set(police.texts())
    police.press("Enter")
    move = police.saved().match.last.move
    assert (police.scores, move.counts) == ([0, 1, 0], {1: 2, 2: 3, 3: 0})
    assert move.words == {1: ("kam", "kamel"), 2: ("pi", "pik", "rik")}


def test_a_word_is_marked_when_it_ends_and_not_before(police):
    police.at_grid().press("L")
    police.type("kam", enter=False)
    assert "✓" not in police.shown() and "1 word" not in police.shown()
    police.type("el ", enter=False)
    assert "✓ KAMEL" in police.texts() and "✓ KAM" not in police.texts()
    police.type("-kamel pi")
    assert police.words.lists == {1: ("pi",)}


@pytest.mark.parametrize(("cancel", "scores"), [(False, [1, 1, 0]), (True, [0, 0, 1])])
def test_shared_words_cancel_by_the_house_rule(police, cancel, scores):
    police.at_grid(shared_words_cancel=cancel).type_lists("kam pi", "pi kam", "rik")
    police.press("Enter")
    assert police.scores == scores


def test_the_police_gets_each_unlisted_word_once(police):
    police.at_grid().type_lists("tirl kam", "tirl ylt", "pi")
    assert "TIRL" in police.texts() and "Bo decides" in police.line
    police.press("Down", "Backspace", "Up")
    assert "YLT" in police.texts()
    police.press("Space")
    assert "1 unlisted word will not count" in police.line
    police.press("U", "Up", "Space", "Enter")
    assert police.scores == [1, 1, 0]


def test_the_table_outranks_the_lists(police):
    police.at_grid().type_lists("kam pi", "", "")
    police.press("3", "Enter")
    assert police.scores == [0, 0, 1]


def test_lists_survive_esc_a_restart_and_undo(police):
    police.at_grid().press("L")
    police.type("kam hus ", enter=False)
    police.press("Esc")
    police.come_back()
    police.press("L", "3")
    police.type("pi rik")
    police.press("Esc", "Enter", "Backspace")
    assert police.words.lists == {1: ("kam", "hus"), 3: ("pi", "rik")}
    police.press("Enter")
    police.come_back()
    police.press("Backspace", "Enter")
    assert police.scores == [0, 0, 1]


def test_a_seat_that_sits_out_takes_its_list_along(police):
    police.at_grid().type_lists("kam", "pi rik", "")
    police.press("T", "P", "2", "L", "Enter")
    assert police.scores == [1, 0, 0]


def test_a_list_has_a_limit_and_stays_readable(police):
    police.at_grid().press("L")
    police.answer("x" * 300 + " kam" * 250)
    assert len(police.words.lists[1]) == 200
    assert "at most 200 words" in police.line
    police.assert_readable()


def test_every_screen_is_readable_with_ten_seats(police):
    police.games.set_language("sv")
    police.at_grid("LEMA PÅK? RITL YLDA", names=CROWD)
    for word in ("kamelerna", "köld", "tirl"):
        police.check(word)
        police.assert_readable()
    police.press("Esc", "L")
    for _ in CROWD:
        police.answer("kam kamel peka pi pik pryl rik rika kö köl köld låta")
        police.answer("")
    police.assert_readable()
    police.press("W")
    police.until(lambda: police.line)
    police.press("Space", "Space", "Space", "Space")
    police.assert_readable()

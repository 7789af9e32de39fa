import pytest

from partytable.words.grid import Grid
from partytable.words.lexicon import bundled
from tests.words.round.police import RULEBOOK_GRID

pytestmark = pytest.mark.windowless


def all_missed(police):
    police.await_search()
    words = []
    while police.task:
        stage = police.view.stage
        assert "".join(step.letter for step in stage.board.trace.path) == stage.beside.word
        words.append(stage.beside.word.lower())
        police.press("Space")
    return words


def test_nothing_is_given_away_until_the_winner_is_named(police):
    police.at_grid().press("W", "W")
    assert police.task is None
    police.press("1", "W")
    police.await_search()
    total = len(Grid.parse(RULEBOOK_GRID, "sv").words(bundled("sv").words))
    assert police.line == f"The grid held {total} words."


def test_missed_words_come_one_by_one_and_leave_out_those_found(police):
    police.at_grid().press("1", "W")
    before = all_missed(police)
    assert len(before) >= 5 and sorted(before, key=len) == before
    police.press("1")
    police.type_lists(before[-1], before[-2], "")
    police.press("W")
    police.await_search()
    assert police.line.endswith("You found 2.")
    assert not set(all_missed(police)) & set(before[-2:])


def test_an_offensive_word_counts_but_is_never_brought_up(police):
    police.at_grid("BITC XXSH XXEX XXXX", letters="en").press("1", "W")
    missed = all_missed(police)
    assert missed and not [word for word in missed if "bitch" in word or word == "shit"]
    assert "✓ Good" in police.check("bitches")


def test_a_missed_word_can_be_struck(police):
    police.at_grid().press("1", "W")
    police.await_search()
    word = police.view.stage.beside.word.lower()
    police.press("S")
    assert word not in all_missed(police)
    assert police.household.struck("sv") == [word]


def test_tiles_with_no_word_say_so(police):
    police.at_grid("S" * 16).press("1", "W")
    police.await_search()
    assert "Nothing to add!" in police.texts()
    police.press("S", "Space")
    assert police.task is None


def test_taking_back_a_strike_keeps_what_the_household_had_ruled_before(police):
    police.at_grid().press("1", "W")
    word = all_missed(police)[0]
    accepted = police.household.ruled("sv", word, good=True)
    police.services.documents.save(accepted)
    police.press("W")
    police.await_search()
    while police.view.stage.beside.word.lower() != word:
        police.press("Space")
    for key in ("S", "Backspace"):
        police.press(key)
        police.await_search()
    assert police.household == accepted

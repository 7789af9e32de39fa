import threading

import pytest

from partytable.catalog import GAMES
from partytable.house.services import Services
from partytable.words.grid import Grid
from partytable.words.lexicon import bundled
from partytable.words.round.source import OpenWordList
from tests.sitting import Sitting
from tests.words.round.police import GAME

pytestmark = pytest.mark.windowless


def test_naming_the_winner_takes_the_square_the_seats_and_enter(police):
    police.begin().press("W", "2", "3", "Enter")
    assert police.scores == [0, 1, 1]
    assert police.saved().match.last.move.grid is None


@pytest.mark.window
def test_the_grid_shows_only_while_the_sand_runs_and_after(police_with_tv):
    police = police_with_tv.begin()
    police.press("W", "Space")
    for number in "321":
        assert police.view.stage.count == int(number)
        assert police.tiles() == police.tiles(tv=True) == ""
        police.wait(1)
    grid = police.tiles(tv=True)
    assert len(grid) == 16
    police.press("Space")
    assert police.tiles() == police.tiles(tv=True) == ""
    police.press("Space")
    assert police.tiles(tv=True) == ""
    police.wait(34)
    assert police.tiles(tv=True) == grid


def test_a_restart_covers_the_grid_and_keeps_it_and_the_time(police):
    police.begin().press("W", "Space")
    police.wait(13)
    grid = police.tiles()
    police.come_back()
    assert (police.tiles(), police.left) == ("", 20)
    police.run_the_sand()
    assert police.tiles() == grid


def test_undo_brings_back_the_same_grid_also_after_a_restart(police):
    police.begin().press("W")
    police.run_the_sand()
    grid = police.tiles()
    police.press("2", "Enter", "Backspace")
    assert (police.tiles(), police.scores) == (grid, [0, 0, 0])
    police.press("Ctrl+Y")
    police.come_back()
    police.press("Backspace")
    assert police.tiles() == grid
    police.press("1", "Enter", "W")
    police.run_the_sand()
    assert police.tiles() not in ("", grid)


def test_two_starts_of_the_app_deal_different_grids(qapp):
    sittings = [Sitting(GAMES[GAME], letters="sv") for _ in range(2)]
    for sitting in sittings:
        sitting.rng = Services().rng
        sitting.press("W", "Space").wait(3)
    assert len({sitting.state.draft.sheet.grid for sitting in sittings} - {None}) == 2


@pytest.mark.parametrize("letters", ["sv", "da", "en"])
def test_the_grid_is_a_good_one_in_the_letters_language(police, letters):
    police.begin(letters=letters).press("W")
    police.run_the_sand()
    assert len(Grid.parse(police.tiles(), letters).words(bundled(letters).everyday)) >= 25
    assert sum(tile in "AEIOUYÅÄÖÆØ?" for tile in police.tiles()) >= 4


def test_p_ends_the_time_while_the_sand_runs(police):
    police.begin().press("W", "Space")
    police.wait(5)
    grid = police.tiles()
    assert "Pens down" in [action.label for action in police.offers]
    police.press("P")
    assert (police.state.sand, police.tiles()) == ("done", grid)


@pytest.mark.parametrize("spinner", [False, True])
def test_slips_of_esc_lose_neither_tiles_nor_time(police, spinner):
    police.begin(spinner=spinner).press("W", "Space")
    police.wait(13)
    grid = police.tiles()
    police.press("Esc", "Esc", "Esc")
    assert police.draft.kind == "turn"
    police.press("W")
    assert (police.tiles(), police.left) == ("", 19.5)
    police.run_the_sand()
    police.press("Esc")
    police.come_back()
    police.press("W")
    assert police.tiles() == grid


def test_slips_of_t_are_taken_back(police):
    police.begin().press("W", "Space")
    police.wait(13)
    grid = police.tiles()
    police.press("H", "H", "Backspace")
    assert police.left == 19.5
    police.run_the_sand()
    police.press("H")
    assert police.tiles() == grid


def test_new_tiles_can_be_taken_back_with_the_lists(police):
    police.at_grid().type_lists("kam", "", "")
    police.press("F")
    assert police.tiles() == ""
    police.press("Backspace")
    assert "✓ KAM" in police.texts()


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("LEMA PÅKÖ RITL YLD", "A grid has 16 tiles, not 15."),
        ("LEMA PÅKÖ RITL YLDAS", "A grid has 16 tiles, not 17."),
        ("LEMØ", "“Ø” is not a letter in Swedish."),
        ("????", "at most 3 jokers, not 4."),
    ],
)
@pytest.mark.window
def test_bad_tiles_are_explained_and_stay_in_the_field(police, typed, message):
    police.begin().press("W", "G")
    police.type(typed)
    assert message in police.shown()
    field = police.page.panel.prompt_bar.field
    assert (field.text(), field.selectedText(), police.words.grid) == (typed, "", None)


def test_typed_tiles_wait_for_the_hourglass(police):
    police.begin().press("W", "G")
    police.type("lema påkö ritl ylda", enter=False)
    assert police.tiles() == ""
    police.press("Enter")
    assert police.tiles() == ""
    police.run_the_sand()
    assert police.tiles() == "LEMAPÅKÖRITLYLDA"


def test_the_board_can_be_played_first_and_typed_afterwards(police):
    police.begin().press("W", "G", "Enter")
    police.run_the_sand()
    assert police.tiles() == ""
    police.press("C")
    assert "Type the tiles first" in police.line
    police.press("G")
    police.type("LEMA PÅKÖ RITL YLDA")
    assert "✓ Good" in police.check("pryl")


def test_a_recorded_grid_that_is_no_grid_can_be_undone(police):
    police.begin().make("word_stress", winners=[1], grid="?" * 16)
    police.come_back()
    police.press("Backspace", "C")
    assert "Type the tiles first" in police.line


def test_keys_work_while_the_word_list_is_still_opening(police, monkeypatch):
    gate, threads, opened = threading.Event(), [], OpenWordList.run

    def slow(*arguments):
        threads.append(threading.current_thread())
        gate.wait(30)
        return opened(*arguments)

    monkeypatch.setattr(OpenWordList, "run", slow)
    police.start("varsta-spraket", letters="sv").press("W")
    police.type_grid()
    police.press("C")
    assert police.line == "Opening the word list…"
    gate.set()
    police.await_list()
    assert "✓ Good" in police.check("kam")
    assert threads and threading.main_thread() not in threads

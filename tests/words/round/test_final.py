import pytest
from PySide6.QtCore import QSize

from partytable.scene.layers import picture
from tests.host import CROWD, NAMES


@pytest.mark.parametrize("holds_bag", [False, True])
def test_the_final_waits_for_space_and_counts_down(police, holds_bag):
    police.begin(target=1, app_holds_bag=holds_bag).press("W", "2", "Enter")
    police.press("Enter", pause=0.1)
    police.wait(60)
    assert (police.state.sand, police.prompt) == ("ready", None)
    assert "nobody has won yet" in police.shown()
    police.press("Space")
    for number in "321":
        _, canvas = picture(police.view, QSize(640, 360), police.services.preferences, police.now)
        large = [one.text for one in canvas.written if one.fitted.size > 150]
        assert number in large
        police.wait(1)
    assert police.state.sand == "running"


def test_counts_are_asked_for_and_the_totals_revealed(police):
    police.at_final().run_the_sand()
    police.press("Enter")
    police.type("1")
    police.press("Esc", "Esc", "Enter", "Enter")
    police.type("5")
    police.type("")
    assert police.scores == [5, 8, 2]
    assert [placing.extra for placing in police.view.stage.placings] == [1, 5, 0]
    assert "Bo wins!" in police.texts()


def test_typed_tiles_check_a_seats_words_and_show_its_best_missed(police):
    police.at_final((5, 3, 2)).run_the_sand()
    police.press("1")
    police.type("lek?m")
    assert "The joker stands for A" in police.check("kamel")
    assert "no tile left for" in police.check("lelle")
    police.press("Esc", "L")
    police.type("lek hus lek")
    police.press("Enter")
    police.press("W")
    police.await_search()
    assert {"Best missed word", "BLEK", "The joker stands for B"} <= set(police.texts())


def test_typed_lists_and_plain_counts_add_up_and_survive_undo(police):
    police.at_final(shared_words_cancel=True).run_the_sand()
    police.press("L")
    for text in ("kal?", "kal kall kal hus", "", "lak", "kal", "", ""):
        police.type(text)
    police.press("Enter")
    police.type("4")
    move = police.saved().match.last.move
    assert police.scores == [6, 4, 6]
    assert (move.racks, move.words) == ({1: "KAL?", 2: "LAK"}, {1: ("kal", "kall"), 2: ("kal",)})
    police.come_back()
    police.press("Backspace")
    assert police.scores == [4, 3, 2] and "✓ KALL" in police.texts()
    police.press("Enter", "Enter")
    assert police.scores == [6, 4, 6]


def test_a_rack_is_refused_past_the_limit_and_queried_when_it_differs_from_the_score(police):
    police.at_final().press("P", "2")
    police.type("a" * 41)
    assert "at most 40 tiles, not 41" in police.shown()
    police.press("Esc", "2")
    police.type("ab")
    assert "Tiles typed: 2. Letters on the scoreboard: 3." in police.line


def test_slips_of_esc_and_t_lose_nothing(police):
    police.at_final().press("P", "L")
    police.type("kall")
    police.type("kall")
    police.press("Esc", "Esc", "Esc", "H", "Backspace")
    assert "✓ KALL" in police.texts()
    assert police.scores == [4, 3, 2]


@pytest.mark.parametrize("scores", [(15, 1), (15, 14, 0, 9, 12), (16, 14, 13, 0, 9, 12, 11, 14, 3, 7)])
def test_racks_and_lists_are_readable(police, scores):
    police.at_final(scores, names=CROWD[::-1][: len(scores)], app_holds_bag=True)
    police.run_the_sand()
    assert len(police.tiles()) == sum(scores)
    police.assert_readable()
    police.press("1")
    police.assert_readable()
    police.check("överklagandenämnden")
    police.assert_readable()


@pytest.mark.parametrize("keys", ["P", "Enter Esc", "Space Enter Esc"])
def test_ending_the_time_early_keeps_the_tiles_up_for_checking(police, keys):
    police.at_final(app_holds_bag=True).press("Enter")
    assert (police.line, police.tiles()) == ("Start the hourglass first.", "")
    police.press("Space")
    police.wait(5)
    tiles = police.tiles()
    police.press(*keys.split())
    assert (police.state.sand, police.tiles(), len(tiles)) == ("done", tiles, 9)
    police.press("1", "C")
    assert police.prompt == "Which word?"


def test_counting_early_with_the_box_puts_the_pens_down_and_can_be_taken_back(police):
    police.at_final().press("Space")
    police.wait(13)
    police.press("Enter")
    assert "Pens down!" in police.texts()
    police.press("Esc", "Backspace")
    assert (police.left, police.scores) == (19.5, [4, 3, 2])


@pytest.mark.parametrize(("holds_bag", "asked"), [(True, "Åsa Dina"), (False, "Åsa Bo Cai Dina")])
def test_the_app_asks_for_no_words_from_fewer_than_two_of_its_tiles(police, holds_bag, asked):
    police.at_final((4, 1, 0, 2), names=NAMES[:4], app_holds_bag=holds_bag).run_the_sand()
    police.press("Enter")
    for name in asked.split():
        assert police.line == f"{name}: how many approved words? No words? Just press Enter."
        police.press("Enter")
    assert (police.table.phase, police.scores) == ("over", [4, 1, 0, 2])


def state_of(police):
    return police.table.phase, police.draft, police.state.saved_hourglass


def with_typed_lists(police):
    police.at_final().run_the_sand()
    police.press("L")
    for text in ("kal?", "kal kall", "", "lak", "kal", "", ""):
        police.type(text)
    assert police.words.lists
    return state_of(police)


@pytest.mark.parametrize("slip", ["Backspace Ctrl+Y", "T H L Backspace"])
def test_a_slip_out_of_the_final_and_back_keeps_its_racks_and_lists(police, slip):
    before = with_typed_lists(police)
    *out, back = slip.split()
    police.press(*out)
    if police.prompt:
        police.type("20")
    assert police.table.phase == "playing"
    police.press(back)
    assert state_of(police) == before


def test_a_slip_out_of_the_final_and_back_keeps_the_tiles_and_the_time(police):
    police.at_final(app_holds_bag=True).press("Space")
    police.wait(15)
    racks = police.racks()
    police.press("Backspace", "Ctrl+Y")
    assert (police.racks(), police.state.sand, police.left) == (racks, "paused", 17.5)


def test_a_final_goes_on_when_the_seat_with_the_turn_leaves(police):
    before = with_typed_lists(police)
    police.make("sit_out", seat=police.table.turn)
    assert state_of(police) == before

"""Habit does no harm, and neither an undo nor a restart takes anything off the table."""

import pytest

from tests.cases import each_once
from tests.games.varsta_spraket.dealing import GAME, look
from tests.host import settle
from tests.words.round.police import Police

pytestmark = pytest.mark.windowless


@pytest.fixture
def police(host, qtbot):
    return Police(host, qtbot)


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        (None, "G Space"),
        (GAME, "W Space"),
        (GAME, "R Space"),
        ("cowardly-bat", "H"),
        ("darlige-selskab", "H"),
    ],
)
def test_the_start_screens_hourglass_lengthens_no_other(host, game, keys):
    host.services.prefer(seconds=185)
    host.press("H", "Up")
    assert "3:10" in host.texts()
    host.start(game) if game else host.press("Esc")
    host.press(*keys.split())
    assert host.left == 30


def test_a_games_hourglass_is_its_own_and_is_remembered(host):
    host.start(GAME).press("W", "Up", "Up")
    assert ("40" in host.texts(), host.saved().match.table.options.seconds) == (True, 40)
    host.press("T", "M", "Enter", "R")
    assert "40" in host.texts()
    host.press("F2", "G", "Down", "Esc", "H")
    assert "30" in host.texts()
    host.press("Esc", "G")
    assert "25" in host.texts()


def test_any_games_hourglass_can_be_set_in_the_tables_menu(host):
    host.start("cowardly-bat").press("T", "H", "S")
    host.type("120")
    assert host.line == "Seconds in the hourglass: 120."
    host.press("H")
    assert host.left == 120


def test_one_disputed_word_after_another_gives_a_verdict_each(police):
    police.at_grid("HOTA XEDN XNOE XXXX").press("C")
    for word in ("hotade", "neon", "hotande"):
        police.type(word)
        assert word.upper() in police.texts() and police.view.stage.beside.verdict
    assert (police.running.match.move_count, police.tiles()) == (0, "HOTAXEDNXNOEXXXX")


@pytest.mark.window
def test_a_word_can_be_accepted_by_mouse_while_the_field_is_open(police):
    police.at_grid().check("tirl")
    police.click(police.page.panel.prompt_bar.chips[0])
    assert police.household.accepted("sv") == ["tirl"]


def test_new_tiles_by_mistake_are_taken_back_even_after_a_verdict(police):
    police.begin().press("W")
    police.run_the_sand()
    grid = police.tiles()
    police.press("F", "1", "Enter", "Backspace", "Backspace")
    assert (police.tiles(), police.table.rounds) == (grid, 0)


@pytest.mark.parametrize(("keys", "nobody"), [("U 3", "N"), ("D", "N"), ("O", "N"), ("R", "N")])
def test_a_stray_enter_gives_neither_a_draw_nor_nobody(host, keys, nobody):
    host.start(GAME).press(*keys.split(), "Enter")
    assert host.table.rounds == 0
    host.press(nobody)
    assert (host.table.rounds, host.scores) == (1, [0] * 5)


def test_an_undo_keeps_the_die_and_the_opponent(host):
    host.start(GAME).press("Space")
    die = host.draft.die
    host.press("U", "3", "3")
    host.restart().press("Space", "Backspace", "1")
    assert (host.state.last.move.opponent, host.scores) == (3, [1, 0, 0, 0, 0])
    host.press("Backspace", "Esc")
    assert f"Åsa moves {die} step" in host.shown()


def test_an_undo_gives_back_the_bats_cards_and_backspace_goes_on_through_them(host):
    host.start("cowardly-bat").press("Left", "Left", "Left", "Down", "Right", "Backspace")
    assert "What did Emil play?" in host.texts()
    host.press("Backspace", "Right", "Right")
    assert host.scores == [1, 1, 1, 0, 0]


def test_an_undone_sitting_out_gives_back_the_seats_pick(host):
    host.start(GAME).press("D", "2", "3", "T", "P", "3", "L", "Backspace")
    assert host.draft.right == (2, 3)


def test_a_secret_that_has_been_seen_is_still_seen_after_a_restart(host):
    host.start(GAME, no_box=True).press("D", "1")
    look(host)
    host.release("S")
    host.restart().press("Space", "Enter")
    assert "Who guessed right?" in host.line


@pytest.mark.parametrize(("rounds", "then"), [(3, "All level"), (1, "Everyone shares the victory!")])
def test_a_reveal_is_still_there_after_a_restart_and_ends(host, rounds, then):
    host.start("cowardly-bat", rounds=rounds).press(*["Left"] * 5)
    host.restart().wait(60)
    host.press("Space")
    assert "Everyone scores" in host.texts()
    host.wait(12)
    assert then in host.texts()


@pytest.mark.parametrize("left", [29, 26.5, 20, 12.5, 1])
def test_a_kill_finds_the_hourglass_paused_near_where_it_was(host, tmp_path, left):
    host.start(GAME).press("R", "Space")
    host.wait(30 - left)
    (copy := tmp_path / "killed.jsonl").write_bytes(host.running.stored.file.path.read_bytes())
    host.games.open_file(copy)
    assert host.state.sand == "paused" and left <= host.left < left + 5


@each_once(key=["F1", "Ctrl+,", "Ctrl+O", "Ctrl+B"], screens=["one", "full", "two"])
@pytest.mark.window
def test_a_dialog_over_the_only_screen_pauses_the_hourglass(unopened, key, screens):
    host = unopened.open(tv=screens == "two").start(GAME)
    host.press(*["F11"] * (screens == "full"), "W", "Space")
    host.wait(5)
    host.press(key)
    assert host.dialog and host.state.sand == ("running" if screens == "two" else "paused")


@pytest.mark.window
def test_so_does_a_minimised_window(host):
    host.press("H", "Space")
    host.window.showMinimized()
    settle()
    assert host.state.sand == "paused"


@pytest.mark.parametrize(("game", "keys"), [(GAME, "C"), ("darlige-selskab", "2 P 3 2")])
def test_a_key_that_scores_a_whole_round_scores_one_in_a_second_and_a_half(host, game, keys):
    host.start(game).press(*keys.split())
    rounds = host.table.rounds
    host.press(keys[-1], pause=1.4)
    assert host.table.rounds == rounds


@pytest.mark.parametrize(
    ("game", "entered", "slips", "presses"),
    [
        (GAME, "W Space" + " Wait" * 9, "T I 2 + Enter 1", 2),
        (GAME, "W Space Wait P", "T I 2 + 3 + Enter", 2),
        ("cowardly-bat", "Left", "T I 2 + Enter", 1),
    ],
)
def test_backspace_takes_back_a_correction_before_what_was_entered_earlier(
    host, game, entered, slips, presses
):
    host.start(game)
    for key in entered.split():
        host.wait(4) if key == "Wait" else host.press(key)
    before = host.draft, host.state.sand
    host.press(*slips.split(), *["Backspace"] * presses)
    assert (host.scores, host.draft, host.state.sand) == ([0] * 5, *before)


def test_a_reveal_that_ran_out_behind_a_correction_does_not_come_back(host):
    host.start("cowardly-bat").press(*["Left"] * 5)
    host.make("adjust", seat=2, by=1)
    host.wait(20)
    host.press("Backspace")
    assert host.view.track


@pytest.mark.window
def test_a_double_escape_leaves_only_the_field(host, police):
    host.start(GAME).press("W", "Space")
    host.wait(40)
    police.await_list()
    host.press("C", "Esc")
    host.press("Esc", pause=0.1)
    assert (host.state.mode, host.draft.kind) == (None, "word_stress")


@pytest.mark.window
def test_an_open_field_follows_into_full_screen(host):
    host.start(GAME).press("T", "J", "F11")
    panel = host.page.panel
    assert panel.prompt_bar.geometry().topLeft() == panel.scene.hints_area().topLeft()


@pytest.mark.window
def test_an_undo_with_nothing_before_it_says_so(host):
    host.start("cowardly-bat").press("2", "Enter", *["Ctrl+Z"] * 4)
    assert "There is nothing to undo." in host.line

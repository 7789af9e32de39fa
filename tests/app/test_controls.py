"""Few buttons that stay put, a clicker, the hints, the pointer, the lessons and the menus."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt

from partytable.app.panel import pointer
from partytable.catalog import GAMES
from partytable.core.languages import LANGUAGES
from partytable.core.quotes import Quotes
from partytable.play.commands import TV
from tests.cases import each_once
from tests.host import CROWD, SIZES
from tests.sitting import Sitting

SELSKAB = "darlige-selskab"


def buttons(host):
    return {
        b.offer.caption: b.geometry()
        for b in host.page.panel.bar.buttons
        if b.isVisible() and b.offer.seat is None
    }


def test_a_button_keeps_its_place_through_a_round_with_a_card(host):
    host.start(SELSKAB).press("2")
    places = []
    for key in ("Space", "3", "Space", "4", "Space", "Esc"):
        host.press(key)
        places.append({name: buttons(host)[name] for name in ("Stake a point", "Put right", "Table")})
        assert len(buttons(host)) <= 6  # four choices, the menu and a way back
    assert all(place == places[0] for place in places)


def test_a_clicker_goes_on_and_steps_back(host):
    host.start("varsta-spraket").press("PgDown")
    assert host.draft.die
    host.press("W", "PgDown")
    assert host.state.sand_runs
    host.press("PgUp", "PgUp")
    assert host.draft.step == "turn"
    host.press("D", "PgDown")
    assert host.table.rounds == 0, "nor does it give the verdict that nobody was right"


@each_once(language=LANGUAGES, size=SIZES[::3])
def test_the_hints_are_one_line_that_starts_with_the_main_action_and_ends_in_the_menu(
    unopened, language, size
):
    host = unopened.open(language=language).start(SELSKAB, CROWD[:7])
    host.press("2", "F11")
    scene = host.page.panel.scene
    scene.resize(*size)
    scene.repaint()
    hints = [w for w in scene.written if w.box.center().y() > 975]
    assert (hints[0].text, hints[-1].text) == ("1–7", host.runner.laptop.layout.menu.label)
    assert max(w.box.center().y() for w in hints) - min(w.box.center().y() for w in hints) < 8


def test_a_full_screen_can_be_left_with_no_function_key(host):
    host.start(SELSKAB).press("F11")
    host.click_text("Table")
    host.click_text("Full screen on or off")
    assert not host.window.full_screen.isVisible()


def test_the_pointer_hides_when_it_rests_on_a_full_screen_or_the_tv(unopened, qtbot, monkeypatch):
    monkeypatch.setattr(pointer, "REST_MS", 20)
    host = unopened.open(tv=True)
    laptop = host.page.panel.scene
    assert laptop.cursor().shape() != Qt.CursorShape.BlankCursor
    host.press("F11")
    for scene in (laptop, host.window.screens.tv.scene):
        scene.pointer.move(QPointF(5, 5))
        assert scene.cursor().shape() == Qt.CursorShape.ArrowCursor
        qtbot.waitUntil(lambda scene=scene: scene.cursor().shape() == Qt.CursorShape.BlankCursor)


@pytest.mark.parametrize("game", GAMES)
def test_the_pictures_are_offered_the_first_time_only(host, game):
    host.start(game)
    host.click_text("How to play")
    titles = []
    while host.state.mode:
        titles.append(host.view.stage.title)
        host.press("PgDown")
    assert len(set(titles)) == 5 and host.state.moves == 0
    for line in GAMES[game].sample[:1]:
        host.make(**line)
    host.press("T", "S", "Enter", pause=3)
    assert host.table.rounds == 0 and "How to play" not in buttons(host)


def test_the_rule_for_the_moment_is_on_the_tv_and_the_sand_waits(unopened):
    host = unopened.open(tv=True).start("varsta-spraket")
    host.press("W", "Space")
    host.wait(5)
    host.click(host.window.toolbar.rules)
    assert "each tile touches" in host.shown(tv=True) and host.state.sand == "paused"
    host.press("A")
    assert host.dialog.topic == "word_stress"


@pytest.mark.windowless
def test_a_pickpocket_noticed_late_is_given_to_the_last_round(host):
    host.start(SELSKAB).press("4", "3", "I", "P", "4", "Enter")
    assert (host.scores, host.table.rounds, host.draft.contest.held.bonus) == ([0, 0, 2, 0, 0], 2, None)
    assert host.saved().match.table == host.table


def test_the_last_rounds_winner_is_changed_by_mouse(host):
    host.start(SELSKAB).press("4")
    host.click_text("Put right")
    host.click_scene("0:3")
    host.click_text("Make the change")
    assert host.scores == [0, 0, 0, 0, 1]


@pytest.mark.parametrize("game", GAMES)
def test_a_menus_question_stands_above_its_answers_and_never_on_a_separate_tv(speak, game):
    sitting = Sitting(GAMES[game], phones=())
    tv = sitting.session.view(TV)
    assert sitting.press("T").laptop.view().headline.text == "Table"
    view = sitting.press("H").laptop.view()
    assert (view.headline.text, view.line.why, sitting.session.view(TV)) == ("Which rule changes?", "", tv)


@pytest.mark.windowless
def test_the_start_screen_has_no_menu_of_its_own(host):
    assert host.runner.laptop.layout.menu is None
    host.start(SELSKAB).press("F2")
    assert host.runner.laptop.layout.menu is None


def test_a_click_on_the_scene_leaves_the_keys_with_the_field(host):
    host.start(SELSKAB).press("2", "Q")
    host.click(host.page.panel.scene, QPoint(5, 5))
    host.type("Still here")
    assert host.services.documents.load(Quotes).quotes[0].text == "Still here"


def test_the_hourglass_and_a_disputed_words_tiles_can_be_clicked(host, qtbot):
    host.start("varsta-spraket", letters="sv").press("W", "G")
    host.type("LEMA PÅKÖ RITL YLDA")
    host.click_text("30")
    host.wait(40)
    qtbot.waitUntil(lambda: not host.runner.jobs, timeout=60_000)
    host.click_text("Check a word")
    host.click_scene("tile 6", "tile 3", "tile 2")
    host.type("el")
    assert {"KAMEL", "✓ Good"} <= set(host.texts())


def test_a_number_is_given_by_mouse_and_one_in_letters_is_not_taken_for_0(host):
    host.start("letter-grid").press("T", "H", "R")
    host.type("three")
    assert (host.runner.is_typing, host.line) == (True, "Type a number.")
    bar = host.page.panel.prompt_bar
    bar.field.clear()
    for stepper in (1, 1, 1, 0):
        host.click(bar.steppers[stepper])
    host.press("Enter")
    assert host.table.options.rounds == 2

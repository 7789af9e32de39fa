"""Rounds with the box's cards, by keys and by mouse."""

import pytest
from PySide6.QtCore import QSizeF

from partytable.scene.layers import scene_space
from tests.cases import each_once
from tests.host import CROWD, NAMES

GAME = "darlige-selskab"

pytestmark = pytest.mark.windowless


def notes(host):
    return [seat.note for seat in host.view.seats]


def test_a_round_is_one_press_and_the_judge_moves_on(match):
    match.press("3")
    assert (match.scores, match.table.turn) == ([0, 0, 1, 0, 0], 2)
    assert notes(match) == ["13 cards", "13 cards", "12 cards", "13 cards", "13 cards"]


def test_the_judge_cannot_win(match):
    match.press("1")
    assert (match.line, match.table.rounds) == ("Åsa is the judge and cannot win.", 0)


def test_a_double_press_scores_one_round(match):
    match.press("4")
    match.press("4", pause=0.2)
    match.press("4", pause=0.5)
    assert match.scores == [0, 0, 0, 1, 0]
    match.press("4", pause=1.5)
    assert match.scores == [0, 0, 0, 2, 0]


@pytest.mark.window
def test_a_newcomer_brings_the_offer_of_a_new_target(host):
    host.start(GAME, NAMES[:4]).press("T", "J")
    host.type("Emil")
    host.press("4")
    assert "First to 7" in host.texts()
    host.click_button("U")
    assert "First to 6" in host.texts()


@pytest.mark.window
def test_a_round_by_mouse(match):
    match.click_button("4")
    match.wait(12)
    for key in ("S", "4"):
        match.click_button(key)
    match.click_scene("W")
    scene = match.page.panel.scene
    scene.repaint()
    seat = next(written.box for written in scene.written if written.text == "Emil")
    match.click(scene, scene_space(QSizeF(scene.size()))[0].map(seat.center()).toPoint())
    assert match.scores == [0, 0, 0, 0, 2]
    assert match.state.last_play.move.bonus == "swap"


@pytest.mark.window
def test_every_key_has_a_button_or_is_in_the_tables_menu(plain):
    for step in ("Space", "2", "Space"):
        plain.press(step)
        layout = plain.runner.laptop.layout
        shown = [*layout.choices, layout.menu, *(offer for offer in layout.offers if offer.role == "option")]
        lettered = [one for one in layout.offers if len(one.key) == 1 and one.key.isalpha() and one.enabled]
        plain.press("T")
        reached = [offer.command for offer in (*shown, *plain.offers)]
        assert all(offer.command in reached for offer in lettered)
        plain.press("Esc")


@each_once(language=["sv", "da", "en"], names=[CROWD, NAMES[:2]])
@pytest.mark.window
def test_every_screen_is_readable(unopened, language, names):
    host = unopened.open(language=language).start(GAME, names)
    for keys in (["B"], ["Space"], ["2"], ["Q", "X", "Enter"]):
        host.press(*keys)
        host.assert_readable([(1280, 720)])


@pytest.mark.parametrize(
    "text",
    [
        ("Farmor åt upp hela tårtan och skyllde på " * 22)[:898] + "_.",
        "Årets " + "pepparkakshus" * 3 + "e är _.",
    ],
    ids=["900 characters", "40-letter compound"],
)
@pytest.mark.parametrize("names", [NAMES, CROWD], ids=["five", "ten"])
@pytest.mark.window
def test_a_long_card_fits_whole(host, play_with, text, names):
    play_with(f"Text;Bonus\n{text};Konkurs")
    host.start(GAME, names).press("Space")
    assert text[:-2] in host.shown()
    host.assert_readable([(1280, 720), (1920, 1080)])


@pytest.mark.window
def test_the_cards_buttons_show_no_key_while_a_latecomer_is_named(host):
    host.start("darlige-selskab").press("Space")
    assert {"Skip", "K"} <= set(host.texts())
    host.choose("Table", "Someone joins")
    assert not {"skip", "ban", "K"} & set(host.texts())

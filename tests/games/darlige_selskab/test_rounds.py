"""Rounds with the box's cards, by keys and by mouse."""

import pytest
from PySide6.QtCore import QSizeF

from partytable.scene.layers import scene_space
from tests.host import CROWD, NAMES

GAME = "darlige-selskab"


def offered(host):
    return [action.seat for action in host.offers if action.seat is not None and action.enabled]


def notes(host):
    return [seat.note for seat in host.view.seats]


def test_a_round_is_one_press_and_the_judge_moves_on(match):
    match.press("3")
    assert (match.scores, match.table.turn) == ([0, 0, 1, 0, 0], 2)
    assert match.line == "Cai wins the round. Cai: keep 12 in hand. Bo, draw a point card."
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


def test_a_stake_is_two_more_presses_and_only_for_those_with_a_point(match):
    match.press("3", "4", "S")
    assert offered(match) == [4]  # Cai has a point too, but judges
    match.press("4")
    match.press("4", pause=0.2)
    assert notes(match)[3] == "stakes 1"
    match.press("5")
    assert match.scores == [0, 0, 1, 0, 2]
    assert "Dina: draw up to 13." in match.line


@pytest.mark.parametrize(("winner", "scores"), [("5", [0, 0, 0, 0, 2]), ("4", [0, 0, 0, 2, 0])])
def test_a_stake_can_be_added_after_the_verdict(match, winner, scores):
    match.press("4", winner, "I", "S", "4", "Enter", pause=2)
    assert (match.scores, match.table.turn) == (scores, 3)
    assert match.saved().match.table == match.table


def test_a_late_stake_can_win_the_match_and_be_undone(host):
    host.start(GAME, target=2).press("4", "5", "I", "S", "4", "Enter")
    assert host.table.winners == (5,)
    host.press("Backspace")
    assert (host.scores, host.table.phase) == ([0, 0, 0, 1, 1], "playing")


def test_the_merchant_lets_the_winner_swap(match):
    match.press("W", "2")
    assert "Bo may swap up to five cards." in match.line


def test_the_pickpocket_offers_only_neighbours_with_a_point(match):
    match.press("2", "4", "5", "P", "3")
    assert offered(match) == [2, 4]  # the judge too, but not Emil
    match.press("5")
    assert match.table.rounds == 3
    match.press("4")
    assert match.scores == [0, 1, 2, 0, 1]


def test_the_pickpocket_asks_nothing_when_the_stake_was_the_last_point(match):
    match.press("4", "P", "S", "4", "3")
    assert match.scores == [0, 0, 2, 0, 0]
    assert "Nothing is stolen." in match.line


def test_a_thief_may_steal_nothing(match):
    match.press("4", "P", "3", "Enter")
    assert (match.table.rounds, match.line) == (1, "Pick a player, or press N: Steal nothing.")
    match.press("N")
    assert match.scores == [0, 0, 1, 1, 0]


def test_bankruptcy_is_announced_first_and_its_undo_survives_a_restart(match):
    match.press("4", "4", "B", pause=2)
    assert "BANKRUPTCY: the worst answer wins" in match.texts()
    match.press("4")
    assert (match.scores[3], notes(match)[3]) == (1, "12 cards")
    match.restart().press("Space", "Backspace")
    assert match.scores[3] == 2
    assert match.line.startswith("Undone: Bankruptcy! Dina")


def test_the_guest_wins_rounds_but_never_judges_or_uses_a_bonus(host):
    host.start(GAME, NAMES[:3], secret_guest=True).press("2", "P", "0")
    assert "The Guest cannot use bonuses." in host.line
    host.press("B", "0")
    assert (host.scores, host.table.turn) == ([2, 0, 1, 0], 1)
    assert notes(host)[-1] == "top of the pile"
    host.press("S")
    assert offered(host) == [2]


def test_a_newcomer_brings_the_offer_of_a_new_target(host):
    host.start(GAME, NAMES[:4]).press("T", "J")
    host.type("Emil")
    host.press("4")
    assert "First to 7" in host.texts()
    host.click_button("U")
    assert "First to 6" in host.texts()


def test_a_round_by_mouse(match):
    for key in ("4", "S", "4"):
        match.click_button(key)
    match.click_scene("W")
    scene = match.page.panel.scene
    scene.repaint()
    seat = next(written.box for written in scene.written if written.text == "Emil")
    match.click(scene, scene_space(QSizeF(scene.size()))[0].map(seat.center()).toPoint())
    assert match.scores == [0, 0, 0, 0, 2]
    assert match.state.last_play.move.bonus == "swap"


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


def test_a_restart_in_mid_round_keeps_the_bonus_the_stake_and_the_thief(match):
    match.press("2", "4", "5", "P", "S", "2", "3")
    draft = match.draft
    match.restart().press("Space")
    assert match.draft == draft
    assert "Which neighbour is robbed?" in match.line


def test_backspace_takes_back_the_round_in_progress_first(match):
    match.press("4", "W", "S", "4", "Backspace", "Backspace")
    assert (match.draft.bonus, match.draft.stakes, match.table.rounds) == (None, (), 1)


@pytest.mark.parametrize("language", ["sv", "da", "en"])
@pytest.mark.parametrize("names", [NAMES[:2], CROWD], ids=["two", "ten"])
def test_every_screen_is_readable(unopened, language, names):
    host = unopened.open(language=language).start(GAME, names)
    for keys in (["B"], ["B", "Space"], ["M"], ["Esc", "2"], ["A"]):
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
def test_a_long_card_fits_whole(host, play_with, text, names):
    play_with(f"Text;Bonus\n{text};Konkurs")
    host.start(GAME, names).press("Space")
    assert text[:-2] in host.shown()
    host.assert_readable([(1280, 720), (1920, 1080)])


@pytest.mark.parametrize("card", ["", "A box card about _."])
def test_dealing_keeps_its_button_after_a_round_with_the_box(match, card):
    if card:
        match.press("C")
        match.type(card)
    match.press("3")
    buttons = {a.key: a.label for a in match.runner.laptop.layout.choices}
    assert buttons["Space"] == "Use the app's cards"
    assert len(buttons) <= 8


def test_the_line_warns_of_a_bankruptcy_instead_of_telling_the_last_round(match, play_with):
    play_with("Text;Bonus\nDinner is _.;Konkurs")
    match.press("2", "Space")
    assert match.line == "Careful: the WORST answer wins this round."
    match.press("3")
    assert match.line.startswith("Bankruptcy! Cai")


def test_the_box_card_asks_the_thief(match):
    match.press("2", "P", "3")
    assert "Cai, which neighbour do you rob?" in match.texts()
    assert "draw a point card" not in match.shown()


def test_the_rounds_own_keys_work_in_the_menu_of_more(host):
    host.start(GAME).press("Space", "M", "2")
    assert host.scores == [0, 1, 0, 0, 0]


def test_an_eventful_round_is_told_in_large_text(host):
    host.start(GAME, ["Alexandra", "Christopher", "Mohammed", "Elizabeth"]).press(*"232S3P12")
    host.texts()
    line = next(written for written in host.page.panel.scene.written if "steals a point" in written.text)
    assert (len(line.text) > 150, line.fitted.size >= 33) == (True, True)

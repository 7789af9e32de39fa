"""Typed cards and typed answers."""

import pytest

from partytable.cards.library import TYPED_KEY, Library

GAME = "darlige-selskab"

pytestmark = pytest.mark.windowless


def type_card(host, text):
    host.press("Q")
    host.type(text)


def typed_deck(host):
    return [(card.text, card.bonus) for card in Library(host.services.documents).deck(TYPED_KEY).cards()]


def answer(host, *texts):
    host.press("Q")
    host.type(" / ".join(texts))


@pytest.mark.window
def test_a_typed_card_is_completed_with_its_bonus_on_a_later_evening(match):
    type_card(match, "Granny hides ___ in the freezer.")
    match.press("B", "2")
    match.restart().press("Space", "Q")
    match.type("freez", enter=False)
    match.press("Tab")
    assert "Bankruptcy" in match.texts()
    match.press("Enter")
    assert match.draft.held.card.text == "Granny hides _ in the freezer."
    assert typed_deck(match) == [("Granny hides _ in the freezer.", "bankruptcy")]


@pytest.mark.window
def test_suggestions_go_by_arrows_and_clicks_and_are_never_forced(match):
    for text, winner in (("R&B is <b>_.", "4"), ("R&B needs _.", "4")):
        type_card(match, text)
        match.press(winner)
    bar = match.page.panel.prompt_bar
    match.press("Q")
    match.type("r&b", enter=False)
    match.press("Down", "Down")
    assert bar.field.text() == "R&B needs _."
    match.click(bar.chips[0])
    assert bar.field.text() == "R&B is <b>_."
    match.press("Esc")
    type_card(match, "R&B _")
    assert match.draft.held.card.text == "R&B _"


def test_a_corrected_slip_does_not_stay_in_the_deck(match):
    for text in ("Grnany hides _ at home.", "Granny hides _ at home.", "Why _?"):
        type_card(match, text)
    assert typed_deck(match) == [("Granny hides _ at home.", None), ("Why _?", None)]


def test_the_finished_sentence_is_shown_read_and_kept(match, heard):
    type_card(match, "I love _.")
    match.press("3")
    answer(match, "Dogs.")
    assert "I love dogs." in match.texts()
    assert heard[-1] == ("I love dogs.", "en")
    assert match.saved().match.last.move.sentence == "I love dogs."
    match.restart().press("Space")
    assert "I love dogs." in match.texts()
    match.press("Q")
    match.type("Cats", enter=False)
    assert "I love dogs." not in match.texts()
    match.press("Esc", "4")
    assert (match.scores, "I love dogs." in match.texts()) == ([0, 0, 1, 1, 0], False)


def test_names_keep_their_capitals_by_the_cards_word_list(match, play_with):
    play_with("Vi såg _, _ och _.", "sv")
    match.press("Space", "3")
    answer(match, "Göteborg.", "Äpplen.", "Bos mamma.")
    assert match.state.last_play.move.sentence == "Vi såg Göteborg, äpplen och Bos mamma."


def test_one_undo_takes_back_the_round_and_redo_brings_its_sentence(plain):
    plain.press("Space", "3")
    answer(plain, "Cats")
    answer(plain, "Dogs")
    plain.press("Backspace")
    assert (plain.table.rounds, plain.line.startswith("Undone: Cai wins the round.")) == (0, True)
    assert "dogs" not in plain.shown()
    plain.press("Ctrl+Y")
    assert plain.state.last_play.move.sentence.endswith("loves dogs.")


def test_an_answer_after_a_late_stake_is_no_correction(plain):
    plain.press("4", "Space", "3", "S", "4")
    answer(plain, "Dogs")
    assert ("Corrected" in plain.shown(), plain.scores) == (False, [0, 0, 2, 0, 0])
    assert plain.saved().match.last_play.move.sentence.endswith("loves dogs.")


def test_an_answer_that_is_left_empty_or_cancelled_changes_nothing(plain):
    plain.press("Space", "3")
    answer(plain, " ")
    plain.press("Q", "Esc")
    assert plain.running.match.move_count == 1
    assert "loves" not in plain.shown()


def test_the_last_rounds_sentence_comes_before_the_victory_again(host, play_with):
    play_with("I love _.")
    host.start(GAME, target=1).press("Space", "3")
    answer(host, "Dogs")
    assert "I love dogs." in host.texts()
    host.press("Enter")
    host.press("Enter", pause=0.2)
    assert "Cai wins!" in host.texts()
    saved = host.saved()
    assert saved.match.last.move.sentence == "I love dogs."
    assert saved.match.table.winners == (3,)


def test_a_removed_round_takes_its_sentence_off_the_screen(host):
    host.start(GAME)
    for winner, text in (("2", "Herring"), ("3", "Porridge")):
        type_card(host, "I love _.")
        host.press(winner)
        answer(host, text)
    assert "I love porridge." in host.texts()
    host.make("amend", changes=[{"number": host.state.last_play.number, "to": None}])
    assert (host.scores, "I love porridge." in host.texts()) == ([0, 1, 0, 0, 0], False)

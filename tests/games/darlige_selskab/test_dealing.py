"""Cards from the decks, on the screen."""

import pytest

from partytable.cards.choice import OUR_KEYS, DeckChoice
from partytable.cards.dealer import point_pile
from partytable.cards.ours import our_deck
from partytable.games.darlige_selskab.dealing import SHUFFLED_AT_ONCE
from partytable.play.navigation import Errand

GAME = "darlige-selskab"

pytestmark = pytest.mark.windowless


def card(host):
    """The words before the blank, which tell the test's cards apart."""
    held = host.draft.contest.held.card
    return held and held.text.split("_")[0]


def drawn(host):
    return len(point_pile(host.services.documents).drawn.split())


def test_a_round_is_two_presses_and_the_next_card_stays_hidden(plain):
    plain.press("Space")
    first = plain.draft.held.card
    assert card(plain) in plain.shown()
    assert "Åsa judges" in plain.texts()
    plain.press("3")
    assert plain.saved().match.last.move.card == first
    assert "loves" not in plain.shown()
    assert drawn(plain) == 1


def test_space_never_replaces_a_card(plain):
    plain.press("Space")
    first = card(plain)
    plain.press("Space")
    assert (card(plain), drawn(plain)) == (first, 1)
    assert "or skip this card" in plain.line


def test_a_cards_answers_bonus_and_name_are_shown(match, play_with):
    play_with("Text;Answers;Bonus\nA haiku for {player}.;3;Bankruptcy")
    match.press("4", "4", "Space", pause=2)
    assert "Bankruptcy" in match.texts() and match.line.startswith("Play 3 cards")
    assert any(f"A haiku for {seat.name}." in match.texts() for seat in match.table.seats)
    match.press("4")
    assert match.scores[3] == 1


def test_no_card_repeats_across_restarts_until_the_deck_is_used_up(match, play_with):
    play_with("One _.\nTwo _.\nThree _.\nFour _.")
    match.press("Space")
    seen = [card(match)]
    match.restart().press("Space")
    assert card(match) == seen[0]
    for _ in range(3):
        match.press("K")
        seen.append(card(match))
    assert len(set(seen)) == 4
    match.press("K")
    assert "shuffled anew" in match.line


def test_a_skip_keeps_the_judge_and_can_be_taken_back_at_no_cost(plain):
    plain.press("Space")
    first = card(plain)
    plain.press("K")
    plain.press("K", pause=0.2)
    second = card(plain)
    assert (second != first, plain.table.turn, drawn(plain)) == (True, 1, 2)
    plain.press("Backspace")
    assert card(plain) == first
    plain.press("2", "Space")
    assert (card(plain), drawn(plain)) == (second, 2)


def test_never_again_holds_and_a_slip_can_be_taken_back_after_a_restart(match, play_with):
    play_with("One _.\nTwo _.")
    match.press("Space")
    banned = card(match)
    match.press("N")
    for _ in range(3):
        match.press("K")
        assert card(match) not in (None, banned)
    match.press("N")
    assert "There is no card to deal." in match.line
    match.restart().press("Space", *["Backspace"] * 5)
    assert (card(match), point_pile(match.services.documents).banned) == (banned, "")


def test_a_table_with_the_box_can_put_a_card_away(plain):
    plain.press("3", "Space", "Esc")
    assert "Draw a point card." in plain.line
    plain.press("3")
    assert plain.state.last_play.move.card is None


def test_a_card_that_was_put_away_is_not_dealt_once_its_deck_is_out(plain, play_with):
    plain.press("Space", "Esc")
    play_with("Another _.")
    plain.restart().press("Space", "Space")
    assert card(plain) == "Another "


def test_undo_brings_each_card_back_in_its_own_round(plain):
    cards = []
    for winner in ("4", "5", ""):
        plain.press("Space")
        cards.append(card(plain))
        plain.press(*winner)
    plain.press("Backspace", "Backspace")
    plain.restart().press("Space")
    assert card(plain) == cards[0]
    assert cards[1] not in plain.shown()
    plain.press("3")
    assert card(plain) == cards[1]
    plain.press("4")
    assert (card(plain), drawn(plain)) == (cards[2], 3)


def test_a_skip_after_an_undo_does_not_take_the_next_rounds_card(plain):
    plain.press("Space", "4", "Space")
    coming = card(plain)
    plain.press("Backspace", "K")
    assert card(plain) != coming
    plain.press("Ctrl+Y")
    assert card(plain) == coming


@pytest.mark.window
def test_the_cards_language_is_a_choice_of_its_own(match, heard):
    match.services.documents.save(DeckChoice().in_language("da"))
    match.press("Space", "F4")
    match.choose("Läs upp")
    assert match.services.preferences.language == "sv"
    assert heard[-1] == (match.draft.held.card.text, "da")
    match.games.go(Errand.CARDS)
    assert [chosen.key for chosen in match.dialog.shelf.in_play] == [OUR_KEYS["da"]]


@pytest.mark.window
def test_a_large_deck_is_shuffled_while_the_keys_work(match, play_with, qtbot):
    play_with("\n".join(f"Card {number} loves _." for number in range(SHUFFLED_AT_ONCE + 1)))
    match.runner.press("Space")
    assert match.view.line.why == "Shuffling…"
    qtbot.waitUntil(lambda: card(match) is not None)
    match.press("2")
    match.wait(1)
    match.runner.press("Space")
    assert card(match)


def test_a_verdict_during_the_shuffle_draws_no_card(match, play_with, qtbot):
    play_with("\n".join(f"Card {number} loves _." for number in range(SHUFFLED_AT_ONCE + 1)))
    match.runner.press("Space")
    match.runner.press("2")
    qtbot.waitUntil(lambda: not match.runner.jobs)
    assert (card(match), drawn(match), match.table.rounds) == (None, 0, 1)


def test_the_sample_shows_one_of_our_cards_and_uses_none_up(host):
    host.games.by_id[GAME].show_sample()
    host.games.activate(GAME)
    ending = host.draft.contest.held.card.text[-8:]
    assert any(ours.text.endswith(ending) for ours in our_deck("en").cards())
    assert card(host) in host.shown()
    assert drawn(host) == 0


def test_r_reads_in_the_decks_language_until_the_next_deal_or_move(match, play_with, heard):
    play_with("Text,Svar\n&lt;b>Mormor&lt;/b> elsker _.,1", "da")
    match.press("Space")
    assert not any(heard)  # the judge reads, unless the table asks
    for key in ("K", "2"):
        match.press("R")
        assert heard[-1] == ("<b>Mormor</b> elsker _.", "da")
        match.press(key)
        assert heard[-1] is None


def test_a_card_is_read_when_dealt_if_the_table_wants(plain, heard):
    plain.games.set_sound(plain.services.speaker.settings.but(read_when_dealt=True))
    plain.press("Space")
    assert heard[-1] == (plain.draft.held.card.text, "en")


@pytest.mark.window
def test_r_says_why_nothing_is_heard(plain):
    plain.press("Space", "F8", "R")
    assert plain.line == "The sound is off. Turn it on under Settings."


@pytest.mark.window
def test_the_blank_is_lit_while_its_beep_sounds(match, play_with):
    play_with("First _, then _.")
    match.press("Space")
    pictures = []
    for blank in (-1, 0, 1, -1):
        match.services.speaker.blank = blank
        match.services.speaker.blank_sounding.emit(blank)
        pictures.append(match.page.panel.scene.grab().toImage())
    before, first, second, after = pictures
    assert before == after != first != second != before

"""A wrong round, noticed later."""

import pytest
from PySide6.QtWidgets import QLabel

from partytable.core.moves import Adjust, Undo
from partytable.play.commands import Make
from tests.host import settle


def open_round(host, text):
    host.open_panels()
    rounds = host.window.rounds.list
    item = next(rounds.item(row) for row in range(rounds.count()) if rounds.item(row).text().startswith(text))
    rounds.scrollToItem(item)
    host.click(rounds.viewport(), rounds.visualItemRect(item).center())
    return host.dialog


def choose(host, ending):
    host.click(next(control for name, control in host.dialog.controls.items() if name.endswith(ending)))


def said(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


@pytest.fixture
def selskab(host):
    host.start("darlige-selskab").press("2", "3", "4", "5")
    return host


def test_the_rounds_are_listed_in_plain_words(selskab):
    selskab.press("+", "1")
    selskab.window.rounds.refresh()
    assert [selskab.window.rounds.list.item(row).text() for row in range(3)] == [
        "Corrected: Åsa +1.",
        "4. Emil wins the round.",
        "3. Dina wins the round.",
    ]


def test_a_wrong_winner_three_rounds_ago(selskab):
    dialog = open_round(selskab, "1. ")
    choose(selskab, "Winner: Emil")
    assert {"0 (−1)", "2 (+1)"} <= set(said(dialog.standings).split("\n"))
    assert dialog.todo.text() == "Bo: draw up to 13. Emil: keep 11 in hand."
    assert selskab.scores == [0, 1, 1, 1, 1]
    selskab.click(dialog.save_button)
    assert (selskab.scores, selskab.table.turn) == ([0, 0, 1, 1, 2], 5)
    assert selskab.saved().match.table == selskab.table
    selskab.restart().press("Space", "Backspace")
    assert selskab.scores == [0, 1, 1, 1, 1]


@pytest.mark.parametrize(
    ("decision", "scores"), [("Change it to that", [1, 0, 1, 1, 2]), ("Remove round 5", [0, 0, 1, 1, 2])]
)
def test_a_later_move_that_no_longer_fits_is_named_and_the_host_decides(selskab, decision, scores):
    selskab.press("S", "2", "1")
    dialog = open_round(selskab, "1. ")
    choose(selskab, "Winner: Emil")
    assert "5. Åsa wins the round and 1 stake from Bo.\nBo has no point to stake." in said(dialog)
    assert not dialog.save_button.isEnabled()
    choose(selskab, decision)
    selskab.click(dialog.save_button)
    assert selskab.scores == scores


def test_leaving_the_dialog_changes_nothing(selskab):
    open_round(selskab, "2. ")
    choose(selskab, "Bonus: Bankruptcy")
    selskab.press("Esc")
    assert (selskab.dialog, selskab.running.match.move_count) == (None, 4)


def test_a_removed_turn_leaves_the_later_ones_with_those_who_played_them(host):
    host.start("varsta-spraket").press("E", "Y", "E", "Y", "E", "Y")
    dialog = open_round(host, "1. ")
    host.click(dialog.remove_button)
    assert dialog.todo.text() == "Åsa: put 1 back in the bag."
    host.click(dialog.save_button)
    assert (host.scores, host.table.turn) == ([0, 1, 1, 0, 0], 4)


def test_a_turn_can_become_another_square(host):
    host.start("varsta-spraket").press("C", "C")
    dialog = open_round(host, "1. ")
    for choice in ("Square: Guess the Dialect", "Guessed right: Bo", "Guessed right: Emil"):
        choose(host, choice)
    host.click(dialog.save_button)
    assert host.scores == [2, 1, 0, 0, 1]


def test_by_keys_alone_on_the_full_screen(host):
    host.start("cowardly-bat").press("F11", "Left", "Left", "Left", "Left", "Right", "T", "E")
    dialog = host.dialog
    dialog.activateWindow()
    settle()
    host.press("Tab", "Tab", "Tab", "Space")  # Åsa had a Bird
    while not dialog.save_button.hasFocus():
        host.press("Tab")
    host.press("Enter")
    assert host.scores == [0, 1, 1, 1, 0]


def test_a_digit_names_the_winner_and_enter_makes_the_change(selskab):
    open_round(selskab, "1. ").activateWindow()
    settle()
    selskab.press("4", "Enter")
    assert (selskab.dialog, selskab.scores) == (None, [0, 0, 1, 2, 1])


def test_earlier_rounds_go_on_where_the_list_ended(host):
    host.start("cowardly-bat")
    for _ in range(90):
        host.make("round", losers=[1])
    open_round(host, "Earlier")
    settle()
    rounds = host.window.rounds.list
    assert rounds.itemAt(5, 5).text().startswith("50. ")


def test_arrows_choose_the_round_and_a_letter_decides_on_a_misfit(selskab):
    selskab.press("S", "2", "1", "T", "E")
    selskab.dialog.activateWindow()
    settle()
    selskab.press("Down", "Down", "Down", "Down", "5")
    assert "Judged by Åsa." in said(selskab.dialog)
    assert "It can become: Åsa wins the round." in said(selskab.dialog)
    selskab.press("C", "Enter")
    assert selskab.scores == [1, 0, 1, 1, 2]


def test_it_says_why_when_a_later_duel_evens_a_change_out(host):
    host.start("varsta-spraket").press("E", "Y", "U", "1", "2", "Enter")
    dialog = open_round(host, "1. ")
    choose(host, "Wrong answer")
    assert "2. Bo won the duel against Åsa. With the change, that gives Åsa 0, not −1." in said(dialog)


def test_the_dialog_follows_what_phones_do_while_it_is_open(selskab):
    dialog = open_round(selskab, "4.")
    choose(selskab, "Winner: Bo")
    selskab.runner.send(Make(Undo()))
    assert (dialog.rounds.count(), dialog.save_button.isEnabled()) == (3, False)
    choose(selskab, "Winner: Åsa")
    selskab.runner.send(Make(Adjust(seat=5, by=1)))
    assert dialog.rounds.count() == 4
    selskab.click(dialog.save_button)
    assert selskab.scores == [1, 1, 1, 0, 1]


def test_the_dialog_closes_when_its_only_round_is_undone(host):
    host.start("darlige-selskab").press("2")
    open_round(host, "1.")
    host.runner.send(Make(Undo()))
    settle()
    assert host.dialog is None

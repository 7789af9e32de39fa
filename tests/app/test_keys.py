from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.host import settle


def send(key, modifiers=Qt.KeyboardModifier.NoModifier, repeat=False):
    QApplication.sendEvent(
        QApplication.focusWidget(), QKeyEvent(QEvent.Type.KeyPress, key, modifiers, "", repeat)
    )


def test_keys_go_to_the_game_on_the_tv_whichever_dock_has_the_focus(host):
    host.start("cowardly-bat").start("darlige-selskab")
    other = host.window.desk.docks["cowardly-bat"]
    other.setFloating(True)
    other.activateWindow()
    host.window.desk.pages["cowardly-bat"].panel.take_focus()
    settle()
    assert other.isAncestorOf(QApplication.focusWidget())
    host.press("2")
    host.window.activateWindow()
    host.open_panels()
    host.window.rounds.list.setFocus()
    settle()
    assert host.window.rounds.list.hasFocus()
    host.press("3")
    assert host.scores == [0, 1, 1, 0, 0]
    assert host.games.by_id["cowardly-bat"].runner.session.state.draft.step == "choosing"


def test_a_click_in_another_game_gives_it_the_tv(host):
    host.start("cowardly-bat").start("darlige-selskab")
    host.window.desk.docks["cowardly-bat"].setFloating(True)
    settle()
    host.click(host.window.desk.pages["cowardly-bat"].panel.bar.buttons[1])
    assert (host.games.active, host.draft.losers) == ("cowardly-bat", (2,))


def test_auto_repeat_is_ignored_and_the_keypad_counts(host):
    host.start("darlige-selskab")
    send(Qt.Key.Key_3, repeat=True)
    send(Qt.Key.Key_2, Qt.KeyboardModifier.KeypadModifier)
    assert host.scores == [0, 1, 0, 0, 0]


def test_a_double_press_does_not_score_two_rounds(host):
    host.start("darlige-selskab").press("4")
    host.press("4", pause=1.49)
    assert host.scores == [0, 0, 0, 1, 0]
    host.press("4", pause=0.02)
    assert host.scores == [0, 0, 0, 2, 0]


def test_keys_are_off_while_typing(host):
    host.start("darlige-selskab").press("2", "T", "J", "3", "4", "Backspace")
    assert (host.scores, host.page.panel.prompt_bar.field.text()) == ([0, 1, 0, 0, 0], "3")
    host.press("Esc", "3")
    assert host.scores == [0, 1, 1, 0, 0]


def test_a_control_reached_by_tab_takes_space_and_enter_itself(host):
    host.start("cowardly-bat").press("Tab", "Space", "Tab", "Enter")
    assert (host.draft.losers, host.table.rounds) == ((1, 2), 0)
    host.press("Esc", "Enter")
    assert host.scores == [0, 0, 1, 1, 1]


def test_zero_is_seat_ten(host):
    host.start("darlige-selskab", "ABCDEFGHIJ").press("0")
    assert host.table.scores[10] == 1


def test_a_repeat_that_x11_did_not_mark_is_ignored_too(host, monkeypatch):
    monkeypatch.setattr(QApplication, "platformName", lambda: "xcb")
    host.start("cowardly-bat")
    for kind, instant in (
        (QEvent.Type.KeyPress, 1),
        (QEvent.Type.KeyRelease, 600),
        (QEvent.Type.KeyPress, 600),
    ):
        event = QKeyEvent(kind, Qt.Key.Key_Left, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(instant)
        QApplication.sendEvent(QApplication.focusWidget(), event)
    assert len(host.draft.cards.given) == 1


def test_a_button_that_got_the_focus_by_chance_does_not_take_the_games_enter(host):
    host.start("cowardly-bat").press("2", "Enter", "3")
    host.window.toolbar.keyed["Backspace"].setFocus()
    settle()
    host.press("Enter")
    assert host.scores == [2, 1, 1, 2, 2]

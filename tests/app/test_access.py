"""Every control has a name and is reached by Tab, on every page and in every dialog."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDockWidget,
    QHeaderView,
    QLineEdit,
    QSlider,
    QTabBar,
    QTextEdit,
    QWidget,
)

from partytable.catalog import GAMES
from tests.host import CROWD, settle

CONTROLS = (QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QSlider, QTextEdit)
TOOLS = [tool for game in GAMES.values() for tool in game.dialogs()]


def controls(window):
    def is_part(widget):
        """Qt's buttons on a dock take no focus. From the keyboard, the menu closes a panel."""
        return isinstance(widget, QHeaderView) or isinstance(
            widget.parent(), (*CONTROLS, QTabBar, QDockWidget)
        )

    # A panel behind another tab lies outside the window.
    widgets = [w for w in window.findChildren(QWidget) if w.mapTo(window, w.rect().center()).x() >= 0]
    return [
        w for w in widgets if isinstance(w, CONTROLS) and w.isVisible() and w.isEnabled() and not is_part(w)
    ]


def assert_accessible(host, window):
    found = controls(window)
    assert found
    name = lambda w: w.accessibleName() or QAccessible.queryAccessibleInterface(w).text(QAccessible.Text.Name)  # noqa: E731
    assert [control for control in found if not name(control)] == []
    window.activateWindow()
    settle()
    reached = set()
    for _ in range(len(found) + 12):
        host.press("Tab")
        reached.add(QApplication.focusWidget())
    assert all(focus.mapTo(window, focus.rect().center()).x() >= 0 for focus in reached)
    # A group of radio buttons is one stop, and arrows move within it.
    missed = [
        c for c in found if c not in reached and not (isinstance(c, QAbstractButton) and c.autoExclusive())
    ]
    assert [name(control) for control in missed] == []
    assert (
        window.screen().availableGeometry().size().expandedTo(window.minimumSizeHint())
        == window.screen().size()
    )


@pytest.mark.parametrize("game", GAMES)
def test_set_up_and_play(host, game):
    host.set_up(game, CROWD[:4])
    assert_accessible(host, host.window)
    host.page.panel.take_focus()
    host.press("Enter")
    assert_accessible(host, host.window)


@pytest.mark.parametrize("keys", ["F1", "Ctrl+,"])
@pytest.mark.parametrize("large_text", [False, True])
def test_dialogs(host, keys, large_text):
    host.services.prefer(large_text=large_text)
    host.restart(language="sv").start("darlige-selskab", CROWD).press("2", *keys.split())
    assert_accessible(host, host.dialog)


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.label)
def test_tools(host, tool):
    host.window.dialogs.of_game(tool)
    assert_accessible(host, host.dialog)


def test_the_buttons_of_a_title_bar_are_named_in_the_users_language(host):
    host.press("F4")
    for dock in host.window.desk.layout.docks:
        buttons = dock.findChildren(QAbstractButton, options=Qt.FindChildOption.FindDirectChildrenOnly)
        assert {button.accessibleName() for button in buttons} == {"Lossa panelen", "Stäng panelen"}


def test_the_focus_is_visible(host):
    host.start("cowardly-bat").press("2", "Enter")
    host.open_panels()
    for control in (host.page.panel.bar.buttons[0], host.window.toolbar.rules, host.window.rounds.list):
        host.page.panel.take_focus()
        plain = control.grab().toImage()
        control.setFocus(Qt.FocusReason.TabFocusReason)
        assert control.grab().toImage() != plain

"""The one place where keys are routed: to the game on the TV, whichever dock has the focus."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from partytable import system
from partytable.app.shortcuts import SHORTCUTS
from partytable.house.navigator import Navigator
from partytable.scene.keys import REDO_KEY, UNDO_KEY

_SYNONYMS = {
    "Return": "Enter",
    "=": "+",  # the same key as +, without Shift, on an English keyboard
    "Ctrl+Z": UNDO_KEY,
    "Ctrl+Shift+Z": REDO_KEY,
}
_MODIFIERS = {
    "Ctrl+": Qt.KeyboardModifier.ControlModifier,
    "Meta+": Qt.KeyboardModifier.MetaModifier,
    "Alt+": Qt.KeyboardModifier.AltModifier,
}
_ARROWS = ("Left", "Right", "Up", "Down")


def key_of(event: QKeyEvent) -> str:
    """A key's name, the same in every language and from the keypad."""
    held = "".join(name for name, modifier in _MODIFIERS.items() if event.modifiers() & modifier)
    if held and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
        held += "Shift+"
    name = held + QKeySequence(event.key()).toString()
    ours = {own: key for key, own in system.current.own_keys.items()}
    return ours.get(name) or ("" if "Meta+" in held or "Alt+" in held else _SYNONYMS.get(name, name))


def _is(widget: QWidget | None, *kinds: str) -> bool:
    """By name, since importing these classes would slow the start."""
    return widget is not None and any(map(widget.inherits, kinds))


def _keeps(widget: QWidget | None, key: str) -> bool:
    """Whether the focused control takes this key itself."""
    if _is(widget, "QLineEdit", "QAbstractSpinBox", "QComboBox"):
        return not (key.startswith("F") and key[1:].isdigit())
    if _is(widget, "QAbstractItemView"):
        return key in ("Space", "Enter", "Up", "Down")
    return (_is(widget, "QTabBar") and key in _ARROWS) or (_is(widget, "QAbstractButton") and key == "Space")


class KeyRouter(QObject):
    """Watches only the object that has the focus: a filter on the whole app would see every event."""

    def __init__(
        self,
        navigator: Navigator,
        focus_the_game: Callable[[], None],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._navigator = navigator
        self._focus_the_game = focus_the_game
        self._released = ("", 0)
        self._tabbing = False
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        self._navigator.runner.conceal()
        if old and not old.isWindow():
            old.removeEventFilter(self)
        if new:
            new.installEventFilter(self)
        if isinstance(new, QAbstractButton) and not self._tabbing and not new.window().isModal():
            # Qt passes the focus on when a panel goes. That button must not take the game's Space and Enter.
            QTimer.singleShot(0, new, new.clearFocus)

    def _repeats_unmarked(self, key: str, event: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press at the same instant. On a busy machine Qt takes
        the pair for real ones. What lasts while a key is held has just ended, and may begin again.
        """
        if QApplication.platformName() != "xcb" or (key, event.timestamp()) != self._released:
            return False
        return not any(offer.role == "hold" and offer.key == key for offer in self._navigator.runner.offers)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.ShortcutOverride:
            return False
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            return False
        key, focus = key_of(event), QApplication.focusWidget()
        if event.type() == QEvent.Type.KeyRelease:
            self._tabbing = False
            if not event.isAutoRepeat():
                self._released = (key, event.timestamp())
                self._navigator.runner.release(key)
            return False
        self._tabbing = key in ("Tab", "Backtab")
        shortcut = SHORTCUTS.get(key)
        if (shortcut is None and _keeps(focus, key)) or key in ("", "Tab", "Backtab"):
            return False
        if event.isAutoRepeat() or self._repeats_unmarked(key, event):
            return True
        if shortcut:
            self._navigator.runner.services.guard.forget()
            self._navigator.go(shortcut)
        elif key == "Enter" and isinstance(focus, QAbstractButton):
            focus.click()
        elif key == "Esc" and _is(focus, "QAbstractButton", "QAbstractItemView", "QTabBar"):
            self._focus_the_game()
        else:
            return self._navigator.runner.press(key)
        return True

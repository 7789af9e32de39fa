"""Ordinary widgets, made so that a user's text stays text."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QLabel, QLayout, QPushButton

from partytable.assets import RESOURCES
from partytable.wording.direction import left_to_right


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """The roles that the style sheet knows: title, heading, muted, warning, key."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(left_to_right(text))
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    return widget


def literal(text: str) -> str:
    """For buttons, tabs and menus, which would take `&` for a mnemonic."""
    return left_to_right(text).replace("&", "&&")


def button(text: str, run: Callable[[], object], role: str = "") -> QPushButton:
    """The roles that the style sheet knows: primary, flat, chip."""
    widget = QPushButton(literal(text))
    widget.setProperty("role", role)
    widget.setAutoDefault(False)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.clicked.connect(lambda: run())
    return widget


@cache
def icon(name: str) -> QIcon:
    return QIcon(str(RESOURCES / "art" / f"{name}.svg"))


def deletes(event: QKeyEvent) -> bool:
    """A Mac's delete key is Backspace, and many laptops have no other."""
    return event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and not event.isAutoRepeat()


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()

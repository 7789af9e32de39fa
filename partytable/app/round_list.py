"""A match's moves in plain words, the latest first."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from partytable.core.match import Step
from partytable.core.moves import Amend
from partytable.i18n import translate
from partytable.play.correction import editable, step_text
from partytable.play.game import Game
from partytable.scene.colours import CONTROL, HOVER, MUTED, TEXT
from partytable.widgets.controls import icon
from partytable.wording.direction import left_to_right

PAGE = 40
EARLIER = 0  # in place of a move's number
PAD, ICON, SCROLL_BAR = 9, 14, 12

Index = QModelIndex | QPersistentModelIndex


class _RoundDelegate(QStyledItemDelegate):
    """The stock one measures wrapped text without its padding, and then cuts the last line."""

    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        width = self._view.maximumViewportSize().width() - SCROLL_BAR  # which may yet appear
        room = QRect(0, 0, width - 3 * PAD - ICON, 0)
        text = self._view.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, index.data())
        return QSize(width, text.height() + 2 * PAD)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect, number = option.rect, index.data(Qt.ItemDataRole.UserRole)
        if number is not None and option.state & (
            QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus
        ):
            painter.fillRect(rect, QColor(HOVER))
        painter.fillRect(QRect(PAD, rect.top(), rect.width() - 2 * PAD, 1), QColor(CONTROL))
        painter.setPen(QColor(TEXT if number else MUTED))
        painter.drawText(rect.adjusted(PAD, PAD, -2 * PAD - ICON, 0), Qt.TextFlag.TextWordWrap, index.data())
        if number:
            icon("icon-edit").paint(
                painter, QRect(rect.right() - PAD - ICON, rect.top() + PAD + 2, ICON, ICON)
            )


class RoundList(QListWidget):
    chosen = Signal(int)  # a move to put right

    def __init__(self) -> None:
        super().__init__()
        self._show_again: Callable[[], None] = lambda: None
        self._limit = PAGE
        self.setItemDelegate(_RoundDelegate(self))
        self.setWordWrap(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.itemClicked.connect(self._choose)
        self.itemActivated.connect(self._choose)

    def _choose(self, item: QListWidgetItem) -> None:
        number = item.data(Qt.ItemDataRole.UserRole)
        if number == EARLIER:
            self._limit *= 3
            QTimer.singleShot(0, self, self._go_on_from_the_end)  # once Qt is done with the item
        elif number:
            self.chosen.emit(number)

    def _go_on_from_the_end(self) -> None:
        row = self.count() - 1
        self._show_again()
        self.setCurrentRow(row)
        self.scrollToItem(self.item(row), QListWidget.ScrollHint.PositionAtTop)

    def _add(self, text: str, number: int | None) -> None:
        item = QListWidgetItem(left_to_right(text), self)
        item.setData(Qt.ItemDataRole.UserRole, number)
        if number is None:
            item.setFlags(Qt.ItemFlag.NoItemFlags)

    def show_rounds(self, game: Game, latest: Step[Any]) -> None:
        self._show_again = partial(self.show_rounds, game, latest)
        self.setAccessibleName(translate("History", "Rounds"))
        self.clear()
        step: Step[Any] | None = latest
        while step and self.count() < self._limit:
            if not isinstance(step.move, Amend):
                self._add(step_text(game, step, latest.after), step.number if editable(step) else None)
            step = step.previous
        if step:
            self._add(translate("History", "Earlier rounds…"), EARLIER)

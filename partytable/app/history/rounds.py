"""The dock that lists the active match's moves, the latest first."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from partytable.app.evening import Evening
from partytable.app.history.correction import editable, step_text
from partytable.core.moves import Amend
from partytable.i18n import current_language, translate
from partytable.kit.colours import CONTROL, HOVER, MUTED, TEXT
from partytable.kit.widgets import icon

DELAY_MS = 120  # the scene comes first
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


class Rounds(QListWidget):
    chosen = Signal(int)  # a move to put right

    def __init__(self, evening: Evening) -> None:
        super().__init__()
        self._evening = evening
        self._shown: object = None
        self._limit = PAGE
        self.setItemDelegate(_RoundDelegate(self))
        self.setWordWrap(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumSize(220, 100)
        self._due = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._due.timeout.connect(self.refresh)
        evening.changed.connect(self._schedule)
        self.itemClicked.connect(self._choose)
        self.itemActivated.connect(self._choose)

    def _schedule(self) -> None:
        self.setAccessibleName(translate("History", "Rounds"))
        self._due.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._schedule()

    def _choose(self, item: QListWidgetItem) -> None:
        number = item.data(Qt.ItemDataRole.UserRole)
        if number == EARLIER:
            self._limit *= 3
            self._due.start()
        elif number:
            self.chosen.emit(number)

    def _add(self, text: str, number: int | None = None) -> None:
        item = QListWidgetItem(text, self)
        item.setData(Qt.ItemDataRole.UserRole, number)
        if number is None:
            item.setFlags(Qt.ItemFlag.NoItemFlags)

    def refresh(self) -> None:
        session = self._evening.session
        step = session.match.last if session else None
        shown = (step, self._limit, current_language())
        if not self.isVisible() or shown == self._shown:
            return
        self._shown = shown
        self.clear()
        if step is None:
            self._add(translate("History", "The rounds are listed here. Click one to put it right."))
        while session and step and self.count() < self._limit:
            if not isinstance(step.move, Amend):
                self._add(step_text(session.game, step), step.number if editable(step) else None)
            step = step.previous
        if step:
            self._add(translate("History", "Earlier rounds…"), EARLIER)

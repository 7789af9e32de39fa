"""A list of cards that stays quick however long it is: only the rows in sight are ever asked for."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTabBar, QTableView

from partytable.cards.card import BLANK
from partytable.cards.kinds import Kind
from partytable.cards.wording import as_shown
from partytable.i18n import translate
from partytable.scene.colours import MUTED

Index = QModelIndex | QPersistentModelIndex

_DISPLAY, _COLOUR = Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.ForegroundRole.value
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_FREE_TEXT = "n" * 20  # as wide as a column of it is


class Rows(NamedTuple):
    items: Sequence[Any] = ()
    headings: Sequence[str] = ()
    widest: Sequence[str] = ()  # a text for each column but the first, which takes the rest
    cells: Callable[[Any], Sequence[str]] = lambda item: ()
    colour: Callable[[Any], str] = lambda item: ""


def card_rows(kind: Kind, lines: Sequence[str], mark: Callable[[str], tuple[str, str]]) -> Rows:
    """`mark` gives a line a word to stand before it and a colour, or neither."""

    def cells(line: str) -> list[str]:
        text, *values = kind.cells(line)
        shown = as_shown(text).replace(BLANK, BLANK * 4) if kind.inserts else text
        details = (each.choices.get(value, value) for each, value in zip(kind.details, values, strict=False))
        return [f"{mark(line)[0]}  {shown}".lstrip(), *details]

    headings = [kind.text_caption, *(each.caption for each in kind.details)]
    widest = [max([each.caption, *(each.choices.values() or [_FREE_TEXT])], key=len) for each in kind.details]
    return Rows(lines, headings, widest, cells, lambda line: mark(line)[1])


class _Model(QAbstractTableModel):
    rows = Rows()

    def show(self, rows: Rows) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows.items)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.rows.headings)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> str | None:
        is_heading = role == _DISPLAY and orientation == Qt.Orientation.Horizontal
        return self.rows.headings[section] if is_heading and section < len(self.rows.headings) else None

    def data(self, index: Index, role: int = _DISPLAY) -> str | QColor | None:
        if role == _COLOUR and (colour := self.rows.colour(self.rows.items[index.row()])):
            return QColor(colour)
        return self.rows.cells(self.rows.items[index.row()])[index.column()] if role == _DISPLAY else None


class CardTable(QTableView):
    def __init__(self) -> None:
        super().__init__(showGrid=False)
        self.placeholder = ""  # shown while there are no rows
        self._model, self._heads = _Model(self), _Model(self)
        self.setModel(self._model)
        self.setAccessibleName(translate("Decks", "Cards"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 14)
        # Its own model spares the header a walk through every selected row at each repaint.
        self.horizontalHeader().setModel(self._heads)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)

    @property
    def items(self) -> Sequence[Any]:
        return self._model.rows.items

    def show_rows(self, rows: Rows, current: int = 0) -> None:
        self._model.show(rows)
        self._heads.show(Rows(headings=rows.headings))
        if rows.headings:
            self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for at, text in enumerate(rows.widest, 1):
            self.horizontalHeader().resizeSection(at, self.fontMetrics().horizontalAdvance(text) + 36)
        if rows.items:
            self.setCurrentIndex(self._model.index(max(0, min(current, len(rows.items) - 1)), 0))

    def selected(self) -> list[Any]:
        selection = self.selectionModel().selection()
        spans = (selection.at(index) for index in range(selection.count()))
        return [item for span in spans for item in self.items[span.top() : span.bottom() + 1]]

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.items:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(MUTED))
                manner = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(40, 0, -40, 0), manner, self.placeholder)


class KindTabs(QTabBar):
    """A tab for each of `names`, which are by key."""

    def __init__(self, names: dict[str, str]) -> None:
        super().__init__(expanding=False, usesScrollButtons=False, elideMode=Qt.TextElideMode.ElideRight)
        self._names = names
        self.setAccessibleName(translate("Decks", "Kind of card"))
        self.setStyleSheet("QTabBar::tab { padding: 10px 12px }")
        for name in names.values():
            self.addTab(name)

    @property
    def kind(self) -> str:
        return list(self._names)[self.currentIndex()]

    def show_kind(self, kind: str) -> None:
        self.setCurrentIndex(list(self._names).index(kind))

    def show_counts(self, counts: dict[str, int]) -> None:
        for at, (kind, name) in enumerate(self._names.items()):
            self.setTabText(at, f"{name}  {counts[kind] or ''}".strip())

"""A table of cards, with the spreadsheet's columns."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from partytable.games.varsta_spraket.cards.own import OwnCard
from partytable.games.varsta_spraket.cards.spreadsheet import cells_of, headings
from partytable.i18n import translate

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole
_TEXT_COLUMN = 1


class _Rows(QAbstractTableModel):
    cards: Sequence[OwnCard] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.cards)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(headings())

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        return cells_of(self.cards[index.row()])[index.column()] if role == _DISPLAY else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        return headings()[section] if role == _DISPLAY and orientation == Qt.Orientation.Horizontal else None


class CardTable(QTableView):
    def __init__(self) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self._rows = _Rows(self)
        self.setModel(self._rows)
        self.setAccessibleName(translate("OwnCards", "Cards"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        header.setSectionResizeMode(_TEXT_COLUMN, QHeaderView.ResizeMode.Stretch)
        for column, letters in {0: 22, 2: 26, 3: 16, 4: 9}.items():
            header.resizeSection(column, letters * self.fontMetrics().horizontalAdvance("n"))

    @property
    def cards(self) -> Sequence[OwnCard]:
        return self._rows.cards

    def show_cards(self, cards: Sequence[OwnCard]) -> None:
        self._rows.beginResetModel()
        self._rows.cards = cards
        self._rows.endResetModel()

    def selected(self) -> list[OwnCard]:
        return [self.cards[index.row()] for index in self.selectionModel().selectedRows()]

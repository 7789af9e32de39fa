"""A list of cards that stays quick however long it is: only the rows in sight are ever asked for."""

from collections.abc import Collection

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from partytable.cards.card import BLANK
from partytable.cards.pack import Cards
from partytable.cards.pile import id_of
from partytable.games.darlige_selskab.wording import bonus_name
from partytable.i18n import translate
from partytable.scene.colours import BAD, DISABLED, GOLD, MUTED
from partytable.wording.card_text import as_shown

Index = QModelIndex | QPersistentModelIndex

_DISPLAY, _COLOUR = Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.ForegroundRole.value
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class _Cards(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.cards = Cards()
        self.banned: Collection[str] = ()
        self._headings = (
            translate("Decks", "Card"),
            translate("Decks", "Answers"),
            translate("Decks", "Bonus"),
        )

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.cards)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self._headings)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> str | None:
        is_heading = role == _DISPLAY and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if is_heading else None

    def data(self, index: Index, role: int = _DISPLAY) -> str | QColor | None:
        if role not in (_DISPLAY, _COLOUR):
            return None
        card, column = self.cards[index.row()], index.column()
        is_banned = bool(self.banned) and id_of(card.text) in self.banned
        if role == _COLOUR:
            if is_banned:
                return QColor(DISABLED)
            return QColor(BAD if card.bonus == "bankruptcy" else GOLD) if column == 2 else None
        if column < 2:
            return str(card.answers) if column else as_shown(card.text).replace(BLANK, BLANK * 4)
        if is_banned:
            return translate("Selskab", "Never again")
        return bonus_name(card.bonus) if card.bonus else ""


class CardTable(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.placeholder = ""  # shown while there are no cards
        self._model = _Cards(self)
        self.setModel(self._model)
        self.setAccessibleName(translate("Decks", "Cards"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        metrics = self.fontMetrics()
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(2 * metrics.height() + 14)
        header = self.horizontalHeader()
        # Its own model spares the header a walk through every selected row at each repaint.
        header.setModel(_Cards(self))
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(1, metrics.horizontalAdvance(translate("Decks", "Answers")) + 28)
        header.resizeSection(2, metrics.horizontalAdvance(bonus_name("swap")) + 28)

    @property
    def cards(self) -> Cards:
        return self._model.cards

    def show_cards(self, cards: Cards, banned: Collection[str] = ()) -> None:
        self._model.beginResetModel()
        self._model.cards, self._model.banned = cards, banned
        self._model.endResetModel()

    def selected(self) -> Cards:
        selection = self.selectionModel().selection()
        spans = (selection.at(index) for index in range(selection.count()))
        return Cards(line for span in spans for line in self.cards.lines[span.top() : span.bottom() + 1])

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.cards:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(MUTED))
                manner = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(40, 0, -40, 0), manner, self.placeholder)

"""Beside an import's preview: what each column was taken for, to be put right."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from partytable.cards.importing.result import Column
from partytable.cards.wording import quoted
from partytable.i18n import translate
from partytable.widgets.forms import choice_box

_MOST_COLUMNS = 300


class ColumnChooser(QTableWidget):
    chosen = Signal(int, int, str)  # the sheet, the column and its role

    def __init__(self, roles: Mapping[str, str]) -> None:
        super().__init__(0, 2)
        self.boxes: list[QComboBox] = []
        self._roles = roles
        self.setAccessibleName(translate("Decks", "What each column holds"))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.setColumnWidth(1, max(map(self.fontMetrics().horizontalAdvance, roles.values())) + 70)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 14)

    def show_columns(self, columns: Sequence[Column]) -> None:
        """They are the same each time, and keep their boxes and so the keyboard's focus."""
        if not self.boxes:
            self._list(columns[:_MOST_COLUMNS])
        for box, column in zip(self.boxes, columns, strict=False):
            box.setCurrentIndex(box.findData(column.role))

    def _list(self, columns: Sequence[Column]) -> None:
        self.setRowCount(len(columns))
        for at, column in enumerate(columns):
            name = column.heading or translate("Decks", "Column {number}").format(number=column.at + 1)
            name = " · ".join(map(quoted, filter(None, (column.sheet_name, name))))
            box = choice_box(name, self._roles, column.role)
            box.installEventFilter(self)
            box.activated.connect(partial(self._say, column, box))
            self.setItem(at, 0, QTableWidgetItem(f"{name}\n{quoted(column.example)}"))
            self.setCellWidget(at, 1, box)
            QWidget.setTabOrder(self.boxes[-1] if self.boxes else self, box)
            self.boxes.append(box)

    def _say(self, column: Column, box: QComboBox, index: int) -> None:
        self.chosen.emit(column.sheet, column.at, box.itemData(index))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The wheel scrolls the list, and must not change a box on its way."""
        if isinstance(watched, QComboBox) and event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return super().eventFilter(watched, event)

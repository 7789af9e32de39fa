"""Under an import's preview: what each column was taken for, to be put right, and all that is in no card."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QHeaderView,
    QTableView,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from partytable.cards.files.problems import Reason
from partytable.cards.files.table import Column, Passed
from partytable.i18n import translate
from partytable.widgets.controls import label
from partytable.widgets.forms import row
from partytable.wording.decks import cell_place_text, column_name, passed_text, quoted

Index = QModelIndex | QPersistentModelIndex

_DISPLAY = Qt.ItemDataRole.DisplayRole.value
_MOST_COLUMNS = 300
_ROWS_IN_SIGHT = 3
_LONGEST_SHOWN = 200


class _Cells(QAbstractTableModel):
    """Only the rows in sight are ever asked for."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.passed = Passed()
        self.reason: Reason = "unused"

    def rowCount(self, parent: Index | None = None) -> int:
        return self.passed.counts.get(self.reason, 0)

    def columnCount(self, parent: Index | None = None) -> int:
        return 2

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        if role != _DISPLAY:
            return None
        cell = self.passed.cell(self.reason, index.row())
        return cell_place_text(cell) if index.column() else " ".join(cell.text[:_LONGEST_SHOWN].split())


class _RoleBox(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the list of columns, and must not change one on its way."""
        event.ignore()


class ImportReview(QWidget):
    changed = Signal()

    def __init__(self, role_names: Mapping[str, str]) -> None:
        super().__init__()
        self.said: dict[tuple[int, int], str] = {}
        self.boxes: list[QComboBox] = []
        self._role_names = role_names
        self._listed: list[Column] = []
        self.columns, self.cells, self.reasons = QTableWidget(0, 3), QTableView(), QComboBox()
        self.controls = (self.columns, self.reasons, self.cells)
        self._model = _Cells(self)
        self.cells.setModel(self._model)
        self.reasons.currentIndexChanged.connect(self._show_reason)
        self.reasons.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._passed_title = label(translate("Decks", "Not on a card"))
        columns_title = label(translate("Decks", "What each column holds"))
        self.columns.setAccessibleName(columns_title.text())
        for widget in (self.cells, self.reasons):
            widget.setAccessibleName(self._passed_title.text())
        for table in (self.columns, self.cells):
            self._shape(table)
        header = self.columns.horizontalHeader()
        header.setSectionResizeMode(2, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(2, max(map(self.fontMetrics().horizontalAdvance, role_names.values())) + 80)
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(columns_title, 0, 0)
        grid.addLayout(row(self._passed_title, self.reasons, wide=self.reasons), 0, 1)
        grid.addWidget(self.columns, 1, 0)
        grid.addWidget(self.cells, 1, 1)
        grid.setColumnStretch(0, 1)

    def _shape(self, table: QTableView) -> None:
        height = self.fontMetrics().height() + 30  # Room for a box.
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setTabKeyNavigation(False)
        table.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        table.setSelectionMode(QTableView.SelectionMode.NoSelection)
        table.horizontalHeader().hide()
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(height)
        table.setFixedHeight(height * _ROWS_IN_SIGHT + 8)

    def show_reading(self, columns: Sequence[Column], passed: Passed) -> None:
        columns = columns[:_MOST_COLUMNS]
        # The same columns keep their boxes, and so the keyboard's focus.
        if [each._replace(role="") for each in columns] != self._listed:
            self._list(columns)
        for box, column in zip(self.boxes, columns, strict=True):
            box.setCurrentIndex(box.findData(column.role))
        self._model.beginResetModel()
        self._model.passed = passed
        self._model.endResetModel()
        self.reasons.clear()
        for reason, count in passed.counts.items():
            self.reasons.addItem(passed_text(reason, count), reason)
        for widget in (self._passed_title, self.reasons, self.cells):
            widget.setVisible(bool(passed.counts))
        self._grid.setColumnStretch(1, int(bool(passed.counts)))

    def _list(self, columns: Sequence[Column]) -> None:
        self._listed = [each._replace(role="") for each in columns]
        self.boxes = []
        self.columns.setRowCount(0)
        self.columns.setRowCount(len(columns))
        has_sheets = len({column.sheet for column in columns}) > 1
        before: QWidget = self.columns
        for at, column in enumerate(columns):
            name, box = column_name(column, has_sheets), _RoleBox()
            box.setAccessibleName(name)
            for role, text in self._role_names.items():
                box.addItem(text, role)
            box.activated.connect(partial(self._say, column, box))
            self.columns.setItem(at, 0, QTableWidgetItem(name))
            self.columns.setItem(at, 1, QTableWidgetItem(quoted(column.example)))
            self.columns.setCellWidget(at, 2, box)
            self.boxes.append(box)
            QWidget.setTabOrder(before, box)
            before = box

    def _say(self, column: Column, box: QComboBox, index: int) -> None:
        self.said[column.sheet, column.at] = box.itemData(index)
        self.changed.emit()

    def _show_reason(self) -> None:
        self._model.beginResetModel()
        self._model.reason = self.reasons.currentData() or "unused"
        self._model.endResetModel()

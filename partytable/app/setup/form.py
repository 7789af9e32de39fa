"""The set-up on the laptop. Each name and Enter adds a seat, and one more Enter starts."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from partytable.app.setup.controller import Setup
from partytable.app.setup.seat_list import SeatList
from partytable.core.moves import MAX_NAME_LENGTH
from partytable.core.table import MAX_SEATS, members
from partytable.i18n import current_language, translate
from partytable.kit.backdrop import backdrop
from partytable.kit.forms import set_tab_order
from partytable.kit.game import Setting
from partytable.kit.widgets import button, clear, icon, label, literal

CHIP_LETTERS = 34  # about what fits in one row; the other players are in a menu
WIDEST, TALLEST = 1100, 640


class SetupForm(QFrame):
    used = Signal()  # just before it starts or is left

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.setup = setup
        self.field = QLineEdit(maxLength=MAX_NAME_LENGTH)
        self.field.setProperty("role", "large")
        self.seats = SeatList()
        self.editors: dict[str, QWidget] = {}
        self.start_button = button("", self._start, "primary")
        self._back = button("", self._leave)
        self._title, self._help = label(role="title"), label(role="muted", wrap=True)
        self._warning = label(role="warning", wrap=True)
        self._chips, self._advice, self._options = QHBoxLayout(), QVBoxLayout(), QFormLayout()
        self._shown: object = None
        self._backdrop = QImage()
        self._lay_out()
        setup.changed.connect(self._refresh)
        self._refresh()

    def _lay_out(self) -> None:
        left = QVBoxLayout()
        for widget in (self._title, self._help, self.field):
            left.addWidget(widget)
        left.addLayout(self._chips)
        left.addWidget(self.seats, 1)

        emblem, heading = label(), QHBoxLayout()
        emblem.setPixmap(icon(self.setup.game.emblem).pixmap(48, 48))
        heading.addWidget(emblem)
        name = label(self.setup.game.title, "heading", wrap=True)
        name.setStyleSheet(f"color: {self.setup.game.palette.accent}")
        heading.addWidget(name, 1)
        side = QScrollArea(widgetResizable=True)
        side.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        body = QWidget()
        column = QVBoxLayout(body)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(7)
        self._options.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        for part in (heading, self._advice, self._options):
            column.addLayout(part)
        column.addStretch()
        side.setWidget(body)
        buttons, right = QHBoxLayout(), QVBoxLayout()
        buttons.addWidget(self._back)
        buttons.addWidget(self.start_button, 1)
        right.addWidget(side, 1)
        right.addWidget(self._warning)
        right.addLayout(buttons)

        self._page = page = QWidget(maximumWidth=WIDEST)
        columns = QHBoxLayout(page)
        columns.setSpacing(32)
        for half in (left, right):
            half.setSpacing(10)
            columns.addLayout(half, 1)
        columns.setContentsMargins(12, 10, 12, 6)
        QHBoxLayout(self).addWidget(page)

    def take_focus(self) -> None:
        self.field.setFocus()

    def _refresh(self) -> None:
        setup = self.setup
        shown = (tuple(setup.names), current_language())
        if shown == self._shown:
            return  # an option has changed, in an editor that shows it already
        self._shown = shown
        focus = QApplication.focusWidget()
        if focus and self.isAncestorOf(focus):
            self.field.setFocus()  # the focused control is about to go
        self._title.setText(translate("Setup", "Who is playing?"))
        order = translate("Setup", "In clockwise order. A team is written “Åsa & Bo”.")
        self._help.setText(f"{order} " + translate("Setup", "Tab leads to the options."))
        self.field.setPlaceholderText(translate("Setup", "A name, then Enter"))
        self.field.setAccessibleName(translate("Table", "Name"))
        self.start_button.setText(translate("Setup", "Start the match") + "  ↵")
        self.start_button.setEnabled(not setup.obstacle())
        self._back.setText(translate("Keys", "Back"))
        self._warning.setText(
            (setup.obstacle() or setup.game.warning(len(setup.names))) if setup.names else ""
        )
        self._warning.setVisible(bool(self._warning.text()))
        self.seats.show_seats(setup)
        stops = [
            self.field,
            *self._show_chips(),
            *self._show_advice(),
            *self._show_options(),
            *self._show_tools(),
        ]
        set_tab_order([*stops, self.start_button, self._back, *self.seats.buttons])

    def _show_chips(self) -> list[QPushButton]:
        clear(self._chips)
        absent, chips, letters = self.setup.absent(), [], 0
        while absent and (letters := letters + len(absent[0]) + 6) <= CHIP_LETTERS:
            name = absent.pop(0)
            chips.append(button(f"+ {name}", partial(self.setup.add, name), "chip"))
        if absent:
            chips.append(button(translate("Setup", "More…"), lambda: None, "chip"))
            menu = QMenu(chips[-1])
            for name in absent[:30]:
                menu.addAction(literal(name), partial(self.setup.add, name))
            chips[-1].setMenu(menu)
        for chip in chips:
            self._chips.addWidget(chip)
        self._chips.addStretch()
        return chips

    def _show_advice(self) -> list[QPushButton]:
        clear(self._advice)
        setup, count = self.setup, len(self.setup.names)
        for advice in setup.game.advice(count):
            self._advice.addWidget(label(advice, "muted", wrap=True))
        teamed = any(len(members(name)) > 1 for name in setup.names)
        if count <= MAX_SEATS and (teamed or not setup.game.suggests_teams(count)):
            return []
        pairs = button(translate("Setup", "Make pairs"), setup.pair_all)
        self._advice.addWidget(pairs, alignment=Qt.AlignmentFlag.AlignLeft)
        return [pairs]

    def _show_options(self) -> list[QWidget]:
        while self._options.rowCount():
            self._options.removeRow(0)
        self.editors = {}
        for setting in self.setup.settings():
            if setting.at_setup and (setting.kind != "seat" or self.setup.names):
                editor = self.editors[setting.name] = self._editor(setting)
                editor.setAccessibleName(setting.label)
                if setting.kind == "switch":
                    self._options.addRow(editor)
                else:
                    name = label(setting.label)
                    name.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
                    self._options.addRow(name, editor)
        return list(self.editors.values())

    def _show_tools(self) -> list[QPushButton]:
        tools = [button(tool.label, partial(self._open_tool, tool.name)) for tool in self.setup.game.tools()]
        row = QHBoxLayout()
        for tool in tools:
            tool.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            row.addWidget(tool, tool.sizeHint().width())
        self._options.addRow(row)
        return tools

    def _open_tool(self, name: str) -> None:
        self.used.emit()
        self.setup.wants.emit(f"tool {name}")

    def _editor(self, setting: Setting) -> QWidget:
        value, choose = self.setup.value(setting), partial(self.setup.choose, setting)
        if setting.kind == "switch":
            box = QCheckBox(setting.label)
            box.setChecked(value)
            box.toggled.connect(choose)
            return box
        if setting.kind == "number":
            spin = QSpinBox(minimum=0 if setting.unset_label else 1, maximum=99, value=value or 0)
            spin.setSpecialValueText(setting.unset_label)
            spin.valueChanged.connect(lambda number: choose(number or None))
            return spin
        combo = QComboBox(minimumContentsLength=8)
        combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        choices = setting.choices or tuple((n, f"{n}  {name}") for n, name in enumerate(self.setup.names, 1))
        combo.addItems([text for _, text in choices])
        combo.setCurrentIndex([choice for choice, _ in choices].index(value))
        combo.currentIndexChanged.connect(lambda index: choose(choices[index][0]))
        return combo

    def _take_name(self) -> bool:
        name = self.field.text()
        self.field.clear()
        self.setup.add(name)
        return bool(name.strip())

    def _start(self) -> None:
        self._take_name()
        self.used.emit()
        self.setup.start()

    def _leave(self) -> None:
        self.used.emit()
        self.setup.press("Esc")

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._backdrop)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a full screen this is what the TV shows, so it grows with the room that it has."""
        self._backdrop = backdrop(self.setup.game.palette, self.size())
        zoom = min(self.width() / WIDEST, self.height() / TALLEST)
        zoom = max(1, int(zoom * 8) / 8)
        sizes = {"*": 15, '[role="heading"]': 18, '[role="large"]': 22, '[role="title"]': 30}
        sheet = " ".join(f"{part} {{ font-size: {size * zoom:.0f}px }}" for part, size in sizes.items()) * (
            zoom > 1
        )
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
            self._page.setMaximumWidth(round(WIDEST * zoom))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not self._take_name():
                self._start()
        elif event.key() == Qt.Key.Key_Escape:
            self._leave()
        else:
            super().keyPressEvent(event)

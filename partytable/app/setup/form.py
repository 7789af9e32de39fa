"""The set-up on the laptop. Each name and Enter adds a seat, and one more Enter starts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from partytable.app.runner import Runner
from partytable.app.setup.code import QrCode
from partytable.app.setup.commands import AddSeat, Regroup, StartMatch
from partytable.app.setup.lineup import Lineup
from partytable.app.setup.options import Options
from partytable.app.setup.seat_list import SeatList
from partytable.core.moves import MAX_NAME_LENGTH
from partytable.i18n import current_language, translate
from partytable.play.game import GameDialog
from partytable.scene.backdrop import backdrop
from partytable.scene.canvas import Canvas, centred
from partytable.scene.layers import margin, text_scale
from partytable.widgets.controls import button, clear, icon, label, literal
from partytable.widgets.forms import scrolling, set_tab_order

CHIP_LETTERS = 34  # about what fits in one row; the other players are in a menu
WIDEST, TALLEST = 920, 520  # what the form needs at its usual size
QR_SIDE = 150
ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
TEXT_SIZES = {"*": 15, '[role="heading"]': 18, '[role="large"]': 22, '[role="title"]': 30}


class _NameField(QLineEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """While it is empty, the arrows are the options'."""
        if event.key() in ARROWS and not self.text():
            event.ignore()
        else:
            super().keyPressEvent(event)


class SetupForm(QFrame):
    used = Signal()  # just before it starts or is left

    def __init__(self, runner: Runner, open_dialog: Callable[[GameDialog], None]) -> None:
        super().__init__()
        self.runner, self._open_dialog = runner, open_dialog
        self.field = _NameField(maxLength=MAX_NAME_LENGTH)
        self.field.setProperty("role", "large")
        self.seats = SeatList(runner.send)
        self.code = QrCode(self)
        self.start_button = button("", self._start, "primary")
        self._pairs = button("", lambda: runner.send(Regroup(self.lineup.paired())))
        self._back = button("", self._leave)
        self._title, self._help = label(role="title"), label(role="muted", wrap=True)
        self._warning = label(role="warning", wrap=True)
        self._chips, self._advice, self._tools = QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        self._options = Options(runner.send)
        self._shown: object = None
        self._backdrop = QImage()
        self._lay_out()
        runner.changed.connect(self._refresh)
        self._refresh()

    def _lay_out(self) -> None:
        left = QVBoxLayout()
        for widget in (self._title, self._help, self.field):
            left.addWidget(widget)
        left.addLayout(self._chips)
        seats = QHBoxLayout()
        seats.addWidget(self.seats, 1)
        seats.addWidget(self.code, alignment=Qt.AlignmentFlag.AlignBottom)
        left.addLayout(seats, 1)

        emblem, heading = label(), QHBoxLayout()
        emblem.setPixmap(icon(self.lineup.game.emblem).pixmap(48, 48))
        heading.addWidget(emblem)
        name = label(self.lineup.game.title, "heading", wrap=True)
        name.setStyleSheet(f"color: {self.lineup.game.palette.accent}")
        heading.addWidget(name, 1)
        column = QVBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(7)
        column.addLayout(heading)
        column.addLayout(self._advice)
        column.addWidget(self._pairs, alignment=Qt.AlignmentFlag.AlignLeft)
        column.addSpacing(4)
        column.addLayout(self._options)
        column.addLayout(self._tools)
        column.addStretch()
        buttons, right = QHBoxLayout(), QVBoxLayout()
        buttons.addWidget(self._back)
        buttons.addWidget(self.start_button, 1)
        right.addWidget(scrolling(column), 1)
        right.addWidget(self._warning)
        right.addLayout(buttons)

        self._frame = columns = QHBoxLayout(self)
        columns.setSpacing(32)
        for half in (left, right):
            half.setSpacing(10)
            columns.addLayout(half, 1)

    @property
    def lineup(self) -> Lineup:
        lineup: Lineup = self.runner.session.state.draft
        return lineup

    @property
    def editors(self) -> dict[str, QWidget]:
        return self._options.editors

    def take_focus(self) -> None:
        self.field.setFocus()

    def _refresh(self) -> None:
        lineup = self.lineup
        self._fit()
        self._show_advice()
        if isinstance(self.focusWidget(), QCheckBox):
            self.field.setFocus()  # so that the next Enter starts the match, and does not untick the box
        shown = (lineup.names, current_language())
        if shown == self._shown and self._options.chosen == lineup.chosen:
            return  # an option has changed, in an editor that shows it already
        self._shown = shown
        focus = QApplication.focusWidget()
        if focus and self.isAncestorOf(focus):
            self.field.setFocus()  # the focused control is about to go
        self._title.setText(translate("Setup", "Who is playing?"))
        self._help.setText(translate("Setup", "In clockwise order. A team is written “Åsa & Bo”."))
        self._pairs.setText(translate("Setup", "Make pairs"))
        self._pairs.setVisible(lineup.needs_teams())
        self.field.setPlaceholderText(translate("Setup", "A name, then Enter"))
        self.field.setAccessibleName(translate("Table", "Name"))
        self.start_button.setText(translate("Setup", "Start the match") + "  ↵")
        self.start_button.setEnabled(not lineup.obstacle())
        self._back.setText(translate("Keys", "Back"))
        self._warning.setText(
            (lineup.obstacle() or lineup.game.warning(len(lineup.names))) if lineup.names else ""
        )
        self._warning.setVisible(bool(self._warning.text()))
        self.seats.show_seats(lineup)
        self._options.rebuild(lineup)
        stops = [
            self.field,
            *self._show_chips(),
            self._pairs,
            *self.editors.values(),
            *self._show_tools(),
        ]
        set_tab_order([*stops, self.start_button, self._back, *self.seats.buttons])

    def _show_chips(self) -> list[QPushButton]:
        clear(self._chips)
        absent, chips, letters = self.lineup.absent(), [], 0
        while absent and (letters := letters + len(absent[0]) + 6) <= CHIP_LETTERS:
            name = absent.pop(0)
            chips.append(button(f"+ {name}", partial(self.runner.send, AddSeat(text=name)), "chip"))
        if absent:
            chips.append(button(translate("Setup", "More…"), lambda: None, "chip"))
            menu = QMenu(chips[-1])
            for name in absent[:30]:
                menu.addAction(literal(name), partial(self.runner.send, AddSeat(text=name)))
            chips[-1].setMenu(menu)
        for chip in chips:
            self._chips.addWidget(chip)
        self._chips.addStretch()
        return chips

    def _show_advice(self) -> None:
        clear(self._advice)
        for advice in self.lineup.advice():
            self._advice.addWidget(label(advice, "muted", wrap=True))

    def _show_tools(self) -> list[QPushButton]:
        clear(self._tools)
        tools = [button(tool.label, partial(self._open_tool, tool)) for tool in self.lineup.game.dialogs()]
        for tool in tools:
            tool.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._tools.addWidget(tool, tool.sizeHint().width())
        return tools

    def _open_tool(self, dialog: GameDialog) -> None:
        self.used.emit()
        self._open_dialog(dialog)

    def _take_name(self) -> bool:
        name = self.field.text()
        self.field.clear()
        self.runner.send(AddSeat(text=name))
        return bool(name.strip())

    def _start(self) -> None:
        self._take_name()
        self.used.emit()
        self.runner.send(StartMatch())

    def _leave(self) -> None:
        self.used.emit()
        self.runner.press("Esc")

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._backdrop)
            side = self.height() * 0.4
            middle = QPointF(self.seats.geometry().center().x(), self.seats.geometry().bottom() - side / 2)
            painter.setOpacity(0.13)  # behind the seats, until there are enough to cover it
            Canvas(painter).art(self.lineup.game.emblem, centred(middle, side))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._backdrop = backdrop(self.lineup.game.palette, self.size())
        self._fit()

    def _fit(self) -> None:
        """On a full screen this is what the TV shows, so it keeps a margin and grows with its room."""
        preferences = self.runner.services.preferences
        share = margin(preferences) if self.window().isFullScreen() else 0.015
        across, down = round(self.width() * share), round(self.height() * share)
        self._frame.setContentsMargins(across, down, across, down)
        zoom = min((self.width() - 2 * across) / WIDEST, (self.height() - 2 * down) / TALLEST)
        zoom = max(text_scale(preferences), int(zoom * 16) / 16)
        room = self.runner.services.room
        self.code.follow(None if room.has_tv else room.invitation, round(QR_SIDE * zoom))
        sheet = " ".join(f"{part} {{ font-size: {size * zoom:.0f}px }}" for part, size in TEXT_SIZES.items())
        sheet += f" QPushButton {{ icon-size: {16 * zoom:.0f}px }}"
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not self._take_name():
                self._start()
        elif event.key() == Qt.Key.Key_Escape:
            self._leave()
        else:
            self._options.press(event.key())
            super().keyPressEvent(event)

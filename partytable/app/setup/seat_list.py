"""The seats in clockwise order, each with buttons to move it, team it up or remove it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from partytable.app.setup.controller import Setup
from partytable.core.table import members
from partytable.i18n import translate
from partytable.widgets.controls import clear, icon_button, label, seat_badge


class SeatList(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[QPushButton] = []
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        body = QWidget()
        self._rows = QVBoxLayout(body)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setSpacing(5)
        self.setWidget(body)
        # The name that was just typed is the one to see.
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))

    def show_seats(self, setup: Setup) -> None:
        clear(self._rows)
        self.buttons = []
        for index in range(len(setup.names)):
            self._rows.addWidget(self._row(setup, index))
        self._rows.addStretch()

    def _row(self, setup: Setup, index: int) -> QFrame:
        name = setup.names[index]
        frame = QFrame()
        frame.setProperty("role", "card")
        text = label(name, "heading", wrap=True)
        text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        row = QHBoxLayout(frame)
        row.setContentsMargins(8, 3, 4, 3)
        row.setSpacing(0)
        row.addWidget(seat_badge(index + 1))
        row.addSpacing(10)
        row.addWidget(text, 1)
        tools = [
            ("icon-split", translate("Setup", "Split the team"), setup.split, len(members(name)) > 1),
            ("icon-team", translate("Setup", "Team up with the seat above"), setup.team_up, index > 0),
            ("icon-up", translate("Setup", "Move up"), setup.move_up, index > 0),
            ("icon-close", translate("Setup", "Remove"), setup.remove, True),
        ]
        for art, description, run, offered in tools:
            if offered:
                tool = icon_button(art, description, partial(run, index))
                tool.setAccessibleName(f"{description}: {name}")
                row.addWidget(tool)
                self.buttons.append(tool)
        return frame

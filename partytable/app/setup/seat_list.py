"""The seats in clockwise order, each with buttons to move it, team it up or remove it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from partytable.app.setup.commands import Regroup, SplitTeam
from partytable.app.setup.lineup import Lineup
from partytable.core.table import members
from partytable.i18n import translate
from partytable.play.commands import Command
from partytable.widgets.controls import clear, icon_button, label, seat_badge


class SeatList(QScrollArea):
    def __init__(self, send: Callable[[Command], None]) -> None:
        super().__init__()
        self._send = send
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

    def show_seats(self, lineup: Lineup) -> None:
        clear(self._rows)
        self.buttons = []
        for index in range(len(lineup.names)):
            self._rows.addWidget(self._row(lineup, index))
        self._rows.addStretch()

    def _row(self, lineup: Lineup, index: int) -> QFrame:
        name = lineup.names[index]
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
            ("icon-split", translate("Setup", "Split the team"), SplitTeam(index), len(members(name)) > 1),
            (
                "icon-team",
                translate("Setup", "Team up with the seat above"),
                Regroup(lineup.teamed_up(index)),
                index > 0,
            ),
            ("icon-up", translate("Setup", "Move up"), Regroup(lineup.moved_up(index)), index > 0),
            ("icon-close", translate("Setup", "Remove"), Regroup(lineup.without(index)), True),
        ]
        for art, description, command, offered in tools:
            if offered:
                tool = icon_button(art, description, partial(self._send, command))
                tool.setAccessibleName(f"{description}: {name}")
                row.addWidget(tool)
                self.buttons.append(tool)
        return frame

"""The standings before and after a change, side by side."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QFrame, QGridLayout

from partytable.core.table import Table
from partytable.i18n import translate
from partytable.scene.colours import BAD, GOOD
from partytable.scene.fonts import font
from partytable.widgets.controls import clear, label, seat_badge
from partytable.wording.moves import seat_name, seat_names, signed

WIDTH = 420


class Standings(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setFixedWidth(WIDTH)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(14, 12, 14, 12)
        self._grid.setHorizontalSpacing(14)
        self._grid.setColumnStretch(1, 1)

    def compare(self, before: Table[Any], after: Table[Any] | None) -> None:
        """`after` is not known while the host has something to decide."""
        grid, right = self._grid, Qt.AlignmentFlag.AlignRight
        clear(grid)
        grid.addWidget(label(translate("History", "Before"), "muted"), 0, 2, right)
        grid.addWidget(label(translate("History", "After"), "muted"), 0, 3, right)
        for row, seat in enumerate(before.seats, 1):
            score = after.scores.get(seat.number, 0) if after else seat.score
            name = QFontMetrics(font(19)).elidedText(
                seat_name(before, seat.number), Qt.TextElideMode.ElideRight, 205
            )
            new = label(
                str(score) if score == seat.score else f"{score} ({signed(score - seat.score)})", "heading"
            )
            if after is None:
                new.setText("?")
            elif score != seat.score:
                new.setStyleSheet(f"color: {GOOD if score > seat.score else BAD}")
            grid.addWidget(seat_badge(seat), row, 0)
            grid.addWidget(label(name), row, 1)
            grid.addWidget(label(str(seat.score), "muted"), row, 2, right)
            grid.addWidget(new, row, 3, right)
        if after and (before.phase, before.winners) != (after.phase, after.winners):
            outcome = {
                "playing": translate("History", "The match goes on."),
                "final": translate("Replay", "The final is next."),
                "over": translate("Replay", "Won by {names}.").format(names=seat_names(after, after.winners)),
            }[after.phase]
            grid.addWidget(label(outcome, "warning", wrap=True), len(before.seats) + 1, 0, 1, -1)

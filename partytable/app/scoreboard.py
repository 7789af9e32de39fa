"""The dock that charts the active match."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from partytable.app.evening import Evening
from partytable.i18n import translate
from partytable.kit.widgets import label

if TYPE_CHECKING:
    from partytable.app.charts.race import RaceChart

# The scene comes first: the chart follows once the points have landed.
DELAY_MS = 900


class Scoreboard(QWidget):
    def __init__(self, evening: Evening) -> None:
        super().__init__()
        self.chart: RaceChart | None = None
        self._evening = evening
        self._shown: object = None
        self._empty = label(role="muted", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._column = QVBoxLayout(self)
        self._column.addWidget(self._empty)
        self.setMinimumSize(220, 160)
        self._due = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._due.timeout.connect(self.refresh)
        evening.changed.connect(self._schedule)

    def _schedule(self) -> None:
        self._empty.setText(translate("Scoreboard", "The scores are charted here, round by round."))
        if self.isVisible():
            self._due.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._schedule()

    def refresh(self) -> None:
        session = self._evening.session
        if session:
            from partytable.app.charts.race import RaceChart, race_of

            if self.chart is None:
                self.chart = RaceChart()
                self._column.addWidget(self.chart)
            shown = (session.match.last or session.match, self._empty.text())
            if shown != self._shown:
                self._shown = shown
                self.chart.show_race(race_of(session.match))
        self._empty.setVisible(session is None)
        if self.chart:
            self.chart.setVisible(session is not None)

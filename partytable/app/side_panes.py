"""The side docks' contents: the active match's chart, and its rounds."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from partytable.house.navigator import Navigator
from partytable.house.open_game import RunningMatch
from partytable.i18n import current_language
from partytable.play.flow import Open

if TYPE_CHECKING:
    from partytable.app.round_list import RoundList
    from partytable.story.score_chart import RaceChart


class SidePane(QWidget):
    """Its widget is loaded only when a move has been made."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self._navigator = navigator
        self._shown: object = None
        self._content: QWidget | None = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self.setMinimumSize(220, 130)
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self.refresh)
        navigator.changed.connect(self._schedule)

    def delay_ms(self) -> int:
        """The scene comes first."""
        return 120

    def filled(self, running: RunningMatch) -> QWidget:
        """The widget, brought up to date. It is the same one each time."""
        raise NotImplementedError

    def _schedule(self) -> None:
        if self.isVisible():
            self._due.start(self.delay_ms())

    def showEvent(self, event: QShowEvent) -> None:
        self._schedule()

    def refresh(self) -> None:
        running = self._navigator.running
        last = running.match.last if running else None
        if running and running.told is not last:
            return
        if running and last and (last, current_language()) != self._shown:
            self._shown = (last, current_language())
            content = self.filled(running)
            if content is not self._content:
                self._content = content
                self._column.addWidget(content)
        if self._content:
            self._content.setVisible(last is not None)


class Scoreboard(SidePane):
    chart: "RaceChart | None" = None

    def delay_ms(self) -> int:
        """Until the points have landed, or the winner has been revealed."""
        running = self._navigator.running
        return 3200 if running and running.table.phase == "over" else 900

    def filled(self, running: RunningMatch) -> QWidget:
        from partytable.story.score_chart import RaceChart, race_of

        self.chart = self.chart or RaceChart()
        self.chart.show_race(race_of(running.match))
        return self.chart


class Rounds(SidePane):
    opened = Signal()  # a round, to be put right
    list: "RoundList | None" = None

    def filled(self, running: RunningMatch) -> QWidget:
        from partytable.app.round_list import RoundList

        if self.list is None:
            self.list = RoundList()
            self.list.chosen.connect(self._put_right)
        assert running.match.last
        self.list.show_rounds(running.game, running.match.last)
        return self.list

    def _put_right(self, number: int) -> None:
        from partytable.play.put_right import PutRight

        if running := self._navigator.running:
            running.runner.laptop.fold()
            running.runner.send(Open(PutRight(running.game, number)))
            self.opened.emit()

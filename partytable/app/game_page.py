"""What a dock shows: a scene with its buttons."""

from functools import cached_property

from PySide6.QtWidgets import QStackedLayout, QWidget

from partytable.app.panel.panel import Panel
from partytable.house.navigator import Navigator


class GamePage(QWidget):
    """It stays empty until someone looks at it, which keeps the start quick."""

    def __init__(self, navigator: Navigator, place: str) -> None:
        super().__init__()
        self.place = place
        self.wanted = False
        self._navigator = navigator
        self._stack = QStackedLayout(self)

    @cached_property
    def panel(self) -> Panel:
        panel = Panel()
        panel.used.connect(self._activate)
        self._stack.addWidget(panel)
        return panel

    def _activate(self) -> None:
        if self._navigator.active != self.place:
            self._navigator.activate(self.place)

    def refresh(self, *, wanted: bool = False) -> None:
        self.wanted |= wanted
        if self.wanted:
            self.panel.follow(self._navigator.runner_in(self.place))

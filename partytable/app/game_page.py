"""What a dock shows: the set-up form, or a scene with its buttons."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedLayout, QWidget

from partytable.app.open_games import OpenGames
from partytable.app.panel.panel import Panel
from partytable.app.setup.controller import Setup

if TYPE_CHECKING:
    from partytable.app.setup.form import SetupForm


class GamePage(QWidget):
    """It stays empty until someone looks at it, which keeps the start quick."""

    def __init__(self, games: OpenGames, place: str) -> None:
        super().__init__()
        self.place = place
        self.form: SetupForm | None = None
        self.wanted = False
        self._games = games
        self._stack = QStackedLayout(self)

    @cached_property
    def panel(self) -> Panel:
        panel = Panel()
        panel.used.connect(self._activate)
        self._stack.addWidget(panel)
        return panel

    def _activate(self) -> None:
        if self._games.active != self.place:
            self._games.activate(self.place)

    def refresh(self, *, wanted: bool = False) -> None:
        self.wanted |= wanted
        if not self.wanted:
            return
        controller = self._games.controller_of(self.place)
        if self.form and self.form.setup is not controller:
            self._stack.removeWidget(self.form)
            self.form.hide()
            self.form.deleteLater()
            self.form = None
        if not isinstance(controller, Setup):
            self.panel.follow(controller)
        elif self.form is None:
            from partytable.app.setup.form import SetupForm

            self.form = SetupForm(controller)
            self.form.used.connect(self._activate)
            self._stack.addWidget(self.form)
        self._stack.setCurrentWidget(self.form or self.panel)

    def take_focus(self) -> None:
        (self.form or self.panel).take_focus()

"""What a dock shows: the set-up form, or a scene with its buttons."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedLayout, QWidget

from partytable.app.open_games import OpenGames
from partytable.app.panel.panel import Panel
from partytable.app.setup.flow import SetupFlow
from partytable.play.game import GameDialog

if TYPE_CHECKING:
    from partytable.app.setup.form import SetupForm


class GamePage(QWidget):
    """It stays empty until someone looks at it, which keeps the start quick."""

    def __init__(self, games: OpenGames, place: str, open_dialog: Callable[[GameDialog], None]) -> None:
        super().__init__()
        self.place = place
        self.form: SetupForm | None = None
        self.wanted = False
        self._games, self._open_dialog = games, open_dialog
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
        runner = self._games.runner_in(self.place)
        if self.form and self.form.runner is not runner:
            self._stack.removeWidget(self.form)
            self.form.hide()
            self.form.deleteLater()
            self.form = None
        if not isinstance(runner.session.flow, SetupFlow):
            self.panel.follow(runner)
        elif self.form is None:
            from partytable.app.setup.form import SetupForm

            self.form = SetupForm(runner, self._open_dialog)
            self.form.used.connect(self._activate)
            self._stack.addWidget(self.form)
        self._stack.setCurrentWidget(self.form or self.panel)

    def take_focus(self) -> None:
        (self.form or self.panel).take_focus()

"""Opens the dialogs. Each is imported when it is first wanted, which keeps it out of the app's start."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication, QWidget

from partytable.house.open_matches import OpenGames
from partytable.i18n import translate
from partytable.play.game import GameDialog


class Dialogs:
    def __init__(self, games: OpenGames, front: Callable[[], QWidget]) -> None:
        self._games, self._front = games, front

    def rules(self) -> None:
        from partytable.app.dialogs.rules import RulesDialog

        session = self._games.runner.session
        RulesDialog(self._games.active, session.flow.help_topic(session.state), self._front()).open()

    def settings(self) -> None:
        from partytable.app.dialogs.settings import SettingsDialog

        SettingsDialog(self._games, self._front()).open()

    def about(self) -> None:
        from partytable.app.dialogs.about import AboutDialog

        AboutDialog(self._games.household.folder, self._front()).open()

    def unsaved(self, leave: Callable[[], object]) -> None:
        from partytable.app.dialogs.unsaved import UnsavedDialog

        UnsavedDialog(self._games.household, leave, self._front()).open()

    def corrections(self, number: int | None = None) -> None:
        from partytable.app.corrections.correction import editable
        from partytable.app.corrections.dialog import CorrectionDialog

        running = self._games.running
        if running and any(map(editable, running.match.steps())) and not QApplication.activeModalWidget():
            CorrectionDialog(running, number, self._front()).open()

    def open_match(self) -> None:
        from partytable.widgets.files import choose_file, file_kinds

        kinds, store = file_kinds(translate("Menu", "Matches"), "jsonl"), self._games.household.match_store
        folder = next((str(each) for each in (store.past, store.playing) if each.is_dir()), "")
        choose_file(self._front(), translate("Menu", "Open a match…"), self._games.open_file, kinds, folder)

    def of_game(self, wanted: GameDialog) -> None:
        dialog = wanted.make(self._games.services.env(), self._front())
        dialog.finished.connect(self._games.redraw)
        dialog.open()

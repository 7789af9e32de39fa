"""Opens the dialogs. Each is imported when it is first wanted, which keeps it out of the app's start."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from partytable.catalog import GAMES
from partytable.house.household import Household
from partytable.house.live_settings import LiveSettings
from partytable.house.navigator import Navigator
from partytable.i18n import translate
from partytable.play.game import GameDialog
from partytable.play.navigation import ToFile


class Dialogs:
    def __init__(
        self, navigator: Navigator, household: Household, settings: LiveSettings, front: Callable[[], QWidget]
    ) -> None:
        self._navigator, self._household, self._settings, self._front = navigator, household, settings, front

    def rules(self) -> None:
        from partytable.app.dialogs.rules import RulesDialog

        session = self._navigator.runner.session
        RulesDialog(self._navigator.active, session.flow.help_topic(session.state), self._front()).open()

    def settings(self) -> None:
        from partytable.app.dialogs.settings import SettingsDialog

        SettingsDialog(self._settings, self._household.services, self._front()).open()

    def about(self) -> None:
        from partytable.app.dialogs.about import AboutDialog

        AboutDialog(self._household.folder, self._front()).open()

    def unsaved(self, leave: Callable[[], object]) -> None:
        from partytable.app.dialogs.unsaved import UnsavedDialog

        UnsavedDialog(self._household, leave, self._front()).open()

    def open_match(self) -> None:
        from partytable.widgets.files import choose_file, file_kinds

        kinds, store = file_kinds(translate("Menu", "Matches"), "jsonl"), self._household.match_store
        folder = next((str(each) for each in (store.past, store.playing) if each.is_dir()), "")
        title = translate("Menu", "Open a match…")
        choose_file(self._front(), title, lambda path: self._navigator.go(ToFile(path)), kinds, folder)

    def cards(self) -> None:
        self.of_game(GAMES[self._navigator.active].dialogs()[0])

    def of_game(self, wanted: GameDialog) -> None:
        dialog = wanted.make(self._household.services.env(), self._front())
        dialog.finished.connect(self._navigator.redraw)
        dialog.open()

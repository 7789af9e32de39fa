"""The errands that do not concern the windows themselves."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from partytable.app.dialogs.opener import Dialogs
from partytable.app.notices import Messenger
from partytable.catalog import GAMES
from partytable.core.languages import LANGUAGES
from partytable.house.open_matches import OpenGames
from partytable.i18n import current_language
from partytable.play.navigation import Errand
from partytable.store.restoring import Restoring

if TYPE_CHECKING:
    from partytable.story.commands import StoryCommands


class Errands(QObject):
    def __init__(
        self,
        games: OpenGames,
        dialogs: Dialogs,
        front: Callable[[], QWidget],
        tell: Messenger,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._games, self._dialogs, self._front, self._tell = games, dialogs, front, tell

    @cached_property
    def story(self) -> "StoryCommands":
        """Nothing of the story is loaded until it is wanted."""
        from partytable.story.commands import StoryCommands

        return StoryCommands(self._games, self._front, self._tell, self)

    def finish_restore(self) -> None:
        if (unfinished := self._games.household.documents.load(Restoring)).backup:
            self.story.backups.finish_restore(unfinished)

    def _next_language(self) -> None:
        self._games.set_language(LANGUAGES[(LANGUAGES.index(current_language()) + 1) % len(LANGUAGES)])

    def _toggle_mute(self) -> None:
        settings = self._games.services.speaker.settings
        self._games.household.set_sound(settings.but(muted=not settings.muted))
        self._games.retranslated.emit()

    def run(self, errand: Errand) -> None:
        dialogs = self._dialogs
        deeds: dict[Errand, Callable[[], object]] = {
            Errand.RULES: dialogs.rules,
            Errand.CORRECTIONS: dialogs.corrections,
            Errand.CARDS: lambda: dialogs.of_game(GAMES[self._games.active].dialogs()[0]),
            Errand.SETTINGS: dialogs.settings,
            Errand.ABOUT: dialogs.about,
            Errand.OPEN_MATCH: dialogs.open_match,
            Errand.TONIGHT: lambda: self.story.tonight(),
            Errand.ALL_TIME: lambda: self.story.all_time(),
            Errand.QUOTES: lambda: self.story.quotes(),
            Errand.CEREMONY: lambda: self.story.ceremony(),
            Errand.SAVE_PICTURE: lambda: self.story.save_picture(),
            Errand.SAVE_CSV: lambda: self.story.save_csv(),
            Errand.BACK_UP: lambda: self.story.backups.back_up(),
            Errand.RESTORE: lambda: self.story.backups.restore(),
            Errand.NEXT_LANGUAGE: self._next_language,
            Errand.MUTE: self._toggle_mute,
        }
        deeds[errand]()

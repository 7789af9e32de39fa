"""Puts the story on the TV: feeds its flow from the archive, and does its deleting."""

from typing import Any

from PySide6.QtCore import QObject, QTimer

from partytable.catalog import GAMES
from partytable.house.household import Household
from partytable.house.navigator import Navigator
from partytable.house.open_matches import OpenMatches
from partytable.house.runner import Runner
from partytable.i18n import translate
from partytable.play.commands import Chore, Supplied, Tell
from partytable.play.flow import Open
from partytable.story.archive import Archive, Undo
from partytable.story.chronicle import Career, Chronicle
from partytable.story.pages.flow import Browsing, Leave, StoryFlow, Undelete
from partytable.story.pages.page import Delete, Source, StoryPage
from partytable.story.people import Played
from partytable.wording.refusals import disk_trouble

PROGRESS_MS = 300


class StoryBrowser(QObject):
    """One for each window, so that a deletion can be undone for as long as the app runs."""

    def __init__(
        self, navigator: Navigator, games: OpenMatches, household: Household, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.archive = Archive(games, household, self)
        self.runner = Runner.of(StoryFlow(), Browsing(), household.services)
        self._navigator, self._games, self._household = navigator, games, household
        self._undos: list[tuple[str, Undo]] = []
        self._was_shown = False
        self._came_from: str | None = None  # the game whose match had the TV
        self._progress = QTimer(self, interval=PROGRESS_MS)
        self._progress.timeout.connect(lambda: self._supply(progress=self.archive.index.progress))
        self.runner.went.connect(navigator.go)
        self.runner.chore.connect(self._do)
        self.archive.loaded.connect(self._follow_archive)
        self.archive.glimpsed.connect(self._start_early)
        self.archive.failed.connect(self._fail)
        navigator.switched.connect(self._follow_tv)

    @property
    def browsing(self) -> Browsing:
        browsing: Browsing = self.runner.session.state.draft
        return browsing

    @property
    def is_shown(self) -> bool:
        return self._navigator.runner is self.runner

    def _supply(self, **changes: Any) -> None:
        self.runner.send(Supplied(self.browsing.but(can_undelete=bool(self._undos), **changes)))

    def show(self, page: StoryPage) -> None:
        if not self.is_shown:
            running = self._navigator.running
            self._came_from = running.game.id if running and running.stored else None
        elif self.archive.busy and not page.is_tonight:
            self._await_archive()
        self.runner.session.forget_notices()
        self.runner.send(Open(None))
        self._supply(
            pages=(page,),
            deleted_quote=None,
            wanted={},
            source=self.browsing.source if self.is_shown else None,
        )
        self._navigator.show(self.runner)

    def _follow_tv(self) -> None:
        """Anything may have been played while something else had the TV."""
        was_shown, self._was_shown = self._was_shown, self.is_shown
        if self.is_shown and not was_shown:
            self.reload()

    def _await_archive(self) -> None:
        self._supply(source=None, progress=None)
        self._progress.start()

    def reload(self) -> None:
        self._await_archive()
        self.archive.reload()

    def read_again(self) -> None:
        """After a restore, so that all time is ready when it is wanted."""
        if self.is_shown:
            self.reload()
        else:
            self.archive.reload()

    def _start_early(self, glimpse: Chronicle) -> None:
        tonight = self._household.services.env().evening
        if [page.is_tonight for page in self.browsing.pages] == [True] and tonight in glimpse.nights:
            self._follow_archive(glimpse)

    def _follow_archive(self, chronicle: Chronicle) -> None:
        self._progress.stop()
        source = Source(chronicle).following(self._household.services.env())
        self._supply(source=source, pages=tuple(page for page in self.browsing.pages if page.stands(source)))

    def _fail(self, error: OSError) -> None:
        self._progress.stop()
        self._games.told.emit(f"{self._household.match_store.past}: {disk_trouble(error.errno)}")
        if self.is_shown:
            self._navigator.show(None)

    def _do(self, chore: Chore) -> None:
        match chore:
            case Delete(what):
                self._delete(what)
            case Undelete():
                self._undelete()
            case Leave():
                self._navigator.show(None)
                if self._came_from and self._games.by_id[self._came_from].running:
                    self._navigator.activate(self._came_from)
            case _:
                raise NotImplementedError(chore)

    def _delete(self, what: Played | Career) -> None:
        name = what.person.name if isinstance(what, Career) else _name_of(what)
        try:
            undo = (
                self.archive.delete_player(what)
                if isinstance(what, Career)
                else self.archive.delete_match(what.path)
            )
        except OSError as error:
            failed = translate("Story", "{name} could not be deleted.").format(name=name)
            self.runner.send(Tell(failed, disk_trouble(error.errno)))
        else:
            self._undos.append((name, undo))
            self._supply(source=None)
            deleted = translate("Story", "Deleted: {name}.").format(name=name)
            self.runner.send(Tell(deleted, translate("Story", "⌫ takes it back.")))
        self.reload()

    def _undelete(self) -> None:
        name, undo = self._undos.pop()
        try:
            undo()
        except OSError as error:
            if not isinstance(error, FileNotFoundError):
                self._undos.append((name, undo))
            failed = translate("Story", "{name} could not be brought back.").format(name=name)
            self.runner.send(Tell(failed, disk_trouble(error.errno)))
        else:
            self.runner.send(Tell(translate("Story", "Brought back: {name}.").format(name=name)))
        self.reload()


def _name_of(played: Played) -> str:
    return f"{GAMES[played.summary.game].title} {played.summary.started:%H:%M}"

"""The controller behind the story's screens."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer

from partytable.app.open_games import OpenGames
from partytable.app.story import scenes, words
from partytable.app.story.archive import Archive, Undo
from partytable.app.story.page import StoryPage
from partytable.app.story.skipped import SkippedPage
from partytable.catalog import GAMES
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.play.controller import Controller
from partytable.record_messages import error_message
from partytable.scene.colours import HOME
from partytable.scene.keys import UNDO_KEY
from partytable.scene.stages import Poster
from partytable.scene.view import View
from partytable.store.record import RecordError
from partytable.story.chronicle import Career, Chronicle
from partytable.story.people import Played
from partytable.wording.moves import Line
from partytable.wording.refusals import disk_trouble

PROGRESS_MS = 300


class Teller(Controller):
    def __init__(self, games: OpenGames, owner: QObject) -> None:
        super().__init__(games.services)
        self.setParent(owner)
        self.games = games
        self.archive = Archive(games, self)
        self.chronicle: Chronicle | None = None  # none while it is being read
        self.pages: list[StoryPage] = []
        self._undos: list[tuple[str, Undo]] = []
        self._shown = self._slow = False
        self._came_from: str | None = None  # the game whose match had the TV
        self._progress = QTimer(self, interval=PROGRESS_MS)
        self._progress.timeout.connect(self._show_progress)
        self.archive.loaded.connect(self._follow_archive)
        self.archive.glimpsed.connect(self._start_early)
        self.archive.failed.connect(self._fail)
        games.switched.connect(self._follow_games)

    def show(self, page: StoryPage) -> None:
        if not self._shown:
            session = self.games.session
            self._came_from = self.games.active if session and not session.is_sample else None
        elif self.archive.busy and not page.is_tonight:
            self.chronicle = None
            self._progress.start()
        self.pages, self.notice = [page], None
        self.ask(None)
        self.games.show_tool(self)

    def _follow_games(self) -> None:
        """Anything may have been played while something else had the TV."""
        was_shown, self._shown = self._shown, self.games.controller is self
        if self._shown and not was_shown:
            self.reload()

    def reload(self) -> None:
        self.chronicle, self._slow = None, False
        self._progress.start()
        self.archive.reload()
        self.refresh()

    def _show_progress(self) -> None:
        self._slow = True
        self.refresh()

    def _start_early(self, glimpse: Chronicle) -> None:
        if [page.is_tonight for page in self.pages] == [True] and words.tonight() in glimpse.nights:
            self._progress.stop()
            self.chronicle = glimpse
            self.refresh()

    def _follow_archive(self) -> None:
        self._progress.stop()
        self.chronicle = self.archive.chronicle
        self.pages = [page for page in self.pages if page.stands()]
        self.refresh()

    def _fail(self, error: OSError) -> None:
        self._progress.stop()
        self.games.told.emit(f"{self.games.household.match_store.past}: {disk_trouble(error.errno)}")
        if self._shown:
            self.games.show_tool(None)

    @property
    def page(self) -> StoryPage | None:
        return self.pages[-1] if self.chronicle and self.pages else None

    def enter(self, page: StoryPage) -> None:
        self.pages.append(page)
        self.guard_key()

    def _leave(self) -> None:
        if self.page and len(self.pages) > 1:
            self.pages.pop()
        else:
            self.wants.emit("home")
            if self._came_from and self.games.by_id[self._came_from].session:
                self.games.activate(self._came_from)

    def own_view(self) -> View:
        if self.page:
            return self.page.view()
        if not self._slow:  # a poster would only flash by
            return View(HOME, "Partytable")
        done, count = self.archive.index.progress
        progress = translate("Story", "{number} of {count}").format(number=done, count=count) * (
            done + 1 < count
        )
        return View(
            HOME,
            "Partytable",
            stage=Poster("trophy", translate("Story", "Reading your matches"), (progress,)),
        )

    def own_actions(self) -> list[Action]:
        actions = self.page.actions() if self.page else []
        if self._undos and all(action.key != UNDO_KEY for action in actions):
            actions.append(Action(UNDO_KEY, translate("Session", "Undo"), self._undo))
        return [*actions, Action("Esc", translate("Keys", "Back"), self._leave)]

    def match_view(self, played: Played, seconds: float = 1.2) -> View:
        game = GAMES[played.summary.game]
        plain = View(game.palette, game.title, stage=Poster(game.emblem, words.outcome(played)))
        try:
            match = self.archive.match(played.path)
        except RecordError as error:
            return replace(plain, line=Line(error_message(played.path, error)))
        same_seats = sorted(match.table.scores) == [result.seat for result in played.summary.results]
        return scenes.match_view(played, match, seconds) if same_seats else plain

    def skipped_line(self) -> Line | None:
        if not (skipped := self.chronicle and self.chronicle.skipped):
            return None
        text = translate("Story", "Skipped, as it cannot be read: {name}")
        return Line(todo=text.format(name=words.some_names(path.name for path in skipped)))

    def skipped_actions(self) -> list[Action]:
        show = partial(self.enter, SkippedPage(self))
        return [Action("K", translate("Story", "Skipped matches"), show)] if self.skipped_line() else []

    def delete_match(self, played: Played) -> None:
        name = f"{GAMES[played.summary.game].title} {played.summary.started:%H:%M}"
        self._delete(name, partial(self.archive.delete_match, played.path))

    def delete_player(self, career: Career) -> None:
        self._delete(career.person.name, partial(self.archive.delete_player, career))

    def _delete(self, name: str, delete: Callable[[], Undo]) -> None:
        try:
            self._undos.append((name, delete()))
        except OSError as error:
            self.say(
                translate("Story", "{name} could not be deleted.").format(name=name),
                disk_trouble(error.errno),
            )
        else:
            self.pages.pop()
            deleted = translate("Story", "Deleted: {name}.").format(name=name)
            self.say(deleted, translate("Story", "Backspace undoes it."))
        self.reload()

    def _undo(self) -> None:
        name, undo = self._undos[-1]
        try:
            undo()
        except OSError as error:
            if isinstance(error, FileNotFoundError):
                self._undos.pop()
            self.say(
                translate("Story", "{name} could not be brought back.").format(name=name),
                disk_trouble(error.errno),
            )
        else:
            self._undos.pop()
            self.say(translate("Story", "Brought back: {name}.").format(name=name))
            self.reload()

"""The open matches, and which screen has the TV and the keys."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, assert_never

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices

from partytable.app.errors import never_fatal
from partytable.app.free_hourglass import FreeHourglass
from partytable.app.home import Hall, Home, Listed
from partytable.app.household import Household
from partytable.app.open_game import OpenGame, RunningMatch
from partytable.app.runner import Runner
from partytable.catalog import GAMES, RULES
from partytable.core.habits import Habits
from partytable.core.languages import Language
from partytable.i18n import set_language, translate
from partytable.play.commands import Interrupted, Shown, Supplied, Tell, Tick
from partytable.play.flow import Flow
from partytable.play.navigation import Destination, Errand, Place, ToFile, ToGame, ToStandalone, ToWebPage
from partytable.record_messages import damage_message, error_message
from partytable.store.endings import Endings
from partytable.store.matches import OpenMatch
from partytable.store.record import RecordError, parse_record, read_record
from partytable.store.restore import goes_further

HOME = "home"
# A finished match stays open for the rest of its evening, so that its last move can still be undone.
EVENING_SECONDS = 8 * 3600


class OpenGames(QObject):
    switched = Signal()  # another dock is active, or some dock has another runner
    changed = Signal()  # the active runner has changed, or been replaced
    retranslated = Signal()
    told = Signal(str)  # a message for the host
    damaged = Signal(object)  # the path of a match that was open last time, and what is wrong with it
    errand = Signal(Errand)

    def __init__(self, household: Household) -> None:
        super().__init__()
        self.household = household
        self.services = household.services
        self.by_id = {name: OpenGame(game, household, self.go) for name, game in GAMES.items()}
        self.active = HOME  # or a game's id
        self._played = list(GAMES)  # the latest last
        self._left_at: dict[object, int] = {}  # the moves that a match had on an earlier evening
        self._home = self._runner_of(Home(), Hall())
        self._guest: Runner | None = None  # in the start screen's dock
        self._followed: Runner | None = None
        self.services.speaker.blank_sounding.connect(self._follow_speech)
        self.changed.connect(self._note_match)
        self._switch()

    def _runner_of(self, flow: Flow[Any], draft: object) -> Runner:
        runner = Runner.of(flow, draft, self.services)
        runner.went.connect(self.go)
        runner.send(Tick())
        return runner

    def _follow_speech(self) -> None:
        self.runner.send(Tick())

    def _note_match(self) -> None:
        """For the next start: which match has the TV, and how far it has come if it is finished."""
        if (running := self.running) and running.stored:
            documents = self.household.documents
            documents.save(documents.load(Habits).but(on_tv=running.game.id))
            if running.table.phase == "over":
                self.household.note_endings({running.stored.file.path.name: running.match.move_count})

    def matches(self) -> list[RunningMatch]:
        """The latest played last."""
        return [running for name in self._played if (running := self.by_id[name].running)]

    def runner_in(self, dock: str) -> Runner:
        return (self._guest or self._home) if dock == HOME else self.by_id[dock].runner

    @property
    def runner(self) -> Runner:
        return self.runner_in(self.active)

    @property
    def running(self) -> RunningMatch | None:
        """The active match."""
        return None if self.active == HOME else self.by_id[self.active].shown

    def activate(self, dock: str) -> None:
        self.active = dock
        self._played.sort(key=lambda name: name == dock and self.by_id[name].shown is not None)
        if dock == HOME:
            for game in self.by_id.values():
                game.end_sample()
        self._switch()

    def show(self, guest: Runner | None, dock: str = HOME) -> None:
        """Puts something that is no match in the start screen's place, and that dock on the TV."""
        self._guest = guest
        self.activate(dock)

    def _switch(self) -> None:
        runner, left = self.runner, self._followed
        if runner is not left:
            if left:
                left.changed.disconnect(self.changed)
                left.send(Interrupted())
            self._followed = runner
            runner.send(Shown())
            runner.changed.connect(self.changed)
        for game in self.by_id.values():
            if game.setup:
                game.setup.send(Tick())
        listed = tuple(
            Listed(m.game.id, m.table.phase == "over", self._left_at.get(m.match) != m.match.move_count)
            for m in self.matches()
        )
        self._home.send(Supplied(self._home.session.state.draft.but(matches=listed)))
        self.switched.emit()
        self.changed.emit()

    def go(self, to: Destination) -> None:
        match to:
            case Errand():
                self.errand.emit(to)
            case ToGame(name, to_play):
                running = self.by_id[name].running
                if to_play and running and running.table.phase == "over":
                    self.by_id[name].set_up()
                self.activate(name)
            case ToStandalone(name):
                standalone = GAMES[name].parts.standalone
                assert standalone
                self.show(self._runner_of(*standalone))
            case ToFile(path):
                self.open_file(path)
            case ToWebPage(address):
                QDesktopServices.openUrl(QUrl(address))
            case Place():
                self._go_to(to)
            case _:
                assert_never(to)

    def _go_to(self, place: Place) -> None:
        names, dock = list(GAMES), self.active
        match place:
            case Place.HOME:
                self._guest, dock = None, HOME
            case Place.HOURGLASS:
                self._guest, dock = self._runner_of(FreeHourglass(), None), HOME
            case Place.LATEST_MATCH:
                dock = self.matches()[-1].game.id
                self.by_id[dock].uncover()
            case Place.NEXT_SAMPLE:
                dock = names[0] if dock == HOME else names[(names.index(dock) + 1) % len(names)]
                self.by_id[dock].show_sample()
            case Place.SETUP:
                self.by_id[dock].set_up()
            case Place.OUT_OF_SETUP:
                if self.by_id[dock].running:
                    self.by_id[dock].uncover()
                else:
                    dock = HOME
            case Place.NEW_MATCH:
                self.by_id[dock].start_lineup(self.runner.session.state.draft)
            case Place.TIE_BREAK:
                self.by_id[dock].break_tie()
            case Place.REMATCH:
                self.by_id[dock].rematch()
            case Place.EARLIER_MATCH:
                if not self.by_id[dock].go_back():
                    self.runner.send(Tell(translate("Refusal", "There is nothing to undo.")))
            case _:
                assert_never(place)
        self.activate(dock)

    def open_file(self, path: Path) -> None:
        """A record whose end is damaged opens as far as it is whole."""
        for name, game in self.by_id.items():
            if game.stored and game.stored.file.path.resolve() == path.resolve():
                game.uncover()
                self.activate(name)
                return
        if stored := self._read(path):
            self._play(stored)
            self.activate(stored.record.header.game)

    def game_with(self, path: Path) -> OpenGame | None:
        """The one whose open match is stored there."""
        games = self.by_id.values()
        return next((game for game in games if game.stored and game.stored.file.path == path), None)

    def bring_further(self, path: Path, record: bytes) -> bool:
        """Puts a later state of an open match in its place."""
        game = self.game_with(path)
        if not (game and game.stored and goes_further(record, than=game.stored.file.content)):
            return False
        try:
            further = OpenMatch(parse_record(record, RULES), game.stored.file)
        except RecordError:
            return False
        game.drop()
        further.file.rewrite(further.record.lines)
        self._play(further)
        self._switch()
        return True

    def take_up(self, path: Path) -> None:
        """A match that was open in a backup, unless its game has one here."""
        with suppress(RecordError):
            if not self.by_id[read_record(path, RULES).header.game].running:
                self._resume(path)
                self._switch()

    def _read(self, path: Path, tell: Callable[[str], None] | None = None) -> OpenMatch | None:
        tell = tell or self.told.emit
        try:
            stored = self.household.match_store.open(path, self.household.documents.load(Endings))
        except RecordError as error:
            tell(error_message(path, error))
            return None
        if stored.record.is_cut:  # said once, and from here on it is a match that can be finished
            self.household.note_endings({stored.file.path.name: 0})
        if damage := damage_message(path, stored.record):
            kept = translate("Evening", "The moves before it stand, and the file is kept.")
            tell(f"{damage} {kept}")
        return stored

    def _play(self, stored: OpenMatch) -> None:
        game = stored.record.header.game
        self.by_id[game].play(stored)
        self._played.sort(key=lambda name: name == game)

    def resume(self) -> None:
        """Opens the matches that were open last time."""
        for path in self.household.match_store.unfinished():
            with never_fatal():
                self._resume(path)
        self._played.sort(key=lambda name: name == self.household.documents.load(Habits).on_tv)
        self._home.send(Supplied(Hall(records=self.household.match_store.past)))
        self._switch()

    def _resume(self, path: Path) -> None:
        old = False
        with suppress(OSError):
            old = time.time() - path.stat().st_mtime > EVENING_SECONDS
        if stored := self._read(path, lambda fault: self.damaged.emit((path, fault))):
            match = stored.record.match
            if old and (match.table.phase == "over" or not match.move_count):
                self.household.match_store.put_away(stored)
                return
            self._play(stored)
            if old:
                self._left_at[match] = match.move_count

    def set_language(self, language: Language) -> None:
        set_language(language)
        self.services.prefer(language=language)
        self.redraw()
        self.retranslated.emit()

    def runners(self) -> list[Runner]:
        others = [runner for game in self.by_id.values() for runner in game.runners()]
        return [self._home, *filter(None, [self._guest]), *others]

    def redraw(self) -> None:
        """After a change of language, settings or cards."""
        for runner in self.runners():
            runner.session.forget_notices()
            runner.send(Tick())

    def close(self) -> None:
        for runner in self.runners():
            runner.close()

"""The matches that are open, one at most for each game."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from partytable.catalog import GAMES, RULES
from partytable.core.habits import Habits
from partytable.house.errors import never_fatal
from partytable.house.household import Household
from partytable.house.open_game import OpenGame, RunningMatch
from partytable.i18n import translate
from partytable.record_messages import damage_message, error_message
from partytable.store.endings import Endings
from partytable.store.matches import OpenMatch
from partytable.store.record import RecordError, parse_record, read_record
from partytable.store.restore import goes_further

# A finished match stays open for the rest of its evening, so that its last move can still be undone.
EVENING_SECONDS = 8 * 3600


class OpenMatches(QObject):
    changed = Signal()  # a match has been opened, replaced or put away
    went = Signal(object)  # where a match or a set-up leads
    told = Signal(str)  # a message for the host
    damaged = Signal(object)  # the path of a match that was open last time, and what is wrong with it

    def __init__(self, household: Household) -> None:
        super().__init__()
        self.by_id = {name: OpenGame(game, household, self.went.emit) for name, game in GAMES.items()}
        self.is_resumed = False
        self._household = household
        self._played = list(GAMES)  # the latest last
        self._left_at: dict[object, int] = {}  # the moves that a match had on an earlier evening

    def matches(self) -> list[RunningMatch]:
        """The latest played last."""
        return [running for name in self._played if (running := self.by_id[name].running)]

    def is_tonights(self, running: RunningMatch) -> bool:
        return self._left_at.get(running.match) != running.match.move_count

    def put_last(self, game: str | None) -> None:
        self._played.sort(key=lambda name: name == game)

    def note_on_tv(self, running: RunningMatch) -> None:
        """For the next start: which match has the TV, and how far it has come if it is finished."""
        if running.stored:
            documents = self._household.documents
            documents.save(documents.load(Habits).but(on_tv=running.game.id))
            if running.table.phase == "over":
                self._household.note_endings({running.stored.file.path.name: running.match.move_count})

    def open(self, path: Path) -> str | None:
        """Gives its game, unless it is refused. One whose end is damaged opens as far as it is whole."""
        for name, game in self.by_id.items():
            if game.stored and game.stored.file.path.resolve() == path.resolve():
                game.uncover()
                return name
        if not (stored := self._read(path, self.told.emit)):
            return None
        self._play(stored)
        self.changed.emit()
        return stored.record.header.game

    def put_away(self, game: OpenGame) -> None:
        game.put_away()
        self.changed.emit()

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
        self.changed.emit()
        return True

    def take_up(self, path: Path) -> None:
        """A match that was open in a backup, unless its game has one here."""
        with suppress(RecordError):
            if not self.by_id[read_record(path, RULES).header.game].running:
                self._resume(path)
                self.changed.emit()

    def _read(self, path: Path, tell: Callable[[str], None]) -> OpenMatch | None:
        try:
            stored = self._household.match_store.open(path, self._household.documents.load(Endings))
        except RecordError as error:
            tell(error_message(path, error))
            return None
        if stored.record.is_cut:  # said once, and from here on it is a match that can be finished
            self._household.note_endings({stored.file.path.name: 0})
        if damage := damage_message(path, stored.record):
            kept = translate("Evening", "The moves before it stand, and the file is kept.")
            tell(f"{damage} {kept}")
        return stored

    def _play(self, stored: OpenMatch) -> None:
        game = stored.record.header.game
        self.by_id[game].play(stored)
        self.put_last(game)

    def resume(self) -> None:
        """Opens the matches that were open last time."""
        for path in self._household.match_store.unfinished():
            with never_fatal():
                self._resume(path)
        self.put_last(self._household.documents.load(Habits).on_tv)
        self.is_resumed = True
        self.changed.emit()

    def _resume(self, path: Path) -> None:
        old = False
        with suppress(OSError):
            old = time.time() - path.stat().st_mtime > EVENING_SECONDS
        if stored := self._read(path, lambda fault: self.damaged.emit((path, fault))):
            match = stored.record.match
            if old and (match.table.phase == "over" or not match.move_count):
                self._household.match_store.put_away(stored)
                return
            self._play(stored)
            if old:
                self._left_at[match] = match.move_count

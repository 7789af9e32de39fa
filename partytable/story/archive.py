"""The household's matches as the story sees them: read in the background, deleted, and brought back."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from partytable.cards.photos.store import names_in
from partytable.core.people import Deletion
from partytable.core.players import Players
from partytable.core.quotes import Quotes
from partytable.disk import move_into
from partytable.house.household import Household
from partytable.house.open_matches import OpenMatches
from partytable.play.photos import Tidy
from partytable.store.endings import Endings
from partytable.store.matches import OpenMatch
from partytable.story.chronicle import Career, Chronicle
from partytable.story.index import Index
from partytable.story.summary import Summary, summary_of
from partytable.widgets.background import in_background

Undo = Callable[[], object]
RECENT_SECONDS = 2 * 24 * 3600


def open_summary(opened: OpenMatch) -> Summary:
    """From memory, as the disk may be behind."""
    path, changed = opened.file.path, datetime.now().timestamp()
    with suppress(OSError):
        changed = path.stat().st_mtime
    return summary_of(opened.record, path.name, changed)


class Archive(QObject):
    glimpsed = Signal(Chronicle)  # only the latest matches, while thousands of others are read
    loaded = Signal(Chronicle)
    failed = Signal(OSError)

    def __init__(self, games: OpenMatches, household: Household, parent: QObject) -> None:
        super().__init__(parent)
        self.busy = False
        self._games = games
        self._household = household
        self.index = Index(household.match_store.past, household.folder)
        self._again = False
        self._latest: Chronicle | None = None
        self._waiting: list[Callable[[Chronicle], object]] = []

    def reload(self, then: Callable[[Chronicle], object] | None = None) -> None:
        self._waiting += [then] if then else []
        self._again = self.busy
        if self.busy:
            return
        self.busy = True
        matches = [game.stored for game in self._games.by_id.values() if game.stored]
        playing = {opened.file.path: open_summary(opened) for opened in matches}
        index, players = self.index, self._household.documents.load(Players)
        index.endings = self._household.documents.load(Endings)

        def recent() -> Chronicle | None:
            summaries = index.head_start(time.time() - RECENT_SECONDS)
            return None if summaries is None else Chronicle(summaries | playing, players)

        def everything() -> Chronicle:
            return Chronicle(index.scan() | playing, players)

        def go_on(result: Callable[[], Chronicle | None]) -> None:
            in_background(self, everything, self._take)
            with suppress(OSError):  # the whole scan meets it too, and tells
                if (glimpse := result()) and not self._again:
                    self.glimpsed.emit(glimpse)

        in_background(self, recent, go_on)

    def _take(self, result: Callable[[], Chronicle]) -> None:
        self.busy = False
        if self._again:
            self.reload()
            return
        waiting, self._waiting = self._waiting, []
        try:
            chronicle = result()
        except OSError as error:
            self.failed.emit(error)
            return
        self._latest = chronicle
        self._household.note_endings(self.index.finished())
        self.loaded.emit(chronicle)
        for then in waiting:
            then(chronicle)

    def delete_match(self, path: Path) -> Undo:
        """Both this and the undo raise `OSError`."""
        games, past = self._games, self._household.match_store.past
        game, book = self._games.game_with(path), self._household.documents.load(Quotes)
        wanted = self._latest.photos(book, without=path) if self._latest else None
        if game and (opened := game.stored):
            if error := self._household.saver.refusal:
                raise error  # it would be written again when the disk catches up
            games.put_away(game)
            path = opened.file.path
        kept = move_into(path, self._household.folder / "deleted")
        self._household.match_store.forget(path)
        self._household.note_endings({path.name: 0})  # a backup may bring back an earlier state of it
        album = self._household.services.album
        photos = frozenset(() if wanted is None else names_in(kept.read_bytes()) - wanted.keys())
        photos = frozenset(name for name in photos if not album.is_aside(name))
        Tidy(album, unnamed=photos).run()

        def undo() -> None:
            back = past / path.name
            if not (back.is_file() and back.read_bytes() == kept.read_bytes()):  # or a restore has done it
                back = move_into(kept, past)
            Tidy(album, named=photos).run()
            if game and not game.stored:
                games.open(back)

        return undo

    def delete_player(self, career: Career) -> Undo:
        documents = self._household.documents
        before = documents.load(Players)
        deletion = Deletion(id=career.person.id, until=career.last_seen)
        documents.save(before.without(deletion))
        return lambda: documents.save(documents.load(Players).with_back(deletion, before))

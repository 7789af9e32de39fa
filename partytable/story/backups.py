"""Backing the household up, and restoring it."""

import os
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from PySide6.QtCore import QObject, Signal

from partytable.core.documents import Document
from partytable.core.quotes import Quotes
from partytable.house.household import Household
from partytable.house.open_matches import OpenMatches
from partytable.i18n import listed, translate
from partytable.store import backup
from partytable.store.restore import ASIDE, Restore
from partytable.store.restoring import MOST_TRIES, Restoring
from partytable.story import wording
from partytable.story.file_work import FileWork
from partytable.wording.moves import sentences
from partytable.words.errors import WordsError
from partytable.words.household import HouseholdWords
from partytable.words.kept_list import read_and_keep
from partytable.words.wording import describe_error


class Backups(QObject):
    restored = Signal()

    def __init__(
        self,
        games: OpenMatches,
        household: Household,
        files: FileWork,
        document_kinds: Callable[[], dict[str, type[Document]]],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._games, self._household = games, household
        self._files, self._document_kinds = files, document_kinds

    def back_up(self) -> None:
        name = translate("Backup", "Partytable backup {date}").format(date=date.today())
        self._files.choose(translate("Story", "Back everything up…"), "zip", self._back_up, name)

    def _back_up(self, path: Path) -> None:
        folder, unsaved = self._household.folder, self._household.saver.unsaved()
        lists, missed = self._household.documents.load(HouseholdWords).files, list[WordsError]()

        def work() -> int:
            for file in lists:  # so that the household's copies are up to date
                try:
                    read_and_keep(file.path, file.language)
                except WordsError as error:
                    missed.append(error)
            return backup.back_up(folder, path, unsaved)

        def done(count: int) -> str:
            for error in missed:
                self._files.tell(describe_error(error))
            return translate("Backup", "Backed up %n file(s) to {name}.", "", count).format(name=path)

        self._files.run(path, work, done, passing=True)

    def restore(self) -> None:
        self._files.choose(translate("Story", "Restore from a backup…"), "zip", self._restore)

    def finish_restore(self, unfinished: Restoring) -> None:
        path = Path(os.fsdecode(unquote_to_bytes(unfinished.backup)))
        cut_short = translate("Backup", "The restore from {name} was cut short.").format(name=path.name)
        if unfinished.tries < MOST_TRIES and os.access(path, os.R_OK):
            self._files.tell(
                sentences(cut_short, translate("Backup", "It is being finished now.")), passing=True
            )
            self._restore(path, unfinished.tries)
            return
        self._household.documents.delete(Restoring)
        again = translate("Backup", "Restore it again, under Menu › Files. Nothing will come twice.")
        self._files.tell(sentences(cut_short, again))

    def _restore(self, path: Path, tries: int = 0) -> None:
        files = [running.stored.file for running in self._games.matches() if running.stored]
        open_here = {file.path: file.content for file in files}
        documents = self._household.documents
        erased = frozenset(documents.load(Quotes).erased)
        restore = Restore(self._household.folder, self._household.match_store, open_here, erased)
        documents.save(Restoring(backup=quote(os.fsencode(path.absolute())), tries=tries + 1))

        def done(_: None) -> str:
            said = self._merge(restore)
            documents.delete(Restoring)
            return said

        # A refused backup is given up. If the disk fails, the restore stays unfinished.
        refused = partial(documents.delete, Restoring)
        self._files.run(path, partial(restore.unpack, path), done, passing=False, refused=refused)

    def _merge(self, restore: Restore) -> str:
        household, games = self._household, self._games
        for path, record in restore.further.items():
            if not games.bring_further(path, record):
                restore.add_beside(path.name, record)
            restore.matches += 1
        restore.merge(household.documents, self._document_kinds())
        for path in restore.were_open:
            games.take_up(path)
        self.restored.emit()
        if not (restore.matches or restore.others or restore.aside):
            return translate("Backup", "Everything in the backup is here already.")
        others = translate("Backup", "%n file(s) of players, cards, photos or settings", "", restore.others)
        parts = [wording.matches(restore.matches)] * bool(restore.matches) + [others] * bool(restore.others)
        restored = translate("Backup", "Restored: {what}.").format(what=listed(parts))
        aside = translate("Backup", "Kept beside yours, in the folder “{folder}”: {names}")
        names = wording.some_names(path.name for path in restore.aside)
        return sentences(
            restored if parts else "",
            aside.format(folder=ASIDE, names=names) if names else "",
        )

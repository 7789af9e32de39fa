"""The story's errands: its screens, and the files that are saved or restored. Each says how it went."""

import os
from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote, unquote_to_bytes

from PySide6.QtCore import QBuffer, QObject, QSize
from PySide6.QtWidgets import QWidget

from partytable.app.documents import document_kinds
from partytable.app.notices import Messenger
from partytable.app.open_games import OpenGames
from partytable.app.story import scenes, words
from partytable.app.story.all_time import AllTime
from partytable.app.story.archive import open_summary
from partytable.app.story.browser import StoryBrowser
from partytable.app.story.night_pages import Ceremony, NightPage
from partytable.app.story.page import Source
from partytable.app.story.quote_pages import QuoteBook
from partytable.app.story.spreadsheet import matches_csv
from partytable.core.preferences import Preferences
from partytable.disk import save_whole
from partytable.i18n import current_language, listed, translate
from partytable.play.commands import Tell
from partytable.scene.layers import picture
from partytable.scene.view import View
from partytable.sound.settings import SoundSettings
from partytable.store import backup
from partytable.store.restore import ASIDE, Restore
from partytable.store.restoring import MOST_TRIES, Restoring
from partytable.story.people import Roll
from partytable.story.summary import summarise
from partytable.widgets.background import in_background
from partytable.widgets.files import choose_file, choose_where_to_save, documents_folder, file_kinds
from partytable.wording.moves import sentences
from partytable.wording.refusals import disk_trouble

T = TypeVar("T")
PICTURE_SIZE = QSize(1920, 1080)


def backup_trouble(error: backup.BackupError) -> str:
    texts = {
        "not_a_backup": translate("Backup", "This is not a backup from Partytable."),
        "damaged": translate("Backup", "The file is damaged, so nothing was restored."),
        "newer": translate(
            "Backup",
            "The backup has format {detail}, and this Partytable reads up to {version}. Update the app.",
        ),
        "too_many_files": translate("Backup", "A backup can hold at most {files} files."),
        "too_large": translate("Backup", "A backup can hold at most {total} MB, and {each} MB in one file."),
        "unsafe_path": translate(
            "Backup", "Nothing was restored, as this does not belong in Partytable's folder: {detail}"
        ),
    }
    return texts[error.code].format(
        detail=error.detail,
        version=backup.BACKUP_VERSION,
        files=backup.MAX_FILES,
        total=backup.MAX_BYTES >> 20,
        each=backup.MAX_FILE_BYTES >> 20,
    )


class StoryCommands:
    def __init__(
        self, games: OpenGames, front: Callable[[], QWidget], tell: Messenger, owner: QObject
    ) -> None:
        self.busy = False  # with a file
        self.browser = StoryBrowser(games, owner)
        self._games, self._front, self._messenger = games, front, tell
        self._household = games.household
        self._folder = documents_folder()

    def tonight(self) -> None:
        self.browser.show(NightPage())

    def all_time(self) -> None:
        self.browser.show(AllTime())

    def quotes(self) -> None:
        self.browser.show(QuoteBook())

    def ceremony(self) -> None:
        self.browser.show(Ceremony())

    def _tell(self, message: str, *, passing: bool = False) -> None:
        self._messenger(message, passing=passing)
        if self.browser.is_shown:
            self.browser.runner.send(Tell(message))

    def _choose(self, title: str, suffix: str, then: Callable[[Path], object], name: str = "") -> None:
        """With a `name`, the file is to be saved."""
        if self.busy:
            self._tell(translate("Story", "One moment: the last file is not done yet."))
            return
        front, kinds = self._front(), file_kinds(suffix.upper(), suffix)
        if name:
            choose_where_to_save(front, title, f"{name}.{suffix}", then, kinds, self._folder)
        else:
            choose_file(front, title, then, kinds, self._folder)

    def _work(self, path: Path, work: Callable[[], T], done: Callable[[T], str], *, passing: bool) -> None:
        def finish(result: Callable[[], T]) -> None:
            self.busy = False
            try:
                self._tell(done(result()), passing=passing)
            except OSError as error:
                self._tell(f"{path.name}: {disk_trouble(error.errno)}")
            except backup.BackupError as error:
                self._tell(f"{path.name}: {backup_trouble(error)}")

        self.busy, self._folder = True, str(path.parent)
        in_background(self.browser, work, finish)

    def _save(self, content: Callable[[], bytes], path: Path) -> None:
        saved = translate("Story", "Saved: {name}").format(name=path)
        self._work(path, lambda: save_whole(path, content()), lambda _: saved, passing=True)

    def save_picture(self) -> None:
        """Of the match or the result that is on the TV, and otherwise of the latest evening."""
        browser, running = self.browser, self._games.running
        page, source = browser.browsing.page, browser.browsing.source
        documents = self._household.documents
        if running:
            summary = (
                open_summary(running.stored) if running.stored else summarise(running.match, datetime.now())
            )
            self._offer_picture(scenes.match_view(Roll().played(Path(), summary), running.match))
        elif browser.is_shown and page and source and (view := page.picture(source.with_quotes(documents))):
            self._offer_picture(view)
        else:
            read = browser.archive.match
            browser.archive.reload(
                lambda found: self._offer_picture(
                    NightPage().picture(Source(found, read).with_quotes(documents))
                )
            )

    def _offer_picture(self, view: View | None) -> None:
        if view is None:
            self._tell(translate("Story", "No finished match yet."))
            return
        png = QBuffer()
        picture(view, PICTURE_SIZE, Preferences())[0].save(png, "PNG")  # type: ignore[call-overload]
        data = bytes(png.data().data())
        name = f"Partytable {datetime.now():%Y-%m-%d %H%M%S}"
        self._choose(translate("Story", "Save a picture"), "png", partial(self._save, lambda: data), name)

    def save_csv(self) -> None:
        def save(path: Path) -> None:
            self.browser.archive.reload(lambda chronicle: self._save(partial(matches_csv, chronicle), path))

        self._choose(
            translate("Story", "Save the matches as CSV…"), "csv", save, f"Partytable {date.today()}"
        )

    def back_up(self) -> None:
        name = translate("Backup", "Partytable backup {date}").format(date=date.today())
        self._choose(translate("Story", "Back everything up…"), "zip", self._back_up, name)

    def _back_up(self, path: Path) -> None:
        def done(count: int) -> str:
            return translate("Backup", "Backed up %n file(s) to {name}.", "", count).format(name=path)

        folder, unsaved = self._household.folder, self._household.saver.unsaved()
        self._work(path, partial(backup.back_up, folder, path, unsaved), done, passing=True)

    def restore(self) -> None:
        self._choose(translate("Story", "Restore from a backup…"), "zip", self._restore)

    def finish_restore(self, unfinished: Restoring) -> None:
        path = Path(os.fsdecode(unquote_to_bytes(unfinished.backup)))
        cut_short = translate("Backup", "The restore from {name} was cut short.").format(name=path.name)
        if unfinished.tries < MOST_TRIES and os.access(path, os.R_OK):
            self._tell(sentences(cut_short, translate("Backup", "It is being finished now.")), passing=True)
            self._restore(path, unfinished.tries)
            return
        self._household.documents.delete(Restoring)
        again = translate("Backup", "Restore it again, under Menu › Files. Nothing will come twice.")
        self._tell(sentences(cut_short, again))

    def _restore(self, path: Path, tries: int = 0) -> None:
        restore, documents = (
            Restore(self._household.folder, self._household.match_store),
            self._household.documents,
        )
        documents.save(Restoring(backup=quote(os.fsencode(path.absolute())), tries=tries + 1))

        def unpack() -> backup.BackupError | None:
            try:
                restore.unpack(path)
            except backup.BackupError as refusal:
                return refusal
            return None

        def done(refusal: backup.BackupError | None) -> str:
            """If the disk fails, it stays unfinished."""
            said = f"{path.name}: {backup_trouble(refusal)}" if refusal else self._merge(restore)
            documents.delete(Restoring)
            return said

        self._work(path, unpack, done, passing=False)

    def _merge(self, restore: Restore) -> str:
        household, games = self._household, self._games
        for path, record in restore.further.items():
            if not games.bring_further(path, record):
                restore.add_beside(path.name, record)
            restore.matches += 1
        restore.merge(household.documents, document_kinds())
        household.services.speaker.settings = household.documents.load(SoundSettings)
        language = household.services.preferences.language
        if language and language != current_language():
            games.set_language(language)
        games.redraw()
        if self.browser.is_shown:
            self.browser.reload()
        else:
            self.browser.archive.reload()  # so that all time is ready when it is wanted
        if not (restore.matches or restore.others or restore.aside):
            return translate("Backup", "Everything in the backup is here already.")
        others = translate("Backup", "%n file(s) of players, cards or settings", "", restore.others)
        parts = [words.matches(restore.matches)] * bool(restore.matches) + [others] * bool(restore.others)
        restored = translate("Backup", "Restored: {what}.").format(what=listed(parts))
        aside = translate("Backup", "Kept beside yours, in the folder “{folder}”: {names}")
        names = words.some_names(path.name for path in restore.aside)
        return sentences(
            restored if parts else "",
            aside.format(folder=ASIDE, names=names) if names else "",
        )

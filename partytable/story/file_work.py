"""Asks for a file, works on it in the background, and says how it went. One file at a time."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from partytable.disk import error_number
from partytable.i18n import translate
from partytable.store import backup
from partytable.widgets.background import in_background
from partytable.widgets.files import choose_file, choose_where_to_save, file_kinds
from partytable.wording.refusals import disk_trouble

T = TypeVar("T")


class Messenger(Protocol):
    def __call__(self, message: str, *, passing: bool = False) -> None: ...


def _backup_trouble(error: backup.BackupError) -> str:
    texts = {
        "not_a_backup": translate("Backup", "This is not a backup from Partytable."),
        "damaged": translate("Backup", "The file is damaged, so nothing was restored."),
        "newer": translate(
            "Backup",
            "The backup has format {detail}, and this Partytable reads up to {version}. Update the app.",
        ),
        "too_many_files": translate("Backup", "A backup can hold at most {files} files."),
        "too_large": translate(
            "Backup", "A backup can hold {total} MB besides its photos, and {each} MB in one file."
        ),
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


class FileWork:
    def __init__(self, front: Callable[[], QWidget], tell: Messenger, owner: QObject) -> None:
        self.busy = False
        self.tell = tell
        self._front, self._owner = front, owner
        self._folder = ""

    def choose(self, title: str, suffix: str, then: Callable[[Path], object], name: str = "") -> None:
        """With a `name`, the file is to be saved."""
        if self.busy:
            self.tell(translate("Story", "One moment: the last file is not done yet."))
            return
        front, kinds = self._front(), file_kinds(suffix.upper(), suffix)
        if name:
            choose_where_to_save(front, title, f"{name}.{suffix}", then, kinds, self._folder)
        else:
            choose_file(front, title, then, kinds, self._folder)

    def run(
        self,
        path: Path,
        work: Callable[[], T],
        done: Callable[[T], str],
        *,
        passing: bool,
        refused: Callable[[], object] = lambda: None,
    ) -> None:
        def finish(result: Callable[[], T]) -> None:
            self.busy = False
            try:
                self.tell(done(result()), passing=passing)
            except OSError as error:
                self.tell(f"{path.name}: {disk_trouble(error_number(error))}")
            except backup.BackupError as error:
                refused()
                self.tell(f"{path.name}: {_backup_trouble(error)}")

        self.busy, self._folder = True, str(path.parent)
        in_background(self._owner, work, finish)

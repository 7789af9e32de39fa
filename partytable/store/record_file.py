"""A record on disk that lines are appended to."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from partytable.disk import move_into, replace_file
from partytable.store.record import encode
from partytable.store.saver import Saver


def record_bytes(lines: list[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode(errors="replace")


class RecordFile:
    """Holds the whole record, so that a failed write, or a file that went missing, can be made good."""

    def __init__(self, path: Path, lines: list[str], saver: Saver, *, on_disk: bool = False) -> None:
        self.path = path
        self._content = bytearray(record_bytes(lines))
        self._saved = len(self._content) if on_disk else 0
        self._saver = saver
        self._folder = path.parent
        self._wanted = on_disk
        self._once_saved: Callable[[], object] | None = None

    def save_then(self, follow_up: Callable[[], object]) -> None:
        """For what must wait until the record is on disk, however long the disk refuses."""
        self._once_saved = follow_up
        self.append()

    def append(self, *lines: dict[str, Any]) -> None:
        self._content += record_bytes([encode(line) for line in lines])
        self._wanted = True
        self._save()

    def move_to(self, folder: Path) -> None:
        self._folder = folder
        if self._wanted:
            self._save()

    def discard(self) -> None:
        self._wanted, self._saved = False, 0
        self._saver.attempt(self, lambda: self.path.unlink(missing_ok=True))

    @property
    def content(self) -> bytes:
        return bytes(self._content)

    def _save(self) -> None:
        self._saver.attempt(self, self._write, lambda: {self.path: self.content})

    def _write(self) -> None:
        # Any other size means that a write failed halfway, or that another program has been at the file.
        if not self._saved or not self.path.exists() or self.path.stat().st_size != self._saved:
            replace_file(self.path, self.content)
        elif self._saved < len(self._content):
            with self.path.open("ab") as file:
                file.write(self._content[self._saved :])
                file.flush()
                os.fsync(file.fileno())
        self._saved = len(self._content)
        if self.path.parent != self._folder:
            self.path = move_into(self.path, self._folder)
        if follow_up := self._once_saved:
            self._once_saved = None
            follow_up()

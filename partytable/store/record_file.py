"""A record on disk that lines are appended to."""

import errno
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from partytable.disk import append_to, is_gone, move_into, replace_file
from partytable.store.record import LIMITS, LONG, LONG_LIMITS, Extent, encode
from partytable.store.saver import Saver, Write


def record_bytes(lines: list[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode(errors="replace")


class RecordFile:
    """Holds the whole record, so that a failed write, or a file that went missing, can be made good."""

    def __init__(self, path: Path, lines: list[str], saver: Saver, *, on_disk: bool = False) -> None:
        self.path = path
        self._saver = saver
        self._folder = path.parent
        self._wanted = on_disk
        self._first: Callable[[], object] | None = None
        self._start_over(lines)
        self._saved = len(self._content) if on_disk else 0

    def _start_over(self, lines: list[str]) -> None:
        self._content, self._extent, self._saved, self._is_long = bytearray(), Extent(), 0, False
        self._add(lines)

    def _extent_with(self, lines: list[str]) -> Extent:
        size, count, longest = self._extent
        return Extent(size + len(record_bytes(lines)), count + len(lines), max([longest, *map(len, lines)]))

    def _add(self, lines: list[str]) -> None:
        self._extent = self._extent_with(lines)
        self._content += record_bytes(lines)
        self._is_long |= LONG in lines

    def append(self, *lines: dict[str, Any]) -> None:
        # A round in progress that is too much for any line costs no score.
        texts = ((encode(line), "move" in line) for line in lines)
        kept = [text for text, is_move in texts if is_move or len(text) <= LONG_LIMITS.line_length]
        if not (self._is_long or self._extent_with(kept).is_within(LIMITS)):
            kept.insert(0, LONG)  # first, as the write may be cut short
        self._add(kept)
        self._wanted = True
        self._saver.attempt(self.write)

    def rewrite(self, lines: list[str], first: Callable[[], object] | None = None) -> None:
        """The file stays as it is until `first` has been done, however long the disk refuses."""
        self._first = first or self._first
        self._start_over(lines)
        self.append()

    def move_to(self, folder: Path) -> None:
        self._folder = folder
        if self._wanted:
            self._saver.attempt(self.write)

    def discard(self) -> None:
        self._wanted, self._saved = False, 0
        self._saver.attempt(Write(self, self._remove))

    @property
    def content(self) -> bytes:
        return bytes(self._content)

    @property
    def was_removed(self) -> bool:
        return bool(self._saved) and is_gone(self.path)

    @property
    def write(self) -> Write:
        return Write(self, self._write, lambda: {self.path: self.content})

    def _prepare(self) -> None:
        if self._first:
            self._first()
            self._first = None

    def _remove(self) -> None:
        self._prepare()
        self.path.unlink(missing_ok=True)

    def _write(self) -> None:
        if not self._extent.is_within(LONG_LIMITS):
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))  # what the disk has can still be read
        self._prepare()
        # Any other size means that a write failed halfway, or that another program has been at the file.
        if not self._saved or not self.path.exists() or self.path.stat().st_size != self._saved:
            replace_file(self.path, self.content)
        elif self._saved < len(self._content):
            append_to(self.path, bytes(self._content[self._saved :]))
        self._saved = len(self._content)
        if self.path.parent != self._folder:
            self.path = move_into(self.path, self._folder)

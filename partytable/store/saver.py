"""Keeps track of what could not be saved, so that play goes on and the disk catches up."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import NamedTuple


class _Waiting(NamedTuple):
    write: Callable[[], None]
    files: Callable[[], dict[Path, bytes]]


class Saver:
    def __init__(self) -> None:
        self._waiting: dict[Hashable, _Waiting] = {}
        self.error: OSError | None = None
        self.on_change: Callable[[], None] = lambda: None

    def attempt(
        self, key: Hashable, write: Callable[[], None], files: Callable[[], dict[Path, bytes]] = dict
    ) -> None:
        """Write now, or later if the disk refuses. A newer write with the same key replaces an older.

        `files` gives what the write would save.
        """
        self._waiting[key] = _Waiting(write, files)
        self.catch_up()

    def catch_up(self) -> None:
        was_behind = self.error is not None
        self.error = None
        for key, waiting in list(self._waiting.items()):
            try:
                waiting.write()
            except OSError as error:
                self.error = error.with_traceback(None)
            else:
                del self._waiting[key]
        if was_behind != (self.error is not None):
            self.on_change()

    def unsaved(self) -> dict[Path, bytes]:
        """The files that the disk refuses even now, each as it should be."""
        self.catch_up()
        return {path: data for waiting in self._waiting.values() for path, data in waiting.files().items()}

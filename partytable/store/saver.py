"""Keeps track of what is not on the disk, so that play goes on and the disk catches up."""

import time
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import NamedTuple

from partytable import disk


class Write(NamedTuple):
    key: Hashable  # a newer write with the same key replaces an older
    run: Callable[[], None]
    files: Callable[[], dict[Path, bytes]] = dict  # what it would save


class Saver:
    def __init__(self) -> None:
        self.refusal: OSError | None = None  # at the latest try
        self.error: OSError | None = None  # the same, once it is more than a file held for a moment
        self.found_removed = False
        self.on_change: Callable[[], None] = lambda: None
        self._has_news = False
        self._waiting: dict[Hashable, Write] = {}
        self._refused_since: dict[Hashable, float] = {}
        self._watched: list[Callable[[], Iterable[Write]]] = []

    @property
    def is_held_up(self) -> bool:
        return self.refusal is not None and self.error is None

    def watch(self, removed: Callable[[], Iterable[Write]]) -> None:
        """`removed` gives the writes that bring back what a store has in memory, and the disk has lost."""
        self._watched.append(removed)

    def attempt(self, write: Write) -> None:
        """Now, or later if the disk refuses."""
        self._waiting[write.key] = write
        self.catch_up()

    def catch_up(self) -> None:
        self._look_for_removed()
        self._write_all()

    def _look_for_removed(self) -> None:
        for removed in self._watched:
            for write in removed():
                if write.key not in self._waiting:
                    self._waiting[write.key] = write
                    self._has_news = self.found_removed = True

    def _write_all(self) -> None:
        before = bool(self.refusal), bool(self.error)
        self.refusal = self.error = None
        for key, write in list(self._waiting.items()):
            try:
                write.run()
            except OSError as error:
                self.refusal = error.with_traceback(None)
                since = self._refused_since.setdefault(key, time.monotonic())
                if not disk.may_be_held(error) or time.monotonic() - since >= disk.HOLD_SECONDS:
                    self.error = self.refusal
            else:
                del self._waiting[key]
                self._refused_since.pop(key, None)
        if self._has_news or before != (bool(self.refusal), bool(self.error)):
            self._has_news = False
            self.on_change()

    def finish(self) -> None:
        """Waits for files that are held, so it is for when the window has gone."""
        self.on_change = lambda: None
        while self.is_held_up:
            time.sleep(disk.RETRY_SECONDS)
            self.catch_up()

    def unsaved(self) -> dict[Path, bytes]:
        """The files that the disk refuses even now, each as it should be."""
        self.catch_up()
        return {path: data for write in self._waiting.values() for path, data in write.files().items()}

"""Keeps track of what could not be saved, so that play goes on and the disk catches up."""

from collections.abc import Callable, Hashable


class Saver:
    def __init__(self) -> None:
        self._waiting: dict[Hashable, Callable[[], None]] = {}
        self.error: OSError | None = None
        self.on_change: Callable[[], None] = lambda: None

    def attempt(self, key: Hashable, write: Callable[[], None]) -> None:
        """Write now, or later if the disk refuses. A newer write with the same key replaces an older."""
        self._waiting[key] = write
        self.catch_up()

    def catch_up(self) -> None:
        was_behind = self.error is not None
        self.error = None
        for key, write in list(self._waiting.items()):
            try:
                write()
            except OSError as error:
                self.error = error.with_traceback(None)
            else:
                del self._waiting[key]
        if was_behind != (self.error is not None):
            self.on_change()

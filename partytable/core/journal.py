"""Where a match's lines go as they happen."""

from typing import Any, Protocol


class Journal(Protocol):
    def append(self, *lines: dict[str, Any]) -> None:
        """Never raises: lines that cannot be saved now are kept until they can."""


class NoJournal:
    """For a match that is only shown."""

    def append(self, *lines: dict[str, Any]) -> None:
        pass

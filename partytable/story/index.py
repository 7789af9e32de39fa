"""The summaries of a folder of records, kept in a cache that may be thrown away at any time."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from partytable import __version__
from partytable.catalog import RULES
from partytable.disk import is_listed, replace_file
from partytable.store.endings import Endings
from partytable.store.record import RecordError, read_record
from partytable.story.summary import Summary, summary_of

CACHE_VERSION = 10
MANY = 100


class _Entry(NamedTuple):
    name: str
    stamp: tuple[int, int]  # the file's size and time
    summary: Summary | None  # of a record that is damaged, or from a newer version
    moves: int = 0
    is_by_hand: bool = False


class Index:
    """It may be used on any thread, but on one at a time."""

    def __init__(self, records: Path, home: Path) -> None:
        self.progress = (0, 0)  # records looked at, and records in all
        self.endings = Endings()  # a scan goes by these, and `finished` adds to them
        self._records = records
        self._cache = home / "cache" / "summaries.jsonl"
        self._heading = f'{{"summaries": {CACHE_VERSION}, "release": "{__version__}"}}'.encode()
        self._adapter = TypeAdapter(_Entry)
        self._entries: dict[str, _Entry] | None = None

    def _known(self) -> dict[str, _Entry]:
        if self._entries is None:
            self._entries = self._cached()
        return self._entries

    def _files(self) -> list[os.DirEntry[str]]:
        try:
            files = list(os.scandir(self._records))
        except (FileNotFoundError, NotADirectoryError):
            return []
        return [file for file in files if is_listed(file.name, ".jsonl")]

    def head_start(self, since: float) -> dict[Path, Summary | None] | None:
        """Only the records changed since then, if so many are unread that `scan` will be slow."""
        known, files = self._known(), self._files()
        if sum(file.name not in known for file in files) <= MANY:
            return None
        recent = []
        for file in files:
            with suppress(OSError):
                recent += [file] if file.stat().st_mtime >= since else []
        return self._read(recent)[0] if len(recent) <= MANY else None

    def scan(self) -> dict[Path, Summary | None]:
        """Reads only the records that are new or changed. `None` stands for one that cannot be read."""
        summaries, entries = self._read(self._files())
        if entries != self._entries:
            self._entries = entries
            self._save(entries)
        return summaries

    def finished(self) -> dict[str, int]:
        """The number of moves in each finished match, as of the latest scan."""
        whole = (entry for entry in self._known().values() if not self._is_cut(entry))
        return {entry.name: entry.moves for entry in whole if entry.summary and entry.summary.finished}

    def _is_cut(self, entry: _Entry) -> bool:
        return not entry.is_by_hand and self.endings.finds_cut(entry.name, entry.moves)

    def _read(self, files: list[os.DirEntry[str]]) -> tuple[dict[Path, Summary | None], dict[str, _Entry]]:
        known, summaries, entries = self._known(), {}, {}
        for number, file in enumerate(files):
            self.progress = (number, len(files))
            entry = self._entry(file, known.get(file.name))
            summaries[self._records / file.name] = (
                entry.summary if entry and not self._is_cut(entry) else None
            )
            if entry:
                entries[file.name] = entry
        return summaries, entries

    @staticmethod
    def _entry(file: os.DirEntry[str], known: _Entry | None) -> _Entry | None:
        """`None` if the disk refused, as it may not next time."""
        try:
            status = file.stat()
        except OSError:
            return None
        stamp = (status.st_size, status.st_mtime_ns)
        if known and known.stamp == stamp:
            return known
        try:
            record = read_record(Path(file.path), RULES)
        except RecordError as error:
            return None if error.cause.code == "cannot_read" else _Entry(file.name, stamp, None)
        if record.fault or (record.torn_line and record.match.table.phase != "over"):
            return _Entry(file.name, stamp, None)
        summary = summary_of(record, file.name, status.st_mtime)
        return _Entry(file.name, stamp, summary, record.match.move_count, record.is_by_hand)

    # A line at a time: one call for the whole cache would hold up the window's thread.

    def _cached(self) -> dict[str, _Entry]:
        with suppress(OSError, ValidationError), self._cache.open("rb") as file:
            if file.readline().strip() == self._heading:
                return {entry.name: entry for entry in map(self._adapter.validate_json, file)}
        return {}

    def _save(self, entries: dict[str, _Entry]) -> None:
        with suppress(OSError, ValueError):  # the latter for a file name that is no text
            lines = [self._adapter.dump_json(entry) for entry in entries.values()]
            replace_file(self._cache, b"\n".join([self._heading, *lines]))

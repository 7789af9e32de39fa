"""The household's matches. Only those in `playing` are read at the start."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from partytable.disk import files_in, free_path, is_gone, move_into, replace_file
from partytable.store.endings import Endings
from partytable.store.record import (
    FORMAT_VERSION,
    AllRules,
    Header,
    Record,
    RecordError,
    parse_record,
    read_bytes,
)
from partytable.store.record_file import RecordFile, record_bytes
from partytable.store.saver import Saver, Write


@dataclass(frozen=True)
class OpenMatch:
    record: Record
    file: RecordFile


class MatchStore:
    def __init__(self, home: Path, games: AllRules, saver: Saver) -> None:
        self.playing = home / "playing"
        self.past = home / "matches"
        self.damaged = home / "damaged"
        self.games = games
        self._saver = saver
        self._files: set[RecordFile] = set()  # all that have been open since the start
        saver.watch(self._removed)

    def _removed(self) -> list[Write]:
        """An earlier match comes back only with its whole folder: alone, it may have been moved by hand."""
        folders = (self.playing, self.past) if is_gone(self.past) else (self.playing,)
        return [file.write for file in self._files if file.path.parent in folders and file.was_removed]

    def _file(self, path: Path, record: Record, *, on_disk: bool = False) -> RecordFile:
        self.forget(path)
        self._files.add(file := RecordFile(path, record.lines, self._saver, on_disk=on_disk))
        return file

    def forget(self, path: Path) -> None:
        """So that a match that has been deleted is never written again."""
        self._files = {file for file in self._files if file.path != path}

    def _new_file(self, record: Record) -> RecordFile:
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{record.header.game}-{secrets.token_hex(2)}.jsonl"
        return self._file(self.playing / name, record)

    def create(self, game: str, names: Sequence[str], options: dict[str, Any], **more: Any) -> OpenMatch:
        """Raises `Refusal` if the rules do not take these seats or options. `more` is for the header."""
        started = datetime.now().astimezone().isoformat(timespec="seconds")
        header = Header(
            partytable=FORMAT_VERSION, game=game, seats=tuple(names), options=options, started=started, **more
        )
        record = Record.begin(self.games[game], header)
        file = self._new_file(record)
        file.append()
        return OpenMatch(record, file)

    def unfinished(self) -> list[Path]:
        """Oldest first."""
        return sorted(files_in(self.playing, ".jsonl"), key=lambda path: (path.stat().st_mtime_ns, path))

    def open(self, path: Path, endings: Endings | None = None) -> OpenMatch:
        """Raises `RecordError`. A file is only ever appended to if it is ours and whole.

        Someone else's file is copied in at the first move. One of ours that is damaged is kept
        aside as it is, and play goes on from its good start, under the same name.
        """
        real = path.resolve()
        ours = next((f for f in (self.playing, self.past) if f.resolve() == real.parent), None)
        data = read_bytes(path)
        try:
            record = parse_record(data, self.games)
        except RecordError as error:
            if ours and error.cause.code not in ("newer_version", "unknown_game"):
                with suppress(OSError):
                    move_into(real, self.damaged)
            raise
        if not ours:
            return OpenMatch(record, self._new_file(record))
        if endings and not record.is_by_hand:
            record.is_cut = endings.finds_cut(real.name, record.match.move_count)
        file = self._file(ours / real.name, record, on_disk=True)
        if record.is_cut or data != record_bytes(record.lines):
            file.rewrite(record.lines, first=lambda: replace_file(free_path(self.damaged / real.name), data))
        file.move_to(self.playing)
        return OpenMatch(record, file)

    def put_away(self, match: OpenMatch) -> None:
        if match.record.match.move_count:
            match.file.move_to(self.past)
        else:
            match.file.discard()

    def take_out(self, match: OpenMatch) -> None:
        self._files.add(match.file)
        match.file.move_to(self.playing)

"""The household's matches. Only those in `playing` are read at the start."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from partytable.disk import files_in, move_into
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
from partytable.store.saver import Saver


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

    def _new_file(self, record: Record) -> RecordFile:
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{record.header.game}-{secrets.token_hex(2)}.jsonl"
        return RecordFile(self.playing / name, record.lines, self._saver)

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

    def _keep_aside(self, path: Path) -> None:
        with suppress(OSError):
            move_into(path, self.damaged)

    def open(self, path: Path) -> OpenMatch:
        """Raises `RecordError`. A file is only ever appended to if it is ours and whole.

        Someone else's file is copied in at the first move. One of ours that is damaged is kept
        aside as it is, and play goes on in a copy of its good start.
        """
        real = path.resolve()
        ours = next((f for f in (self.playing, self.past) if f.resolve() == real.parent), None)
        data = read_bytes(path)
        try:
            record = parse_record(data, self.games)
        except RecordError as error:
            if ours and error.cause.code not in ("newer_version", "unknown_game"):
                self._keep_aside(real)
            raise
        if ours and data == record_bytes(record.lines):
            file = RecordFile(ours / real.name, record.lines, self._saver, on_disk=True)
            file.move_to(self.playing)
            return OpenMatch(record, file)
        file = self._new_file(record)
        if ours:
            file.save_then(lambda: self._keep_aside(real))
        return OpenMatch(record, file)

    def put_away(self, match: OpenMatch) -> None:
        if match.record.match.move_count:
            match.file.move_to(self.past)
        else:
            match.file.discard()

    def take_out(self, match: OpenMatch) -> None:
        match.file.move_to(self.playing)

"""Reads a match record: JSON Lines, with a header first."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, StrictInt

from partytable.core.drafts import DraftLog
from partytable.core.looks import Look
from partytable.core.match import Match
from partytable.core.model import Frozen
from partytable.core.moves import ChairNumber, Name, PersonId, Undo, quoted, validated
from partytable.core.refusal import Malformed, Refusal
from partytable.core.rules import Rules
from partytable.core.table import Table
from partytable.disk import error_number
from partytable.store.json_lines import MAX_LINE_LENGTH, parse_line, text_lines, trimmed

FORMAT_VERSION = 1
MAX_RECORD_BYTES = 32 * 1024 * 1024
MAX_RECORD_LINES = 200_000

AllRules = Mapping[str, Rules[Any]]


class Extent(NamedTuple):
    size: int = 0
    lines: int = 0
    line_length: int = 0

    def is_within(self, limits: "Extent") -> bool:
        return all(amount <= limit for amount, limit in zip(self, limits, strict=True))


LIMITS = Extent(MAX_RECORD_BYTES, MAX_RECORD_LINES, MAX_LINE_LENGTH)
# A match that is played past the limits gets this line, and with it more room.
LONG = '{"event": "long"}'
LONG_LIMITS = Extent(*(4 * limit for limit in LIMITS))


class Header(Frozen):
    partytable: StrictInt
    game: str
    seats: tuple[Name, ...]
    options: dict[str, Any] | None = None
    started: str | None = None  # ISO 8601, in local time
    numbers: tuple[ChairNumber, ...] | None = None
    looks: tuple[Look, ...] | None = None
    people: tuple[tuple[PersonId, ...], ...] | None = None
    order: StrictInt | None = None  # in place of `started`, in Unix time, after the clock was set back


class _Result(Frozen):
    scores: dict[int, Annotated[StrictInt, Field(ge=0)]]


class RecordError(Exception):
    """What is wrong with a record, and on which line if it is about one."""

    def __init__(self, cause: Refusal, line: int | None = None, table: Table[Any] | None = None) -> None:
        super().__init__(cause, line)
        self.cause = cause
        self.line = line
        self.table = table


@dataclass
class Record:
    """The good start of a record, which is all of it unless `fault` or `torn_line` is set."""

    header: Header
    match: Match[Any]
    lines: list[str] = field(default_factory=list)
    drafts: DraftLog = field(default_factory=DraftLog)
    torn_line: int | None = None
    fault: RecordError | None = None
    has_result: bool = False
    is_cut: bool = False  # the household knows of more moves than these

    @classmethod
    def begin(cls, rules: Rules[Any], header: Header) -> Self:
        chairs = header.numbers or (), header.looks or (), header.people or ()
        match = Match(rules, header.seats, header.options or {}, *chairs)
        return cls(header, match, [encode({name: value for name, value in header if value is not None})])

    @property
    def is_by_hand(self) -> bool:
        """The app gives every finished record a result. One without may be edited down to fewer moves."""
        return self.match.table.phase == "over" and not self.has_result

    def take(self, line: dict[str, Any]) -> None:
        if "event" not in line or "move" in line:
            move = self.match.rules.parse(line)
            self.drafts.cross(self.match.apply(move).number, undone=isinstance(move, Undo))
        elif line["event"] in ("draft", "draft_change"):
            self.drafts.read(line)
        elif line["event"] == "result":
            with suppress(Malformed):  # another program's event of the same name
                self.match.keep_result(validated(_Result, line).scores)
                self.has_result = True


def encode(line: dict[str, Any]) -> str:
    return json.dumps(line, ensure_ascii=False)


def _begin(text: str | None, games: AllRules) -> Record:
    line = parse_line(text) if text is None or trimmed(text).startswith("{") else {}
    if "partytable" not in line:
        raise Malformed("not_a_record")
    version = line["partytable"]
    if type(version) is int and version > FORMAT_VERSION:
        raise Malformed("newer_version", number=version, limit=FORMAT_VERSION)
    header = validated(Header, line)
    if version != FORMAT_VERSION:
        raise Malformed("bad_value", field="partytable", value=quoted(version))
    if header.game not in games:
        raise Malformed("unknown_game", value=quoted(header.game))
    return Record.begin(games[header.game], header)


def _limits(data: bytes) -> Extent:
    return LONG_LIMITS if LONG.encode() in data else LIMITS


def parse_record(data: bytes, games: AllRules) -> Record:
    """Raises `RecordError` only if not even the header stands."""
    limits = _limits(data)
    if len(data) > limits.size:
        raise RecordError(Malformed("too_large", limit=limits.size >> 20))
    if max(data.count(b"\n"), data.count(b"\r")) > limits.lines:
        raise RecordError(Malformed("too_many_lines", limit=limits.lines))
    lines = [(n, text) for n, text in enumerate(text_lines(data), 1) if text is None or text.strip()]
    if not lines:
        raise RecordError(Malformed("empty"), 1)
    try:
        record = _begin(lines[0][1], games)
    except Refusal as refusal:
        raise RecordError(refusal, lines[0][0]) from None
    record.lines = [trimmed(lines[0][1])]
    for number, text in lines[1:]:
        try:
            record.take(parse_line(text, limits.line_length))
        except Refusal as refusal:
            ended = data.endswith((b"\n", b"\r")) if text is None else text.endswith(("\n", "\r"))
            cut_short = not ended or "\0" in (text or "")
            if refusal.code in ("unreadable", "not_unicode") and number == lines[-1][0] and cut_short:
                record.torn_line = number
            else:
                record.fault = RecordError(refusal, number, record.match.table)
            break
        record.lines.append(trimmed(text))
    return record


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LONG_LIMITS.size + 1)
    except OSError as error:
        raise RecordError(Malformed("cannot_read", number=error_number(error))) from None


def read_record(path: Path, games: AllRules) -> Record:
    return parse_record(read_bytes(path), games)

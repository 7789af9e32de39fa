"""What is wrong with a record, in one line."""

from pathlib import Path

from partytable.catalog import GAMES
from partytable.i18n import translate
from partytable.store.record import Record, RecordError
from partytable.wording.moves import refusal_sentence


def _placed(path: Path, line: int | None, cause: str) -> str:
    # Programs look for "line N", so that is the same in every language.
    return f"{path.name or path}: {cause}" if line is None else f"{path.name}, line {line}: {cause}"


def error_message(path: Path, error: RecordError) -> str:
    return _placed(path, error.line, refusal_sentence(error.cause))


def cut_message() -> str:
    return translate("Record", "The file is damaged: the end of the match is missing.")


def damage_message(path: Path, record: Record) -> str:
    """Empty for a whole record."""
    if fault := record.fault:
        return _placed(
            path, fault.line, GAMES[record.header.game].parts.wording.refusal(fault.cause, fault.table)
        )
    if record.is_cut:
        return _placed(path, None, cut_message())
    if record.torn_line:
        torn = translate("Record", "The last line was cut short, and has been set aside.")
        return _placed(path, record.torn_line, torn)
    return ""

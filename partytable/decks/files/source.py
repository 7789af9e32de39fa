"""A file or a paste, opened as far as can be done without knowing what it should hold."""

import re
from pathlib import Path
from typing import NamedTuple

from partytable.decks.files.decoding import decode
from partytable.decks.files.limits import MAX_BYTES
from partytable.decks.files.problems import FileRefused, Note
from partytable.decks.files.sheet import Sheet
from partytable.decks.files.text import one_line
from partytable.decks.files.workbook import is_zip, read_workbook

_PROGRAMS = re.compile(r"\.(py|js|ts|c|h|cpp|java|rs|go|sh|bat|ps1|css|exe|dll)")
_DOCUMENT = re.compile(r"\s*+(<\?xml|<!doctype|<html|<svg|\{\\rtf)", re.IGNORECASE)
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)


class Source(NamedTuple):
    name: str = ""
    suffix: str = ""  # In lower case. Only a hint: the content decides.
    text: str = ""  # With "\n" for every line end.
    workbook: tuple[Sheet, ...] = ()  # In place of text.
    notes: tuple[Note, ...] = ()


def open_file(path: Path) -> Source:
    data = _contents(path)
    name, suffix = one_line(path.stem.removesuffix(".deck")), path.suffix.lower()
    if is_zip(data):
        if not (workbook := read_workbook(data)):
            raise FileRefused("empty")
        return Source(name, suffix, workbook=workbook)
    if _PROGRAMS.fullmatch(suffix):
        raise FileRefused("program")
    text, notes = decode(data)
    return Source(name, suffix, _tidied(text), notes=notes)


def open_paste(text: str) -> Source:
    if len(text) > MAX_BYTES:
        raise FileRefused("too_big")
    return Source(text=_tidied(text))


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise FileRefused("missing") from None
    except OSError as error:
        raise FileRefused("unreadable", error.strerror or "") from error
    if len(data) > MAX_BYTES:
        raise FileRefused("too_big")
    return data


def _tidied(text: str) -> str:
    text = text.lstrip("\ufeff").rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if "```" in text:  # Copied from a chat or a README.
        text = _FENCE.sub("", text)
    if not text.strip():
        raise FileRefused("empty")
    if _DOCUMENT.match(text):
        raise FileRefused("document")
    return text

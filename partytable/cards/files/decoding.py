"""Bytes to text, whichever program saved them."""

import codecs
import re

from partytable.cards.files.problems import FileRefused, Note, RefusalCode
from partytable.core.encodings import CODE_PAGES, likeliest_code_page, wide_text

_SIGNATURES: dict[RefusalCode, re.Pattern[bytes]] = {
    "picture": re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|....ftyphei", re.S),
    "pdf": re.compile(rb"%PDF-"),
    "program": re.compile(rb"\x7fELF|MZ.{0,62}\0\0|\xcf\xfa\xed\xfe|#! ?/", re.S),
}
_ASCII = bytes(range(128))
_UTF8_LETTER = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_STRAY_BYTES = re.compile("[\udc80-\udcff]+")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\ufffd]")
_SAMPLE = 65_536


def decode(data: bytes) -> tuple[str, tuple[Note, ...]]:
    for code, signature in _SIGNATURES.items():
        if signature.match(data):
            raise FileRefused(code)
    if (text := wide_text(data)) is not None:
        _refuse_noise(text)
        return text, ()
    data = data.removeprefix(codecs.BOM_UTF8)
    _refuse_noise(data[:_SAMPLE].rstrip(b"\0").decode("latin-1"))
    try:
        return data.decode(), ()
    except UnicodeDecodeError:
        return _mixed(data) if _UTF8_LETTER.search(data) and _is_mostly_ascii(data) else _legacy(data)


def _refuse_noise(text: str) -> None:
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > 2 + len(sample) // 50:
        raise FileRefused("binary")


def _is_mostly_ascii(data: bytes) -> bool:
    return len(data.translate(None, _ASCII)) < len(data) / 2


def _mixed(data: bytes) -> tuple[str, tuple[Note, ...]]:
    """UTF-8 that an older program has added to."""
    text = _STRAY_BYTES.sub(
        lambda stray: stray[0].encode(errors="surrogateescape").decode("cp1252", "replace"),
        data.decode(errors="surrogateescape"),
    )
    return text, (Note("mixed_encodings"),)


def _legacy(data: bytes) -> tuple[str, tuple[Note, ...]]:
    # A detector has too little to go on in a short Nordic text, so our own languages' code pages go first.
    encoding, share = likeliest_code_page(data)
    if encoding == "cp1252" and share == 1:
        return data.decode(encoding), ()
    if share < 0.6:
        encoding = _detected(data)
    return data.decode(encoding, "replace"), (
        Note("guessed_encoding", value=CODE_PAGES.get(encoding, encoding)),
    )


def _detected(data: bytes) -> str:
    from charset_normalizer import from_bytes

    matches = from_bytes(data)
    best = matches.best()
    if best is None:
        raise FileRefused("binary")
    western = any("cp1252" in match.could_be_from_charset and match.chaos <= best.chaos for match in matches)
    return "cp1252" if western and _is_mostly_ascii(data) else best.encoding

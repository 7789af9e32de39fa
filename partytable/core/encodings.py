"""Tells the encodings that are not UTF-8, for everything that reads a user's file."""

from collections.abc import Iterable

_MARK = "\ufeff"
# UTF-32 first: its little-endian mark begins with that of UTF-16.
_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_SAMPLE = 65_536
_ASCII = bytes(range(128))

CODE_PAGES = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "DOS 850"}
LETTERS = "åäöæøÅÄÖÆØéÉüèàçñß"
SIGNS = "‘’“”–—…«»€£§°½®™©´\xa0"


def wide_text(data: bytes, opening: str = _MARK) -> str | None:
    """The text without its mark, or `None` if it is neither. A known `opening` serves as a mark too."""
    for encoding in _ENCODINGS:
        if data.startswith((_MARK.encode(encoding), opening.encode(encoding))):
            return data.decode(encoding, "replace").removeprefix(_MARK)
    # With no mark, UTF-16 shows in that every other byte is zero.
    even, odd = data[:_SAMPLE:2], data[1:_SAMPLE:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) > len(zeros) * 0.6 and letters.count(0) < len(letters) * 0.1:
            return data.decode(encoding, "replace")
    return None


def likeliest_code_page(
    data: bytes, expected: str = LETTERS + SIGNS, among: Iterable[str] = CODE_PAGES
) -> tuple[str, float]:
    """With the share of the bytes beyond ASCII that it makes `expected`. Of equals, the first wins."""
    sample = data.translate(None, _ASCII)[:_SAMPLE]
    counts = {page: sum(map(sample.decode(page, "replace").count, expected)) for page in among}
    page = max(counts, key=counts.__getitem__)
    return page, counts[page] / max(1, len(sample))

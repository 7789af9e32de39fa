"""Tells UTF-16 and UTF-32 from other bytes, for everything that reads a user's file."""

_MARK = "\ufeff"
# UTF-32 first: its little-endian mark begins with that of UTF-16.
_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_SAMPLE = 65_536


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

"""Bytes to text: the one place, for decks and word lists."""

import json
import re

from partytable.files.problems import FileRefused

_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_SAMPLE = 65_536


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding unless that is Unicode. Raises FileRefused."""
    from charset_normalizer import from_bytes

    # With more to choose among, short Nordic texts are misread. A deck's blanks count as a mess, so
    # no amount of that may rule an encoding out.
    among = ["utf_8", json.detect_encoding(data), "cp1252"]
    matches = from_bytes(data, cp_isolation=among, threshold=10, preemptive_behaviour=False)
    match = min(matches, key=lambda each: each.encoding == "cp1252", default=None)  # Unicode, if it is
    text = str(match).rstrip("\0\x1a")  # what a power cut and DOS leave at the end
    if match is None or len(_CONTROL.findall(text, 0, _SAMPLE)) > 2 + min(len(text), _SAMPLE) // 50:
        raise FileRefused("binary")
    return text.lstrip("\ufeff"), "Windows-1252" if match.encoding == "cp1252" else ""

"""Telling JSON from plain text, and parsing it."""

import json
import re
from contextlib import suppress
from typing import Any

from partytable.files.limits import MAX_CELLS, MAX_NESTING
from partytable.files.problems import FileRefused, refuse_past

_GAP = r"(?:\s|//[^\n]*|/\*.*?\*/)*+"
_OPENS = re.compile(_GAP + r"[\[{]", re.S)
# A card may also start with a bracket: "[[BLANK]] is back", "{player} wants _", "[Sings] _".
_SURELY = re.compile(rf"""{_GAP}(?:\[{_GAP})*+(?:\{{{_GAP}(?:["'}}]|\w+\s*:|$)|(?<=[\[\s])["']|$)""", re.S)
_RECORD = re.compile(r'\s*\{[^\n]*"partytable"\s*:')
_LONGEST_UNNAMED_JSON5 = 200_000  # Its library is slow, and damaged JSON should be refused quickly.


def parsed_json(text: str, suffix: str) -> Any:
    """JSON, JSON Lines or JSON5. None if the text is something else."""
    is_named = suffix in (".json", ".json5", ".jsonl")
    if not (is_named or _OPENS.match(text)):
        return None
    if _RECORD.match(text[:10_000]):
        raise FileRefused("match_record")
    refuse_past(text.count(",") + text.count("}\n{"), MAX_CELLS, "too_many_cells")
    try:
        return _parsed(text, suffix)
    except RecursionError:
        raise FileRefused("too_deep", MAX_NESTING) from None
    except ValueError as error:
        if not (is_named or _SURELY.match(text)):
            return None
        line = re.search(r"(?:line |<string>:)(\d+)", str(error))
        raise FileRefused("damaged_json", line[1] if line else 1) from None


def _parsed(text: str, suffix: str) -> Any:
    try:
        # The hook changes nothing, but each call lets other threads run, such as the window's.
        return json.loads(text, strict=False, object_hook=lambda fields: fields)
    except ValueError:
        with suppress(ValueError):
            return [json.loads(line) for line in text.split("\n") if line.strip()]
        if suffix != ".json5" and len(text) > _LONGEST_UNNAMED_JSON5:
            raise
    import json5

    return json5.loads(text, strict=False)

"""Telling JSON and JSON5 from plain text, and parsing it within the limits."""

import json
import re
from contextlib import suppress
from typing import Any

from partytable.cards.files.json5 import GAP, as_json
from partytable.cards.files.limits import MAX_CELLS, MAX_NESTING
from partytable.cards.files.problems import FileRefused

_OPENS = re.compile(GAP + r"[\[{]")
# A card may also start with a bracket: "[[BLANK]] is back", "{player} wants _", "[Sings] _".
_SURELY = re.compile(GAP + r"(?:\[" + GAP + r")*+(?:\{" + GAP + r"""(?:["'}]|\w+\s*:|$)|(?<=[\[\s])["']|$)""")
_RECORD = re.compile(r'\s*\{[^\n]*"partytable"\s*:')


def parsed_json(text: str, suffix: str) -> Any:
    """None if the text is something else."""
    is_named_json = suffix in (".json", ".json5", ".jsonl")
    if not _OPENS.match(text):
        if is_named_json:
            raise FileRefused("other_json")
        return None
    if _RECORD.match(text[:10_000]):
        raise FileRefused("match_record")
    if text.count(",") + text.count("}\n{") > MAX_CELLS:
        raise FileRefused("too_many_cells")

    with suppress(ValueError):
        return _plain_json(text)
    if text.lstrip().startswith("{"):
        with suppress(ValueError):  # JSON Lines: an object on each line.
            return _plain_json(f"[{','.join(filter(str.strip, text.splitlines()))}]")
    try:
        return _plain_json(as_json(text.rstrip()), strict=False)
    except ValueError as error:
        if not is_named_json and not _SURELY.match(text):
            return None
        # A number of thousands of digits is refused with no position.
        line = error.lineno if isinstance(error, json.JSONDecodeError) else text.rstrip().count("\n") + 1
        raise FileRefused("damaged_json", str(line)) from None


def _plain_json(text: str, *, strict: bool = True) -> Any:
    """The hook changes nothing, but each call lets other threads run, such as the window's."""
    try:
        data = json.loads(text, strict=strict, object_hook=lambda fields: fields)
    except RecursionError:
        raise FileRefused("too_deep") from None
    level = [data]
    for _ in range(MAX_NESTING):
        contents = (each.values() if isinstance(each, dict) else each for each in level)
        level = [value for values in contents for value in values if type(value) in (dict, list)]
    if level:
        raise FileRefused("too_deep")
    return data


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def written(value: Any) -> str:
    """A JSON value as a spreadsheet's cell would hold it."""
    return "" if value is None else str(value).strip()

"""Telling JSON and JSON5 from plain text, and parsing it within the limits."""

import json
import re
from contextlib import suppress
from typing import Any

from partytable.decks.files.limits import MAX_CELLS, MAX_NESTING
from partytable.decks.files.problems import FileRefused

_GAP = r"(?:\s++|//[^\n]*+|/\*(?s:.*?)\*/)*+"
_OPENS = re.compile(_GAP + r"[\[{]")
# A card may also start with a bracket: "[[BLANK]] is back", "{player} wants _", "[Sings] _".
_SURELY = re.compile(
    _GAP + r"(?:\[" + _GAP + r")*+(?:\{" + _GAP + r"""(?:["'}]|\w+\s*:|$)|(?<=[\[\s])["']|$)"""
)
_RECORD = re.compile(r'\s*\{[^\n]*"partytable"\s*:')
_POSITION = re.compile(r"near (\d+)")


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

    try:
        return _plain_json(text)
    except ValueError:
        import pyjson5

    if text.lstrip().startswith("{"):
        with suppress(ValueError):  # JSON Lines: an object on each line.
            return _plain_json(f"[{','.join(filter(str.strip, text.splitlines()))}]")

    try:
        return pyjson5.decode(text, maxdepth=MAX_NESTING)
    except pyjson5.Json5NestingTooDeep:
        raise FileRefused("too_deep") from None
    except (pyjson5.Json5Exception, ValueError) as error:
        if not is_named_json and not _SURELY.match(text):
            return None
        position = None if isinstance(error, pyjson5.Json5EOF) else _POSITION.search(str(error)[:200])
        end = int(position[1]) - 1 if position else len(text.rstrip())
        raise FileRefused("damaged_json", str(text.count("\n", 0, end) + 1)) from None


def _plain_json(text: str) -> Any:
    """The hook changes nothing, but each call lets other threads run, such as the window's."""
    try:
        data = json.loads(text, object_hook=lambda fields: fields)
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

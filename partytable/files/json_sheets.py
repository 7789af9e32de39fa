"""JSON of any shape as sheets: the items under one key are the rows, and their fields the columns."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, compress
from typing import Any

from partytable.files.limits import MAX_CELLS, MAX_COLUMNS, MAX_LINES, MAX_NESTING
from partytable.files.problems import refuse_past
from partytable.files.sheet import Sheet, sheet_of

_NAMES = ("name", "title", "namn", "navn", "packName", "deckName")
_NESTED = {dict, list}


def name_in(fields: dict[str, Any]) -> str:
    return next((fields[key].strip() for key in _NAMES if isinstance(fields.get(key), str)), "")


def written(value: Any) -> str:
    """A value as a spreadsheet's cell would hold it."""
    return "" if value is None or type(value) in _NESTED else str(value).strip()


def json_sheets(data: Any) -> list[Sheet]:
    return list(_sheets("", [(data, "")], 0))


def _is_numbered(fields: dict[str, Any]) -> bool:
    return len(fields) > MAX_COLUMNS or all(key.isdigit() for key in fields)


def _is_a_list(fields: dict[str, Any]) -> bool:
    """An object that has ids or names for keys."""
    are_objects = all(type(value) is dict and not _is_numbered(value) for value in fields.values())
    return _is_numbered(fields) or (are_objects and len(fields) > 1)


def _sheets(key: str, values: list[tuple[Any, str]], depth: int) -> Iterator[Sheet]:
    """Of all the `values` that stand under `key`, each with the name of what holds it."""
    refuse_past(depth, MAX_NESTING, "too_deep")
    items: list[Any] = []
    groups: list[str] = []
    labels: dict[int, str] = {}  # the keys of the items that have one
    for value, group in values:
        if type(value) is dict and _is_a_list(value):
            labels |= enumerate(value, len(items))
            value = list(value.values())
        items += value if type(value) is list else [value]
        groups += [group] * (len(items) - len(groups))
        refuse_past(len(items), MAX_LINES, "too_many_rows")
    types = set(map(type, items))
    if list in types:
        lists = [(item, group) for item, group in zip(items, groups, strict=True) if type(item) is list]
        if deeper := [each for each in lists if _NESTED & set(map(type, each[0]))]:
            yield from _sheets(key, deeper, depth + 1)
        rows = ([*map(written, item)] for item, _ in lists if not _NESTED & set(map(type, item)))
        yield sheet_of(enumerate(rows, 1), "row")._replace(name=key)
    if types != {dict}:
        items = [item if type(item) is dict else {"": written(item)} for item in items]
    fields = list(dict.fromkeys(chain.from_iterable(items)))[:MAX_COLUMNS]
    refuse_past(len(fields) * len(items), MAX_CELLS, "too_many_cells")
    columns, nested = {}, {}
    for field in fields:
        cells: list[Any] = [item.get(field) for item in items]
        held = set(map(type, cells))
        if held & _NESTED:
            nested[field] = cells
        if held == {str}:
            columns[field] = list(map(str.strip, cells))
        elif held == {int}:
            columns[field] = list(map(cache(str), cells))
        elif not held & _NESTED or held - _NESTED - {type(None)}:
            columns[field] = list(map(written, cells))
    if columns:
        yield Sheet([*columns.values()], range(1, len(items) + 1), "card", key, [*columns], groups)
    if nested:
        is_root = not depth and type(values[0][0]) is dict and not labels
        names = [name_in(item) or labels.get(at) or groups[at] for at, item in enumerate(items)]
        for field, cells in nested.items():
            pairs = zip(cells, [""] if is_root else names, strict=True)
            yield from _sheets(
                field, [*compress(pairs, (type(cell) in _NESTED for cell in cells))], depth + 1
            )

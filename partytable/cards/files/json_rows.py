"""JSON of any shape as sheets: lists under the same key are one sheet, and fields are its columns."""

from typing import Any

from partytable.cards.files.json_text import written
from partytable.cards.files.limits import MAX_CELLS, MAX_COLUMNS, MAX_LINES
from partytable.cards.files.problems import FileRefused
from partytable.cards.files.sheet import Row, Sheet

_NAMES = ("name", "title", "namn", "navn", "packName", "deckName")
_NESTED = (dict, list)


def json_sheets(data: Any) -> tuple[Sheet, ...]:
    walk = _Walk()
    walk.visit(data, "", "", is_root=True)
    return tuple(
        Sheet(filled, "card" if fields else "row", key, tuple(fields))
        for (key, _), (fields, rows) in walk.sheets.items()
        if (filled := tuple(row for row in rows if any(row.cells)))
    )


def name_in(fields: dict[str, Any]) -> str:
    return next((fields[key].strip() for key in _NAMES if isinstance(fields.get(key), str)), "")


def _is_numbered(fields: dict[str, Any]) -> bool:
    """An object that is really a list, with ids for keys."""
    return len(fields) > MAX_COLUMNS or all(key.isdigit() for key in fields)


class _Walk:
    def __init__(self) -> None:
        self.sheets: dict[tuple[str, bool], tuple[dict[str, int], list[Row]]] = {}
        self._rows = self._cells = 0

    def visit(self, value: Any, key: str, within: str, is_root: bool = False) -> None:
        if isinstance(value, list):
            if len(value) > MAX_LINES:
                raise FileRefused("too_many_rows", str(MAX_LINES))
            for item in value:
                if isinstance(item, list) and not any(isinstance(cell, _NESTED) for cell in item):
                    self._add(
                        self.sheets.setdefault((key, False), ({}, []))[1], [*map(written, item)], within
                    )
                else:
                    self.visit(item, key, within)
        elif not isinstance(value, dict):
            self._add_fields({"": value}, key, within)
        elif _is_numbered(value):
            self.visit(list(value.values()), key, within)
        else:
            self._visit_object(value, key, within, is_root)

    def _visit_object(self, fields: dict[str, Any], key: str, within: str, is_root: bool) -> None:
        nested = {name: value for name, value in fields.items() if isinstance(value, _NESTED)}
        self._add_fields({name: fields[name] for name in fields if name not in nested}, key, within)
        if nested and not is_root:
            within = name_in(fields) or within
        # Objects side by side with the same fields are rows of one sheet, whatever their keys.
        shapes = {frozenset(value) if isinstance(value, dict) else None for value in nested.values()}
        are_alike = len(nested) > 1 and len(shapes) == 1 and None not in shapes
        for name, value in nested.items():
            is_group = isinstance(value, dict) and any(isinstance(each, list) for each in value.values())
            self.visit(value, key if are_alike else name, name if is_group else within)

    def _add_fields(self, values: dict[str, Any], key: str, within: str) -> None:
        if not values:
            return
        fields, rows = self.sheets.setdefault((key, True), ({}, []))
        for name in values:
            fields.setdefault(name, len(fields))
        self._add(rows, [written(values.get(name)) for name in fields], within)

    def _add(self, rows: list[Row], cells: list[str], within: str) -> None:
        self._rows += 1
        self._cells += len(cells)
        if self._rows > MAX_LINES:
            raise FileRefused("too_many_rows", str(MAX_LINES))
        if self._cells > MAX_CELLS:
            raise FileRefused("too_many_cells")
        rows.append(Row(len(rows) + 1, tuple(cells), None, within))

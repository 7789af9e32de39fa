"""Why a file is refused, as a code that is put into words where it is shown."""

from typing import Literal

RefusalCode = Literal[
    "missing",
    "unreadable",
    "empty",
    "too_big",
    "unpacks_too_big",
    "too_slow",
    "too_deep",
    "too_many_rows",
    "too_many_cells",
    "too_many_cards",
    "picture",
    "other_format",
    "binary",
    "other_office",
    "damaged_office",
    "damaged_json",
    "match_record",
]


class FileRefused(Exception):
    """Nothing can be read. `value` is the limit, the line or the format that the code is about."""

    def __init__(self, code: RefusalCode, value: object = "") -> None:
        super().__init__(code, value)
        self.code = code
        self.value = str(value)


def refuse_past(count: int, limit: int, code: RefusalCode) -> None:
    if count > limit:
        raise FileRefused(code, limit)

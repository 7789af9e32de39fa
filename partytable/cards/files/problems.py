"""What can be wrong with a file, as codes that `partytable.wording.decks` puts into words."""

from typing import Literal, NamedTuple

RefusalCode = Literal[
    "missing",
    "unreadable",
    "empty",
    "too_big",
    "unpacks_too_big",
    "too_deep",
    "too_many_rows",
    "too_many_cells",
    "too_many_cards",
    "picture",
    "pdf",
    "program",
    "document",
    "old_workbook",
    "old_document",
    "other_format",
    "damaged_document",
    "binary",
    "damaged_workbook",
    "damaged_json",
    "other_json",
    "match_record",
    "no_cards",
]

BadRowCode = Literal[
    "no_text",
    "too_long",
    "bad_answers",
    "bad_bonus",
    "bad_order",
    "bad_kind",
    "error_cell",
    "open_quote",
    "extra_cells",
]

NoteCode = Literal[
    "guessed_encoding",
    "mixed_encodings",
    "guessed_columns",
    "maybe_title",
    "answers_differ",
    "repeat_differs",
    "no_blanks",
]

# Why a filled cell is in no card. Those most likely to hide a card come first.
Reason = Literal["bad_row", "unused", "comment", "heading", "answer_card", "repeat", "layout"]


class Place(NamedTuple):
    unit: Literal["line", "row", "card"]
    number: int  # From 1, as the user's editor or spreadsheet counts.
    within: str = ""  # A sheet or a pack.


class BadRow(NamedTuple):
    """Something that was left out."""

    code: BadRowCode
    place: Place
    value: str = ""


class Note(NamedTuple):
    """A choice that the reader had to make."""

    code: NoteCode
    place: Place | None = None
    value: str = ""


class FileRefused(Exception):
    """Nothing can be imported."""

    def __init__(self, code: RefusalCode, value: str = "", bad_row: BadRow | None = None) -> None:
        super().__init__(code, value)
        self.code = code
        self.value = value
        self.bad_row = bad_row


class Unusable(Exception):
    """One card cannot be made of what a file or an editor gave."""

    def __init__(self, code: BadRowCode, value: object = "") -> None:
        super().__init__(code)
        self.code = code
        self.value = str(value)

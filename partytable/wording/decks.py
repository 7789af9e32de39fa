"""Decks' names, and what an import refused, left out or had to guess, in the user's language."""

from partytable.cards.card import MAX_ANSWERS, MAX_CARD_LENGTH
from partytable.cards.choice import OUR_KEYS
from partytable.cards.deck import Deck
from partytable.cards.files import limits
from partytable.cards.files.problems import (
    BadRow,
    BadRowCode,
    FileRefused,
    Note,
    NoteCode,
    Place,
    Reason,
    RefusalCode,
)
from partytable.cards.files.table import Column, PassedCell
from partytable.cards.files.text import one_line
from partytable.cards.library import TYPED_KEY, WRITTEN_KEY
from partytable.core.languages import LANGUAGE_NAMES
from partytable.i18n import translate
from partytable.wording.refusals import disk_trouble

_LONGEST_QUOTE = 50
_LIMITS: dict[RefusalCode, int] = {
    "too_big": limits.MAX_BYTES // limits.MEGABYTE,
    "unpacks_too_big": limits.MAX_UNPACKED_BYTES // limits.MEGABYTE,
    "too_deep": limits.MAX_NESTING,
    "too_many_rows": limits.MAX_ROWS,
    "too_many_cells": limits.MAX_CELLS,
    "too_many_cards": limits.MAX_CARDS,
}


def deck_name(key: str, deck: Deck) -> str:
    if key in OUR_KEYS.values() and deck.language:
        return f"Partytable · {LANGUAGE_NAMES[deck.language]}"
    known = {TYPED_KEY: translate("Decks", "Typed cards"), WRITTEN_KEY: translate("Decks", "Your own cards")}
    return deck.name or known.get(key, translate("Decks", "Unnamed deck"))


def pack_name(name: str) -> str:
    return name or translate("Decks", "Other cards")


def refusal_text(error: FileRefused) -> str:
    if error.code == "unreadable":
        return disk_trouble(int(error.value))
    texts: dict[RefusalCode, str] = {
        "missing": translate("Decks", "There is no such file."),
        "empty": translate("Decks", "There is nothing to import: it is empty."),
        "too_big": translate("Decks", "It is too large: the limit is {limit} MB."),
        "unpacks_too_big": translate("Decks", "It is too large: the limit is {limit} MB unpacked."),
        "too_deep": translate("Decks", "It is nested too deeply: the limit is {limit} levels."),
        "too_many_rows": translate("Decks", "It has too many rows: the limit is {limit}."),
        "too_many_cells": translate("Decks", "It has too many cells: the limit is {limit}."),
        "too_many_cards": translate("Decks", "It has too many cards: the limit is {limit}."),
        "picture": translate("Decks", "This is a picture, not a deck."),
        "pdf": translate("Decks", "This is a PDF, not a deck. Copy its text and paste that."),
        "program": translate("Decks", "This is a program, not a deck."),
        "document": translate(
            "Decks", "This is a web page or an archive, not a deck. Paste the cards as text."
        ),
        "old_workbook": translate(
            "Decks", "This kind of office file cannot be read. Save it as .xlsx or CSV, with no password."
        ),
        "old_document": translate(
            "Decks", "This is an old Word document. Save it as .docx, or copy its text and paste that."
        ),
        "other_format": translate("Decks", "This is {value}, which cannot be read. Paste the cards as text."),
        "damaged_document": translate(
            "Decks", "The document is damaged. Save it again, or copy its text and paste that."
        ),
        "binary": translate("Decks", "This is neither text nor a workbook, so it is not a deck."),
        "damaged_workbook": translate("Decks", "The workbook is damaged. Save it again, as .xlsx or CSV."),
        "damaged_json": translate("Decks", "The JSON is damaged or cut short at line {value}."),
        "other_json": translate("Decks", "This is not a deck in any JSON format that Partytable knows."),
        "match_record": translate("Decks", "This is a saved match, not a deck."),
        "no_cards": translate("Decks", "No cards were found."),
    }
    text = texts[error.code].format(value=error.value, limit=error.value or _LIMITS.get(error.code))
    return f"{text} {bad_row_text(error.bad_row)}" if error.bad_row else text


def cause_text(code: BadRowCode, value: str = "") -> str:
    """Why a card cannot be used, in a file or in an editor."""
    texts: dict[BadRowCode, str] = {
        "no_text": translate("Decks", "The card has no text."),
        "too_long": translate("Decks", "“{value}” is longer than {length} characters."),
        "bad_answers": translate("Decks", "“{value}” is not a number of answers from 1 to {answers}."),
        "bad_bonus": translate("Decks", "“{value}” is not one of the three bonuses."),
        "bad_order": translate("Decks", "The answer order “{value}” does not fit the blanks."),
        "bad_kind": translate("Decks", "“{value}” means neither a point card nor an answer card."),
        "error_cell": translate("Decks", "The spreadsheet saved the error {value} in place of the text."),
        "open_quote": translate("Decks", "A quotation mark is never closed."),
        "extra_cells": translate(
            "Decks", "There are more cells than headings. Put quotation marks round the text."
        ),
    }
    return texts[code].format(value=quoted(value), length=MAX_CARD_LENGTH, answers=MAX_ANSWERS)


def bad_row_text(row: BadRow) -> str:
    return translate("Decks", "Left out {place}: {cause}").format(
        place=place_text(row.place), cause=cause_text(row.code, row.value)
    )


def note_text(note: Note) -> str:
    texts: dict[NoteCode, str] = {
        "guessed_encoding": translate(
            "Decks", "The encoding was guessed to be {value}. If letters look wrong, save the file as UTF-8."
        ),
        "mixed_encodings": translate("Decks", "The file mixes UTF-8 and Windows-1252. Check its letters."),
        "guessed_columns": translate(
            "Decks",
            "No known header was found, so the columns were guessed. The text is from column {value}.",
        ),
        "maybe_title": translate("Decks", "“{value}” ({place}) may be a title, but was kept as a card."),
        "answers_differ": translate(
            "Decks", "“{value}” ({place}) does not have as many blanks as answers. The file's number stands."
        ),
        "repeat_differs": translate(
            "Decks", "“{value}” ({place}) comes again with another bonus or number. The first stands."
        ),
        "no_blanks": translate("Decks", "No card has a blank or asks a question. Are these answer cards?"),
    }
    return texts[note.code].format(
        value=quoted(note.value), place=place_text(note.place) if note.place else ""
    )


def passed_text(reason: Reason, count: int) -> str:
    texts: dict[Reason, str] = {
        "bad_row": translate("Decks", "%n cell(s) in rows that cannot be used", "", count),
        "unused": translate("Decks", "%n cell(s) in columns that are not used", "", count),
        "comment": translate("Decks", "%n cell(s) taken for comments", "", count),
        "heading": translate("Decks", "%n cell(s) taken for headings", "", count),
        "answer_card": translate("Decks", "%n cell(s) taken for answer cards", "", count),
        "repeat": translate("Decks", "%n cell(s) in repeated cards", "", count),
        "layout": translate("Decks", "%n cell(s) with ruled lines or totals", "", count),
    }
    return texts[reason]


def role_names() -> dict[str, str]:
    """What a column of a deck can be."""
    return {
        "text": translate("Decks", "Point cards"),
        "answers": translate("Decks", "Number of answers"),
        "bonus": translate("Decks", "Bonus"),
        "pack": translate("Decks", "Pack"),
        "kind": translate("Decks", "Kind of card"),
        "order": translate("Decks", "Answer order"),
        "white": translate("Decks", "Answer cards"),
        "unused": translate("Decks", "Not used"),
    }


def column_name(column: Column, with_sheet: bool) -> str:
    name = quoted(column.heading) or translate("Decks", "Column {number}").format(number=column.at + 1)
    return f"{quoted(column.sheet_name)} · {name}" if with_sheet and column.sheet_name else name


def cell_place_text(cell: PassedCell) -> str:
    text = translate("Decks", "{place}, column {number}")
    return text.format(place=place_text(cell.place), number=cell.column + 1)


def place_text(place: Place) -> str:
    text = {
        "line": translate("Decks", "line {number}"),
        "row": translate("Decks", "row {number}"),
        "card": translate("Decks", "card {number}"),
    }[place.unit].format(number=place.number)
    if not place.within:
        return text
    return translate("Decks", "{place} of “{name}”").format(place=text, name=quoted(place.within))


def quoted(value: str) -> str:
    return one_line(value[:_LONGEST_QUOTE]) + ("…" if len(value) > _LONGEST_QUOTE else "")

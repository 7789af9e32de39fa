"""Names and cards, and what an import refused, left out or had to guess, in the user's language."""

from partytable.cards.card import ANSWER, POINT
from partytable.cards.choice import OUR_KEYS, WRITTEN_KEY
from partytable.cards.deck import Deck
from partytable.cards.importing.result import Imported, LeftOut, Note, NoteCode, Place
from partytable.cards.library import TYPED_KEY
from partytable.cards.lines import Fault, Unusable
from partytable.core.languages import LANGUAGE_NAMES
from partytable.files.problems import FileRefused, RefusalCode
from partytable.files.text import one_line
from partytable.i18n import translate
from partytable.wording.refusals import disk_trouble
from partytable.words.wording import encoding_remark

_LONGEST_QUOTE = 50
_MOST_REMARKS = 300


def deck_name(key: str, deck: Deck) -> str:
    if key in OUR_KEYS.values() and deck.language:
        return f"Partytable · {LANGUAGE_NAMES[deck.language]}"
    known = {TYPED_KEY: translate("Decks", "Your box"), WRITTEN_KEY: translate("Decks", "Your own cards")}
    return deck.name or known.get(key, translate("Decks", "Unnamed deck"))


def pack_name(name: str) -> str:
    return name or translate("Decks", "Other cards")


def kind_names() -> dict[str, str]:
    return {POINT: translate("Decks", "Point cards"), ANSWER: translate("Decks", "Answer cards")}


def name_marks() -> dict[str, str]:
    """The place of a name as a card's writer sees it, by what is stored."""
    return {"{player}": translate("Decks", "‹name›"), "{player's}": translate("Decks", "‹name’s›")}


def as_shown(text: str) -> str:
    for stored, shown in name_marks().items():
        text = text.replace(stored, shown)
    return text


def as_stored(text: str) -> str:
    for stored, shown in name_marks().items():
        text = text.replace(shown, stored)
    return text


def refusal_text(error: FileRefused) -> str:
    if error.code == "unreadable":
        return disk_trouble(int(error.value))
    if error.code == "other_format" and not error.value:
        return translate("Decks", "This is a program, not a deck.")
    texts: dict[RefusalCode, str] = {
        "missing": translate("Decks", "There is no such file."),
        "empty": translate("Decks", "There is nothing to import: it is empty."),
        "too_big": translate("Decks", "It is too large: the limit is {limit} MB."),
        "unpacks_too_big": translate("Decks", "It is too large: the limit is {limit} MB unpacked."),
        "too_slow": translate("Decks", "It takes too long to read: the limit is {limit} seconds."),
        "too_deep": translate("Decks", "It is nested too deeply: the limit is {limit} levels."),
        "too_many_rows": translate("Decks", "It has too many rows: the limit is {limit}."),
        "too_many_cells": translate("Decks", "It has too many cells: the limit is {limit}."),
        "too_many_cards": translate("Decks", "It has too many cards: the limit is {limit}."),
        "picture": translate(
            "Decks", "This is a picture. Only a .jpg or .png of a point card or an answer card can be read."
        ),
        "other_format": translate("Decks", "This is {value}, which cannot be read. Paste the cards as text."),
        "binary": translate("Decks", "This is no text that can be read. If it is a deck, save it as UTF-8."),
        "other_office": translate(
            "Decks", "This kind of office file cannot be read. Save it as CSV or .docx, with no password."
        ),
        "damaged_office": translate("Decks", "The file is damaged. Save it again, or paste its text."),
        "damaged_json": translate("Decks", "The JSON is damaged or cut short at line {value}."),
        "match_record": translate("Decks", "This is a saved match, not a deck."),
    }
    return texts[error.code].format(value=error.value, limit=error.value)


def fault_text(error: Unusable) -> str:
    """Why a card cannot be used, in a file or in the editor."""
    texts: dict[Fault, str] = {
        "no_text": translate("Decks", "The card has no text."),
        "too_long": translate("Decks", "“{value}” is longer than {length} characters."),
        "error_cell": translate("Decks", "The spreadsheet saved the error {value} in place of the text."),
        "open_quote": translate("Decks", "A quotation mark is never closed."),
        "extra_cells": translate(
            "Decks", "There are more cells than headings. Put quotation marks round the text."
        ),
        "bad_answers": translate("Decks", "“{value}” is not a number of answers from 1 to {answers}."),
        "bad_bonus": translate("Decks", "“{value}” is not one of the three bonuses."),
        "bad_order": translate("Decks", "The answer order “{value}” does not fit the blanks."),
        "no_kind": translate("Decks", "Nothing says which kind of card “{value}” is."),
        "no_answer": translate("Decks", "“{value}” needs an answer."),
        "bad_level": translate("Decks", "“{value}” is not a level from 1 to {length}."),
        "no_room": translate("Decks", "There is room for {limit} cards of your own in each language."),
    }
    limit = error.limit
    return texts[error.fault].format(value=quoted(error.value), length=limit, answers=limit, limit=limit)


def why_text(why: str | Unusable) -> str:
    if isinstance(why, Unusable):
        return fault_text(why)
    return {
        "unused": translate("Decks", "Not used"),
        "comment": translate("Decks", "A comment"),
        "heading": translate("Decks", "A heading"),
        "layout": translate("Decks", "A ruled line or a total"),
    }[why]


def _bad_row_text(row: LeftOut) -> str:
    text = translate("Decks", "Left out {place}: {cause}")
    return text.format(place=place_text(row.place), cause=why_text(row.why))


def _note_text(note: Note) -> str:
    texts: dict[NoteCode, str] = {
        "encoding": encoding_remark("{value}"),
        "maybe_cards": translate(
            "Decks", "Unsure: the column with “{value}” was left out. Does it hold cards?"
        ),
        "odd_details": translate(
            "Decks", "“{value}” ({place}) does not have as many blanks as answers. The file's number stands."
        ),
        "repeat_differs": translate(
            "Decks", "“{value}” ({place}) comes again with other details. The first stands."
        ),
    }
    return texts[note.code].format(value=quoted(note.value), place=note.place and place_text(note.place))


def remarks(imported: Imported, names: dict[str, str]) -> list[str]:
    """What is unsure, what made no card, and what had to be settled. `names` are the kinds'."""
    found = [] if imported.deck.stacks else [translate("Decks", "No cards were found.")]
    for kind, texts in imported.unsure.items():
        text = translate("Decks", "Unsure: %n card(s) put under {kind}, such as “{value}”.", "", len(texts))
        found.append(text.format(kind=names[kind], value=quoted(next(iter(texts)))))
    bad_rows, notes = imported.bad_rows, imported.notes
    found += [*map(_bad_row_text, bad_rows[:_MOST_REMARKS]), *map(_note_text, notes[:_MOST_REMARKS])]
    if more := sum(max(0, len(each) - _MOST_REMARKS) for each in (bad_rows, notes)):
        found.append(translate("Decks", "… and %n more.", "", more))
    return found


def left_out_summary(imported: Imported) -> list[str]:
    examples = {each.why: each.cell[1] for each in reversed(imported.left_out) if isinstance(each.why, str)}
    return [
        translate(
            "Decks", "Left out %n cell(s), such as “{value}”: {cause}", "", imported.counts[why]
        ).format(value=quoted(example), cause=why_text(why))
        for why, example in examples.items()
    ]


def place_text(place: Place) -> str:
    text = {
        "line": translate("Decks", "line {number}"),
        "row": translate("Decks", "row {number}"),
        "card": translate("Decks", "card {number}"),
    }[place.unit].format(number=place.number)
    if not place.sheet:
        return text
    return translate("Decks", "{place} of “{name}”").format(place=text, name=quoted(place.sheet))


def quoted(value: str) -> str:
    return one_line(value[:_LONGEST_QUOTE]) + ("…" if len(value) > _LONGEST_QUOTE else "")

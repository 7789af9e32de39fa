"""What an import of cards left out, in the user's language."""

from partytable.cards.files.problems import FileRefused
from partytable.games.varsta_spraket.card import KINDS
from partytable.games.varsta_spraket.cards.importing import Imported, LeftOut
from partytable.games.varsta_spraket.cards.own import MAX_OWN_CARDS
from partytable.games.varsta_spraket.cards.rows import UnusableRow
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import translate
from partytable.wording.decks import cause_text, note_text, place_text, quoted, refusal_text

_MOST_ROWS_NAMED = 200


def row_fault_text(cause: UnusableRow) -> str:
    if cause.fault in ("no_text", "error_cell", "open_quote", "extra_cells"):
        return cause_text(cause.fault, cause.value)
    text = {
        "too_long": translate("Decks", "“{value}” is longer than {length} characters."),
        "no_square": translate("OwnCards", "It names no square. Start from the template."),
        "bad_square": translate("OwnCards", "“{value}” is none of these squares: {squares}."),
        "no_answer": translate("OwnCards", "“{value}” has nothing in the column Answer."),
        "bad_level": translate("OwnCards", "“{value}” is not a level from 1 to {length}."),
        "repeat_differs": translate("OwnCards", "“{value}” is further up too, with other details."),
    }[cause.fault]
    squares = ", ".join(map(square_name, KINDS))
    return text.format(value=quoted(cause.value), length=cause.limit, squares=squares)


def left_out_text(row: LeftOut) -> str:
    return translate("Decks", "Left out {place}: {cause}").format(
        place=place_text(row.place), cause=row_fault_text(row.cause)
    )


def remarks(imported: Imported) -> list[str]:
    named = [left_out_text(row) for row in imported.left_out[:_MOST_ROWS_NAMED]]
    if more := len(imported.left_out) - len(named):
        named.append(translate("OwnCards", "%n more row(s) left out.", "", more))
    nothing = [] if imported.cards else [refusal_text(FileRefused("no_cards"))]
    return [*nothing, *map(note_text, imported.notes), *named]


def role_names() -> dict[str, str]:
    """What a column can be. Some of them also say which square the cards are for."""
    return {
        "kind": translate("OwnCards", "Square"),
        "text": translate("OwnCards", "Text"),
        "word": translate("OwnCards", "Word"),
        "question": translate("OwnCards", "Examen question"),
        "answer": translate("OwnCards", "Answer"),
        "dialect": translate("OwnCards", "Dialect"),
        "occupation": translate("OwnCards", "Occupation"),
        "definition": translate("OwnCards", "Duel word's meaning"),
        "heading": translate("OwnCards", "Heading"),
        "level": translate("OwnCards", "Level"),
        "unused": translate("Decks", "Not used"),
    }


def too_many_text() -> str:
    text = translate("OwnCards", "There is room for {limit} cards of your own in each language.")
    return text.format(limit=MAX_OWN_CARDS)

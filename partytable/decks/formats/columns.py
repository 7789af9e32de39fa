"""What the columns of a sheet of point cards are called, and how to tell them with no header."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from partytable.decks.bonuses import bonus_named
from partytable.decks.card import BLANK, card_text
from partytable.decks.files.headers import Layout
from partytable.decks.files.problems import Unusable
from partytable.decks.files.sheet import Row
from partytable.decks.files.text import keyword
from partytable.decks.formats.entries import stated_answers

_HEADINGS = {
    "text": "text, tekst, card text, korttext, korttekst, prompt, prompts, prompt cards, black cards, "
    "black card, svarta kort, sorte kort, point cards, point card, poängkort, pointkort, question, "
    "questions, fråga, frågor, spørgsmål, sporgsmal, fraga, sentence, mening, sætning, calls, "
    "card, cards, kort, kortet, black",
    "answers": "pick, picks, num blanks, num answers, antal svar, antal kort, number of cards, blanks, "
    "luckor, antal, answers, svar, answer, special",
    "bonus": "bonus, bonuses, bonusar, bonusser, bonuskort, bonus card",
    "pack": "pack, pakke, paket, set, sæt, deck, kortlek, expansion, packs",
    "kind": "color, colour, färg, farve, type, typ, korttyp, korttype, kind",
    "order": "answer order, svarsordning, svarrækkefølge",
    "draw": "draw",
    "white": "white cards, white card, white, response cards, responses, response, answer cards, "
    "answer card, answer text, svarskort, svarkort, vita kort, hvide kort",
    "number": "id, nr, number, nummer",
}
_PROMPTS = re.compile("black|b|prompts?|questions?|q|calls?|svart|sort|fråga|spørgsmål|orange")
_ANSWER_CARDS = re.compile("white|w|responses?|answers?|a|vitt?|hvidt?|svar|svars?kort")
_BLANK_AS_A_WORD = re.compile(r"(?<![^\W_])_|_(?![^\W_])")
_SENTENCE = re.compile(r"\w\s+\w.*\w\w[.?!]\W?$")
_SAMPLE = 500
_WIDEST = 50


class Columns(NamedTuple):
    text: int
    answers: int | None = None
    bonus: int | None = None
    pack: int | None = None
    kind: int | None = None
    order: int | None = None


def is_prompt(cell: str) -> bool:
    """Whether it has a blank or asks something, as no answer card does."""
    return cell.endswith("?") or BLANK in card_text(cell[:2000])


def is_content(cell: str) -> bool:
    text = card_text(cell[:200])
    return bool(_BLANK_AS_A_WORD.search(text) or _SENTENCE.search(text))


def is_prompt_kind(cell: str) -> bool:
    return bool(_PROMPTS.fullmatch(keyword(cell).removesuffix("card")))


def is_answer_kind(cell: str) -> bool:
    return bool(_ANSWER_CARDS.fullmatch(keyword(cell).removesuffix("card")))


def is_kind(cell: str) -> bool:
    return "_" not in cell and (is_prompt_kind(cell) or is_answer_kind(cell))


def is_count(cell: str) -> bool:
    try:
        stated_answers(cell)
    except Unusable:
        return False
    return True


def _is_detail(cell: str) -> bool:
    is_word = not cell.endswith((".", "?", "!")) and not is_prompt(cell)
    return is_word and bool(bonus_named(cell) or is_kind(cell) or cell.lower().startswith(("pick ", "draw ")))


LAYOUT = Layout({name: headings.split(", ") for name, headings in _HEADINGS.items()}, is_content, _is_detail)


def values(rows: Sequence[Row], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def guess_columns(rows: Sequence[Row]) -> Columns:
    rows = rows[:: len(rows) // _SAMPLE + 1]
    width = min(max(len(row.cells) for row in rows), _WIDEST)
    cells = {column: found for column in range(width) if (found := values(rows, column))}
    text = max(
        cells,
        key=lambda column: (sum(map(is_prompt, cells[column])), sum(map(len, cells[column]))),
        default=0,
    )

    def holding(fits: Callable[[str], object]) -> list[int]:
        return [
            column
            for column, found in cells.items()
            if column != text and sum(bool(fits(cell)) for cell in found) * 2 >= len(found)
        ]

    def agreement(column: int) -> int:
        return sum(row.cell(column) == str(card_text(row.cell(text)).count(BLANK)) for row in rows)

    # Numbers before the text number the cards, unless they match its blanks.
    counts = [column for column in holding(is_count) if column > text or agreement(column) == len(rows)]
    return Columns(
        text,
        answers=max(counts, key=agreement, default=None),
        bonus=next(iter(holding(bonus_named)), None),
        kind=next(iter(holding(is_kind)), None),
    )

"""What the columns of a sheet of point cards are called, and what their cells look like."""

import re

from partytable.cards.bonuses import bonus_named
from partytable.cards.card import BLANK, card_text
from partytable.cards.files.headers import Layout
from partytable.cards.files.problems import Unusable
from partytable.cards.files.text import keyword
from partytable.cards.formats.blanks import with_blanks
from partytable.cards.formats.entries import stated_answers

_HEADINGS = {
    "text": "text, tekst, card text, korttext, korttekst, prompt, prompts, prompt cards, black cards, "
    "black card, svarta kort, sorte kort, point cards, point card, poängkort, pointkort, question, "
    "questions, fråga, frågor, spørgsmål, sporgsmal, fraga, sentence, mening, sætning, calls, "
    "card, cards, kort, kortet, black, svarta, sorte, content",
    "answers": "pick, picks, num blanks, num answers, antal svar, antal kort, number of cards, blanks, "
    "luckor, antal, answers, svar, answer, special, num responses, count, slots, spaces, num",
    "bonus": "bonus, bonuses, bonusar, bonusser, bonuskort, bonus card",
    "pack": "pack, pakke, paket, set, sæt, deck, kortlek, expansion, packs",
    "kind": "color, colour, färg, farve, type, typ, korttyp, korttype, kind",
    "order": "answer order, svarsordning, svarrækkefølge",
    "white": "white cards, white card, white, response cards, responses, response, answer cards, "
    "answer card, answer text, svarskort, svarkort, vita kort, hvide kort, vita, hvide, whites",
    "unused": "id, nr, number, nummer, draw, comment, comments, kommentar, kommentarer, note, notes, "
    "description, beskrivning, beskrivelse, author, författare, forfatter, timestamp, tidsstämpel, "
    "tidsstempel, watermark",
}
_PROMPTS = re.compile("black|b|prompt|question|q|call|svarta?|sorte?|fråga|spørgsmål|orange|poäng|point")
_ANSWER_CARDS = re.compile("white|w|response|answer|a|vit[ta]?|hvid[te]?|svars?")
_BLANK_AS_A_WORD = re.compile(r"(?<![^\W_])_|_(?![^\W_])")
_SENTENCE = re.compile(r"\w\s+\w.*\w\w[.?!]\W?$")


def has_blank(cell: str) -> bool:
    return BLANK in card_text(with_blanks(cell[:2000]))


def is_prompt(cell: str) -> bool:
    """Whether it has a blank or asks something, as few answer cards do."""
    return cell.rstrip("\"”' ").endswith("?") or has_blank(cell)


def is_content(cell: str) -> bool:
    text = card_text(with_blanks(cell[:200]))
    return bool(_BLANK_AS_A_WORD.search(text) or _SENTENCE.search(text))


def _kind(cell: str) -> str:
    return keyword(cell[:40]).removesuffix("s").removesuffix("card").removesuffix("kort")


def is_prompt_kind(cell: str) -> bool:
    return bool(_PROMPTS.fullmatch(_kind(cell)))


def is_answer_kind(cell: str) -> bool:
    return bool(_ANSWER_CARDS.fullmatch(_kind(cell)))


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

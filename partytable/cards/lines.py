"""A card's line from the cells of a file or the fields of the editor, checked and made ours."""

import re
from functools import lru_cache
from typing import Literal

from partytable.cards.bonuses import bonus_named
from partytable.cards.card import BLANK, BLANKS, MAX_ANSWERS, MAX_CARD_LENGTH
from partytable.files.limits import LONGEST_CELL
from partytable.files.text import keyword, one_line, whole_number

Fault = Literal[
    "no_text",
    "too_long",
    "error_cell",
    "open_quote",
    "extra_cells",
    "bad_answers",
    "bad_bonus",
    "bad_order",
    "no_kind",
    "no_answer",
    "bad_level",
    "no_room",
]

# What a spreadsheet shows for a failed formula, as when a card starts with a dash.
_ERROR = re.compile(
    r"#(?:NAME\?|NA[MV]N\?|N/A|I/T|DIV\w*/0!|(?:VALUE|VÄRDEFEL|VÆRDI|REF\w*|SAKNAS|NUM|ERROR)!)"
)
_NOTHING = frozenset({"", "0", "none", "null", "no", "nej", "ingen", "inget", "intet", "na", "false"})
_COUNT = re.compile(
    r"(?:pick|play|välj|vælg|spela|spil)\W*(\d+)|^(\d+) ?(?:svar|kort|answers?|cards?)$", re.I
)
_NUMBER_WORDS = {"one": 1, "en": 1, "et": 1, "ett": 1, "two": 2, "to": 2, "två": 2, "three": 3, "tre": 3}


class Unusable(Exception):
    """A card cannot be made of what a file or the editor gave."""

    def __init__(self, fault: Fault, value: object = "", limit: int = 0) -> None:
        super().__init__(fault)
        self.fault = fault
        self.value = str(value)
        self.limit = limit


def checked(text: str, limit: int = MAX_CARD_LENGTH) -> str:
    """On one line. Raises Unusable."""
    if len(text) > LONGEST_CELL or len(text := one_line(text)) > limit:
        raise Unusable("too_long", text, limit)
    if not text:
        raise Unusable("no_text")
    if text[0] == "#" and _ERROR.fullmatch(text):
        raise Unusable("error_cell", text)
    return text


def point_line(text: str, answers: str = "", bonus: str = "", order: str = "") -> str:
    """`order` is as "1 1 2": the answer for each blank. Raises Unusable."""
    text = checked(BLANKS.sub(BLANK, text))
    return text + _details(text.count(BLANK), answers, bonus, order)


@lru_cache(maxsize=1024)
def _details(blanks: int, answers: str, bonus: str, order: str) -> str:
    if not bonus and bonus_named(answers):  # under "Special"
        answers, bonus = "", answers
    slots = [(whole_number(number) or 0) - 1 for number in order.split()]
    stated = stated_answers(answers)
    count = stated or len(set(slots)) or blanks or 1
    if stated is None or count > MAX_ANSWERS:
        raise Unusable("bad_answers", answers or count, MAX_ANSWERS)
    if slots and (len(slots) != blanks or min(slots) < 0 or max(slots) >= count):
        raise Unusable("bad_order", order)
    if not bonus_named(bonus) and keyword(bonus) not in _NOTHING:
        raise Unusable("bad_bonus", bonus)
    stored_slots = "" if slots == list(range(blanks)) else " ".join(map(str, slots))
    return f"\t{count}\t{bonus_named(bonus) or ''}\t{stored_slots}"


def stated_answers(cell: str) -> int | None:
    """From "2", "two" or "DRAW 2, PICK 3". 0 where the cell gives none, and None if it is something else."""
    number = whole_number(cell)
    if number is None and (found := _COUNT.search(cell[:100])):
        number = int(found[1] or found[2])
    if number is None:
        return 0 if keyword(cell) in _NOTHING and cell[:1] != "#" else _NUMBER_WORDS.get(keyword(cell))
    return number if number >= 0 else None

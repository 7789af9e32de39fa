"""A card from the cells of a file or the fields of an editor, checked and made ours."""

import re

from partytable.cards.bonuses import bonus_named
from partytable.cards.card import BLANK, MAX_ANSWERS, MAX_CARD_LENGTH, Bonus, Card, card_text
from partytable.cards.files.limits import LONGEST_CELL
from partytable.cards.files.problems import Unusable
from partytable.cards.files.sheet import ERROR_CELLS
from partytable.cards.files.text import keyword, whole_number

_NOTHING = frozenset({"", "0", "none", "null", "no", "nej", "ingen", "inget", "intet", "na", "false"})
_COUNT = re.compile(
    r"(?:pick|play|välj|vælg|spela|spil)\W*(\d+)|^(\d+) ?(?:svar|kort|answers?|cards?)$", re.I
)
_NUMBER_WORDS = {"one": 1, "en": 1, "et": 1, "ett": 1, "two": 2, "to": 2, "två": 2, "three": 3, "tre": 3}


def card_of(text: str, answers: str = "", bonus: str = "", order: str = "") -> Card:
    """Raises Unusable."""
    if len(text) > LONGEST_CELL or len(text := card_text(text)) > MAX_CARD_LENGTH:
        raise Unusable("too_long", text)
    if not text:
        raise Unusable("no_text")
    if text in ERROR_CELLS:
        raise Unusable("error_cell", text)
    blanks = text.count(BLANK)
    slots = _slots(order, blanks) if order else ()
    count = (stated_answers(answers) if answers else 0) or len(set(slots)) or blanks or 1
    if count > MAX_ANSWERS:
        raise Unusable("bad_answers", answers or count)
    if slots and max(slots) >= count:
        raise Unusable("bad_order", order)
    return Card(text=text, answers=count, bonus=_bonus(bonus) if bonus else None, slots=slots)


def stated_answers(cell: str) -> int:
    """From "2", "two" or "DRAW 2, PICK 3"; 0 where the cell gives none. Raises Unusable."""
    number = whole_number(cell)
    if number is None and (found := _COUNT.search(cell[:100])):
        number = int(found[1] or found[2])
    if number is None:
        word = keyword(cell)
        number = 0 if word in _NOTHING and cell not in ERROR_CELLS else _NUMBER_WORDS.get(word)
    if number is None or number < 0:
        raise Unusable("bad_answers", cell)
    return number


def _bonus(cell: str) -> Bonus | None:
    bonus = bonus_named(cell)
    if bonus is None and keyword(cell) not in _NOTHING:
        raise Unusable("bad_bonus", cell)
    return bonus


def _slots(order: str, blanks: int) -> tuple[int, ...]:
    slots = tuple((whole_number(number) or 0) - 1 for number in order.split())
    if len(slots) != blanks or min(slots, default=0) < 0:
        raise Unusable("bad_order", order)
    return () if slots == tuple(range(blanks)) else slots

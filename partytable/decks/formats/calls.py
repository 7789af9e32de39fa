"""Many Decks and Cardcast, whose cards are "calls": pieces of text with slots between them."""

from itertools import count
from typing import Any

from partytable.decks.card import BLANK, MAX_CARD_LENGTH, card_text
from partytable.decks.files.problems import BadRow, Place
from partytable.decks.formats.entries import Entry, Findings
from partytable.decks.formats.json_text import written


def read_calls(calls: list[Any], found: Findings) -> None:
    for number, call in enumerate(calls, 1):
        place = Place("card", number)
        if isinstance(call, list):
            found.add(_many_decks(call, place))
        else:
            found.add(_cardcast(call if isinstance(call, dict) else {"text": call}, place))


def _cardcast(call: dict[str, Any], place: Place) -> Entry | BadRow:
    pieces = call.get("text")
    pieces = pieces if isinstance(pieces, list) else [pieces]
    if not all(isinstance(piece, str) for piece in pieces):
        return BadRow("no_text", place)
    # Two blanks with nothing between them would read as one.
    return Entry(place, BLANK.join(piece or " " for piece in pieces), written(call.get("numResponses")))


def _many_decks(lines: list[Any], place: Place) -> Entry | BadRow:
    text = ""
    indices: list[int] = []
    for line in lines:
        for part in line if isinstance(line, list) else [line]:
            if isinstance(part, dict) and "text" not in part:
                text += f" {BLANK}" if text.endswith(BLANK) else BLANK
                indices.append(_index(part, indices))
                if len(indices) > MAX_CARD_LENGTH // 2:
                    return BadRow("too_long", place, text)
            elif isinstance(piece := part["text"] if isinstance(part, dict) else part, str):
                text += piece
            else:
                return BadRow("no_text", place)
        if isinstance(line, list):
            text += " "
    if card_text(text).count(BLANK) != len(indices):  # Underscores in the text are blanks too.
        return Entry(place, text)
    answers = sorted(set(indices))
    return Entry(place, text, order=" ".join(str(answers.index(index) + 1) for index in indices))


def _index(slot: dict[str, Any], earlier: list[int]) -> int:
    index = slot.get("index")
    if isinstance(index, int | float) and index == index // 1:
        return int(index)
    taken = set(earlier)
    return next(free for free in count() if free not in taken)

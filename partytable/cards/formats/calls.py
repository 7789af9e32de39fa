"""Many Decks and Cardcast, whose cards are "calls": pieces of text with slots between them."""

from itertools import count
from typing import Any

from partytable.cards.card import BLANK, MAX_CARD_LENGTH, card_text
from partytable.cards.files.limits import MAX_CARDS
from partytable.cards.files.problems import FileRefused
from partytable.cards.formats.blanks import with_blanks

_SLOT = "[[BLANK]]"


def with_calls_joined(data: dict[str, Any]) -> dict[str, Any]:
    """Each call becomes an object with a text. One that is neither kind is left as it is."""
    if not isinstance(calls := data.get("calls"), list):
        return data
    if len(calls) > MAX_CARDS:
        raise FileRefused("too_many_cards")
    joined = {"calls": [_many_decks(call) if isinstance(call, list) else _cardcast(call) for call in calls]}
    if isinstance(responses := data.get("responses"), list):
        joined["responses"] = [_cardcast(response) for response in responses]
    return data | joined


def _cardcast(call: Any) -> Any:
    pieces = call.get("text") if isinstance(call, dict) else None
    if not isinstance(pieces, list) or not all(isinstance(piece, str) for piece in pieces):
        return call
    return call | {"text": _SLOT.join(piece or " " for piece in pieces)}


def _many_decks(lines: list[Any]) -> Any:
    text = ""
    indices: list[int] = []
    for line in lines:
        for part in line if isinstance(line, list) else [line]:
            if isinstance(part, dict) and "text" not in part:
                # Two blanks with nothing between them would read as one.
                text += f" {_SLOT}" if text.endswith(_SLOT) else _SLOT
                if len(indices) <= MAX_CARD_LENGTH // 2:
                    indices.append(_index(part, indices))
            elif isinstance(piece := part["text"] if isinstance(part, dict) else part, str):
                text += piece
            else:
                return lines
        if isinstance(line, list):
            text += " "
    if card_text(with_blanks(text)).count(BLANK) != len(indices):  # The text has blanks of its own.
        return {"text": text}
    answers = sorted(set(indices))
    return {"text": text, "answer order": " ".join(str(answers.index(index) + 1) for index in indices)}


def _index(slot: dict[str, Any], earlier: list[int]) -> int:
    index = slot.get("index")
    if isinstance(index, int | float) and index == index // 1:
        return int(index)
    taken = set(earlier)
    return next(free for free in count() if free not in taken)

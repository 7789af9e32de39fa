"""Decks in JSON whose cards are not written out: they come in pieces, or packs point at them."""

from itertools import count
from typing import Any

from partytable.cards.card import BLANK, MAX_CARD_LENGTH, card_text
from partytable.cards.importing.blanks import with_blanks
from partytable.files.json_sheets import written
from partytable.files.text import whole_number

_SLOT = "[[BLANK]]"


def written_out(data: Any) -> Any:
    if isinstance(data, list):
        return [written_out(each) if isinstance(each, dict) and "calls" in each else each for each in data]
    if not isinstance(data, dict):
        return data
    lists = (key for key in ("calls", "responses") if isinstance(data.get(key), list))
    return _with_cards_in_packs(data | {key: [*map(_joined, data[key])] for key in lists})


def _joined(call: Any) -> Any:
    """Cardcast has a slot between each two pieces, and Many Decks has lines of pieces and slots."""
    pieces = call.get("text") if isinstance(call, dict) else None
    if isinstance(pieces, list):
        return call | {"text": _SLOT.join(str(piece) or " " for piece in pieces)}
    if not isinstance(call, list):
        return call
    text = ""
    indices: list[int] = []
    for line in call:
        for part in line if isinstance(line, list) else [line]:
            if not isinstance(part, dict) or "text" in part:
                text += str(part["text"] if isinstance(part, dict) else part)
            elif len(indices) <= MAX_CARD_LENGTH:
                # Two blanks with nothing between them would read as one.
                text += f" {_SLOT}" if text.endswith(_SLOT) else _SLOT
                index = whole_number(written(part.get("index")))
                indices.append(
                    next(free for free in count() if free not in indices) if index is None else index
                )
        text += " " * isinstance(line, list)
    if card_text(with_blanks(text)).count(BLANK) != len(indices):  # The text has blanks of its own.
        return {"text": text}
    answers = sorted(set(indices))
    return {"text": text, "answer order": " ".join(str(answers.index(index) + 1) for index in indices)}


def _with_cards_in_packs(data: dict[str, Any]) -> dict[str, Any]:
    """JSON Against Humanity's compact shapes."""
    if isinstance(data.get("cards"), dict) and "black" in data["cards"]:
        data = {key: value for key, value in data.items() if key != "cards"} | data["cards"]
    if not isinstance(data.get("black", data.get("blackCards")), list):
        return data
    packs = _take_packs(data)
    loose = {}
    for colour in ("black", "white"):
        key = colour if colour in data else f"{colour}Cards"
        if isinstance(data.get(key), list):
            loose[colour] = _place(data.pop(key), colour, packs)
    return {"packs": list(packs.values())} | data | loose if packs else data | loose


def _take_packs(data: dict[str, Any]) -> dict[str, dict[str, Any]]:
    for key in ("packs", "metadata", "decks"):
        packs = data.get(key)
        packs = dict(enumerate(packs)) if isinstance(packs, list) else packs
        if packs and isinstance(packs, dict) and all(isinstance(pack, dict) for pack in packs.values()):
            del data[key]
            break
    else:
        # The first version has each pack under a key of its own, and lists those keys.
        keys = map(written, data["order"] if isinstance(data.get("order"), list) else ())
        packs = {key: data.pop(key) for key in keys if isinstance(data.get(key), dict)}
    return {str(key): {"name": str(key)} | pack for key, pack in packs.items()}


def _place(cards: list[Any], colour: str, packs: dict[str, dict[str, Any]]) -> list[Any]:
    """Puts the cards in the packs that list them or that they name, and returns the rest."""
    placed: set[int] = set()

    def card_at(reference: Any) -> Any:
        if (index := whole_number(written(reference))) is None:
            return reference
        placed.add(index)
        return cards[index] if 0 <= index < len(cards) else {"missing card": reference}

    for pack in packs.values():
        if isinstance(pack.setdefault(colour, []), list):
            pack[colour] = [card_at(reference) for reference in pack[colour]]
    rest: list[Any] = []
    for index, card in enumerate(cards):
        if index not in placed:
            key = written(card.get("pack", card.get("deck"))) if isinstance(card, dict) else ""
            home = packs.get(key, {}).get(colour)
            (home if isinstance(home, list) else rest).append(card)
    return rest

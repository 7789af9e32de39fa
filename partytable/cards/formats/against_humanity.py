"""JSON Against Humanity's compact shapes, whose packs point at their cards, written out in full."""

from typing import Any

from partytable.cards.files.json_text import listed, written


def with_cards_in_packs(data: dict[str, Any]) -> dict[str, Any]:
    if isinstance(data.get("cards"), dict) and "black" in data["cards"]:
        data = {key: value for key, value in data.items() if key != "cards"} | data["cards"]
    if not isinstance(data.get("black", data.get("blackCards")), list):
        return data
    data = dict(data)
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
        keys = map(written, listed(data.get("order")))
        packs = {key: data.pop(key) for key in keys if isinstance(data.get(key), dict)}
    return {str(key): {"name": str(key)} | pack for key, pack in packs.items()}


def _place(cards: list[Any], colour: str, packs: dict[str, dict[str, Any]]) -> list[Any]:
    """Puts the cards in the packs that list them or that they name, and returns the rest."""
    placed: set[int] = set()

    def card_at(reference: Any) -> Any:
        if type(reference) is not int:
            return reference
        placed.add(reference)
        return cards[reference] if 0 <= reference < len(cards) else {"missing card": reference}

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

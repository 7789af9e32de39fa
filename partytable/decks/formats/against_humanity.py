"""JSON Against Humanity: full, compact, and its older shapes."""

from typing import Any

from partytable.decks.files.problems import BadRow, Place
from partytable.decks.files.text import whole_number
from partytable.decks.formats.entries import Entry, Findings
from partytable.decks.formats.json_text import listed, written
from partytable.decks.formats.markup import from_markdown


def prompts_of(data: Any) -> list[Any] | None:
    if not isinstance(data, dict):
        return None
    holder = data["cards"] if isinstance(data.get("cards"), dict) else data
    prompts = holder.get("black", holder.get("blackCards"))
    return prompts if isinstance(prompts, list) else None


def read_full(packs: list[Any], found: Findings) -> None:
    """A list of packs, each with its own cards."""
    for pack in packs:
        name = written(pack.get("name")) if isinstance(pack, dict) else ""
        for number, card in enumerate(prompts_of(pack) or (), 1):
            found.add(_entry(card, Place("card", number, name), name))


def read_compact(data: dict[str, Any], found: Findings) -> None:
    """One list of cards. Packs list their cards' numbers, or cards name their pack."""
    cards, packs = prompts_of(data) or [], _packs(data)
    names = {key: written(pack.get("name")) or key for key, pack in packs.items()}
    placed: dict[int, Entry | BadRow] = {}
    for key, pack in packs.items():
        for number, reference in enumerate(listed(pack.get("black")), 1):
            place = Place("card", number, names[key])
            index = whole_number(written(reference))
            if isinstance(reference, dict):
                found.add(_entry(reference, place, names[key]))
            elif index is None or not 0 <= index < len(cards):
                found.add(BadRow("no_such_card", place, written(reference)))
            else:
                if index not in placed:
                    placed[index] = _entry(cards[index], Place("card", index + 1), "")
                entry = placed[index]
                found.add(entry._replace(pack=names[key]) if isinstance(entry, Entry) else entry)
    for index, card in enumerate(cards):
        if index not in placed:
            key = written(card.get("pack", card.get("deck"))) if isinstance(card, dict) else ""
            found.add(_entry(card, Place("card", index + 1), names.get(key, key)))


def _packs(data: dict[str, Any]) -> dict[str, dict[str, Any]]:
    packs = data.get("packs") or data.get("metadata") or data.get("decks")
    if isinstance(packs, list):
        packs = dict(enumerate(packs))
    elif not isinstance(packs, dict):
        # The first version has each pack under a key of its own, and lists those keys.
        packs = {key: data.get(key) for key in map(written, listed(data.get("order")))}
    return {str(key): pack for key, pack in packs.items() if isinstance(pack, dict)}


def _entry(card: Any, place: Place, pack: str) -> Entry | BadRow:
    fields = card if isinstance(card, dict) else {"text": card}
    if not isinstance(text := fields.get("text"), str):
        return BadRow("no_text", place)
    return Entry(place, from_markdown(text), written(fields.get("pick")), written(fields.get("bonus")), pack)

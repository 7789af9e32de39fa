"""A card's text as its writer sees it: with the place of a name in their own language."""

from partytable.i18n import translate


def name_marks() -> dict[str, str]:
    """By what is stored."""
    return {"{player}": translate("Decks", "‹name›"), "{player's}": translate("Decks", "‹name’s›")}


def as_shown(text: str) -> str:
    for stored, shown in name_marks().items():
        text = text.replace(stored, shown)
    return text


def as_stored(text: str) -> str:
    for stored, shown in name_marks().items():
        text = text.replace(shown, stored)
    return text

"""Bringing a name from tonight's table into a card."""

import re
from collections.abc import Sequence
from random import Random

from partytable.cards.card import BLANK, MAX_CARD_LENGTH, Card
from partytable.core.languages import Language

_PLACEHOLDER = re.compile(r"\{player(['’]s)?\}")


def genitive(name: str, language: Language) -> str:
    if language == "en":
        return f"{name}’s"
    if name.lower().endswith(("s", "x", "z")):
        return name if language == "sv" else f"{name}’"
    if name[-1:].isdigit() or name[-1:].isupper():  # "Lag 2", "JB"
        return f"{name}:s" if language == "sv" else f"{name}’s"
    return f"{name}s"


def with_name(card: Card, names: Sequence[str], language: Language, rng: Random) -> Card:
    """Every {player} and {player's} on a card is the same one of `names`, which must not be empty."""
    if not _PLACEHOLDER.search(card.text):
        return card
    # An underscore would be shown, counted and beeped as a blank.
    name = rng.choice(names).replace(BLANK, "-")
    text = _PLACEHOLDER.sub(lambda found: genitive(name, language) if found[1] else name, card.text)
    return card.but(text=text[:MAX_CARD_LENGTH])

"""Our own decks, as they are shipped."""

from functools import cache

from partytable.assets import RESOURCES
from partytable.cards.card import Card
from partytable.cards.deck import Deck
from partytable.cards.pack import Pack
from partytable.core.languages import LANGUAGES, Language
from partytable.core.model import Frozen


class _OurCard(Card):
    id: str = ""  # that of its first wording, if it has been reworded


class _OurFile(Frozen):
    cards: tuple[_OurCard, ...]


@cache
def _cards(language: Language) -> tuple[_OurCard, ...]:
    return _OurFile.model_validate_json((RESOURCES / "decks" / f"{language}.json").read_bytes()).cards


@cache
def our_deck(language: Language) -> Deck:
    """It has no name of its own, as the interface names it in the language of the day."""
    return Deck(language=language, packs=(Pack.of(_cards(language)),))


def is_ours(deck: Deck) -> bool:
    return deck.language is not None and deck == our_deck(deck.language)


@cache
def first_ids() -> dict[str, str]:
    """By text. A household's piles know a reworded card by the id that it was drawn or banned under."""
    return {card.text: card.id for language in LANGUAGES for card in _cards(language) if card.id}

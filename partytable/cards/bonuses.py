"""The bonuses' names in files, and bonuses for a deck that has none."""

from random import Random

from partytable.cards.card import POINT, Bonus
from partytable.cards.deck import Deck
from partytable.cards.pack import card_in, line_of
from partytable.core.languages import Language
from partytable.files.text import keyword

CARDS_PER_BONUS = 6

BONUS_NAMES: dict[Bonus, dict[Language, str]] = {
    "swap": {"sv": "Byteshandlaren", "da": "Bytte-Bytte Købmand", "en": "Swap-Swap Merchant"},
    "pickpocket": {"sv": "Ficktjuven", "da": "Lommetyven", "en": "Pickpocket"},
    "bankruptcy": {"sv": "Konkurs", "da": "Fallit", "en": "Bankruptcy"},
}

# How the names begin, which covers their inflected and shortened forms.
_STEMS: dict[Bonus, tuple[str, ...]] = {
    "swap": ("swap", "byt"),
    "pickpocket": ("pickpocket", "ficktjuv", "lommetyv"),
    "bankruptcy": ("bankrupt", "bankrutt", "bankerot", "konkurs", "fallit"),
}


def bonus_named(name: str) -> Bonus | None:
    if len(name) > 30 or "_" in name:
        return None
    word = keyword(name).removeprefix("the")
    return next((bonus for bonus, stems in _STEMS.items() if word.startswith(stems)), None)


def with_bonuses(deck: Deck, rng: Random) -> Deck:
    """One card in six gets a bonus, the three kinds in turn. A deck that has any is left as it is."""
    if deck.has_bonuses:
        return deck
    cards, kinds = deck.lines(POINT), rng.sample(list(BONUS_NAMES), len(BONUS_NAMES))
    # One from each run of six, so that every pack gets its share.
    places = (start + rng.randrange(CARDS_PER_BONUS) for start in range(0, len(cards), CARDS_PER_BONUS))
    chosen = map(card_in, [cards[place] for place in places if place < len(cards)] or cards[:1])
    lines = {card.text: line_of(card.but(bonus=kinds[turn % len(kinds)])) for turn, card in enumerate(chosen)}
    return deck.replacing(POINT, lines)

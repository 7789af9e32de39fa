"""Finding cards: a search in the manager, and completing a card as it is typed."""

from collections.abc import Iterable
from itertools import islice

from partytable.decks.card import Card, card_text


class CardIndex:
    """Made once for a list of cards, so that each key press only compares. Case does not matter."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = [(card.text.casefold(), card) for card in cards]

    def search(self, query: str) -> list[Card]:
        """The cards that hold every word, in their order."""
        found = self._cards
        for word in card_text(query).casefold().split():
            found = [pair for pair in found if word in pair[0]]
        return [card for _, card in found]

    def complete(self, typed: str, limit: int = 5) -> list[Card]:
        """Cards that begin so, then those that hold its words, as a card's start is often a blank."""
        start = card_text(typed).casefold()
        if not start:
            return []
        beginning = list(islice((card for text, card in self._cards if text.startswith(start)), limit))
        others = (card for card in self.search(typed) if card not in beginning)
        return [*beginning, *islice(others, limit - len(beginning))]

"""Finding cards: a search in the manager, and completing a card as it is typed."""

from collections.abc import Iterable

from partytable.cards.card import card_text
from partytable.cards.pack import Cards


class CardIndex:
    """Made once for a list of cards, so that each key press only compares. Case does not matter."""

    def __init__(self, cards: Cards) -> None:
        self._lines = cards.lines
        self._folded = [text.casefold() for text in cards.texts()]

    def search(self, query: str) -> Cards:
        """The cards that hold every word, in their order."""
        return Cards([self._lines[place] for place in self._holding(query)])

    def complete(self, typed: str, limit: int = 5) -> Cards:
        """Cards that begin so, then those that hold its words, as a card's start is often a blank."""
        start = card_text(typed).casefold()
        found = self._holding(typed) if start else ()
        best = sorted(found, key=lambda place: not self._folded[place].startswith(start))
        return Cards(self._lines[place] for place in best[:limit])

    def _holding(self, query: str) -> Iterable[int]:
        folded = self._folded
        places: Iterable[int] = range(len(folded))
        for word in card_text(query).casefold().split():
            places = [place for place in places if word in folded[place]]
        return places

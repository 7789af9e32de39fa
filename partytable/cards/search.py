"""Finding cards: a search in the manager, and completing a card as it is typed."""

from collections.abc import Iterable, Sequence

from partytable.cards.card import card_text
from partytable.cards.pack import text_in


class CardIndex:
    """Made once for a list of cards, so that each key press only compares. Case does not matter."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines
        self._folded = [text_in(line).casefold() for line in lines]

    def search(self, query: str) -> list[str]:
        """The lines of the cards that hold every word, in their order."""
        return [self._lines[place] for place in self._holding(query)]

    def complete(self, typed: str, limit: int = 5) -> list[str]:
        """The texts that begin so, then those that hold its words, as a card's start is often a blank."""
        start = card_text(typed).casefold()
        found = self._holding(typed) if start else ()
        best = sorted(found, key=lambda place: not self._folded[place].startswith(start))
        return [text_in(self._lines[place]) for place in best[:limit]]

    def _holding(self, query: str) -> Iterable[int]:
        folded = self._folded
        places: Iterable[int] = range(len(folded))
        for word in card_text(query).casefold().split():
            places = [place for place in places if word in folded[place]]
        return places

"""All the decks that a household can play with: ours, its own, and the cards it has typed."""

from collections.abc import Iterable
from hashlib import blake2s
from itertools import count

from partytable.cards.card import POINT, Card
from partytable.cards.choice import OUR_KEYS, Chosen
from partytable.cards.deck import Deck
from partytable.cards.ours import our_deck
from partytable.core.documents import DocumentStore

TYPED_KEY = "typed"  # the printed cards that have been typed or photographed


class Library:
    def __init__(self, documents: DocumentStore) -> None:
        self._documents = documents

    def deck_keys(self) -> list[str]:
        """Ours first. One whose file cannot be read is left out."""
        return [*OUR_KEYS.values(), *filter(self.has, self._documents.keys(Deck))]

    def has(self, key: str) -> bool:
        return key in OUR_KEYS.values() or self._documents.has(Deck, key)

    def deck(self, key: str) -> Deck:
        """Empty if there is none."""
        for language, ours in OUR_KEYS.items():
            if key == ours:
                return our_deck(language)
        return self._documents.load(Deck, key)

    def add(self, deck: Deck) -> str:
        """Stores a deck beside the others, even one of the same name, and gives its key."""
        taken = set(self._documents.keys(Deck))
        keys = (blake2s(f"{turn} {deck.name}".encode(), digest_size=6).hexdigest() for turn in count())
        key = next(key for key in keys if key not in taken)
        self._documents.save(deck, key)
        return key

    def save(self, key: str, deck: Deck) -> None:
        """Stores an edit, or brings a deleted deck back. To edit one of ours, `add` a copy."""
        if key in OUR_KEYS.values():
            raise ValueError(f"{key} is read-only")
        self._documents.save(deck, key)

    def delete(self, key: str) -> None:
        self._documents.delete(Deck, key)

    def chosen(self, choice: Iterable[Chosen]) -> list[Deck]:
        """The decks with only their chosen packs. What has since been deleted gives no cards."""
        decks = ((self.deck(chosen.key), chosen.packs) for chosen in choice)
        return [deck if packs is None else deck.only(packs) for deck, packs in decks]

    def remember_typed(self, card: Card) -> None:
        """The latest bonus stands, so typing a card again puts it right."""
        if card.text.strip("_ "):
            self.save(TYPED_KEY, self.deck(TYPED_KEY).with_card(card))

    def forget_typed(self, card: Card) -> None:
        self.save(TYPED_KEY, self.deck(TYPED_KEY).without(POINT, [card.text]))

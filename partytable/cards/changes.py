"""Changes to the household's decks, each of which can be undone."""

from collections.abc import Collection
from typing import NamedTuple

from partytable.cards.card import Card
from partytable.cards.choice import OUR_KEYS, Chosen, DeckChoice
from partytable.cards.dealer import PILE_KEY, point_pile
from partytable.cards.deck import Deck
from partytable.cards.library import Library
from partytable.cards.pile import id_of
from partytable.core.documents import DocumentStore
from partytable.core.languages import Language


class Before(NamedTuple):
    news: str  # What the change was, in the user's words.
    key: str
    deck: Deck | None
    chosen: Chosen | None  # How a deleted deck was in play.
    banned: str


class DeckChanges:
    """`interface` is the language of the deck that a table gets until it has chosen."""

    def __init__(self, documents: DocumentStore, interface: Language) -> None:
        self.library = Library(documents)
        self._documents = documents
        self._interface = interface
        self._done: list[Before] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def choice(self) -> DeckChoice:
        return self._documents.load(DeckChoice)

    @property
    def in_play(self) -> tuple[Chosen, ...]:
        return tuple(
            chosen for chosen in self.choice.in_play(self._interface) if self.library.has(chosen.key)
        )

    def choose(self, decks: Collection[Chosen]) -> None:
        """From now on the cards no longer follow the interface, so their language is settled too."""
        keys = {chosen.key for chosen in decks}
        ours = [language for language, key in OUR_KEYS.items() if key in keys]
        language = ours[0] if len(ours) == 1 else self.choice.language or self._interface
        self._documents.save(self.choice.but(decks=tuple(decks), language=language))

    def set_language(self, language: Language | None) -> None:
        """None is the interface's, which only our deck on its own can go on following."""
        if language is None and all(chosen.key in OUR_KEYS.values() for chosen in self.in_play):
            self._documents.save(self.choice.but(decks=None, language=None))
        else:
            self._documents.save(self.choice.in_language(language or self._interface))

    @property
    def is_only_own(self) -> bool:
        return bool(self.in_play) and not any(chosen.key in OUR_KEYS.values() for chosen in self.in_play)

    def choose_only_own(self, only: bool) -> None:
        """With none of the household's decks in play, all of them are taken."""
        own = [chosen for chosen in self.in_play if chosen.key not in OUR_KEYS.values()]
        every = [Chosen(key=key) for key in self.library.deck_keys() if key not in OUR_KEYS.values()]
        ours = Chosen(key=OUR_KEYS[self.choice.language or self._interface])
        self.choose((own or every) if only else [ours, *own])

    def deal_own_often(self, often: bool) -> None:
        self._documents.save(self.choice.but(own_often=often))

    def put_in_play(self, key: str) -> None:
        if Chosen(key=key) not in self.in_play:
            self.choose([*(chosen for chosen in self.in_play if chosen.key != key), Chosen(key=key)])

    def deal_next(self, key: str, card: Card) -> None:
        card_id = id_of(card.text)
        if not any(pack.has(card.text) for deck in self.library.chosen(self.in_play) for pack in deck.packs):
            self.put_in_play(key)
        self._documents.save(point_pile(self._documents).allowing(card_id).wishing(card_id), PILE_KEY)

    def add(self, deck: Deck, news: str) -> str:
        """A new deck is in play at once."""
        key = self.library.add(deck)
        self._remember(news, key, None)
        self.put_in_play(key)
        return key

    def save(self, key: str, deck: Deck, news: str) -> None:
        self._remember(news, key, self.library.deck(key) if self.library.has(key) else None)
        self.library.save(key, deck)

    def delete(self, key: str, news: str) -> None:
        chosen = next((chosen for chosen in self.in_play if chosen.key == key), None)
        self._remember(news, key, self.library.deck(key), chosen)
        self._remove(key)

    def ban(self, key: str, card_ids: Collection[str], news: str, *, banned: bool) -> None:
        self._remember(news, key, self.library.deck(key))
        pile = point_pile(self._documents)
        self._documents.save(pile.banning(*card_ids) if banned else pile.allowing(*card_ids), PILE_KEY)

    def undo(self) -> Before:
        before = self._done.pop()
        if before.deck is None:
            self._remove(before.key)
        elif before.deck != self.library.deck(before.key) or not self.library.has(before.key):
            self.library.save(before.key, before.deck)
        if before.chosen and before.chosen not in self.in_play:
            self.choose([*self.in_play, before.chosen])
        self._documents.save(point_pile(self._documents).but(banned=before.banned), PILE_KEY)
        return before

    def _remember(self, news: str, key: str, deck: Deck | None, chosen: Chosen | None = None) -> None:
        self._done.append(Before(news, key, deck, chosen, point_pile(self._documents).banned))

    def _remove(self, key: str) -> None:
        """A table whose last deck goes gets ours again."""
        self.library.delete(key)
        if self.choice.decks is not None:
            self._documents.save(self.choice.but(decks=self.in_play or None))

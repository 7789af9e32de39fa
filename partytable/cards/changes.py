"""The shelf of decks: choosing among them, adding and deleting them, and banning cards."""

from collections.abc import Collection
from functools import partial

from partytable.cards.choice import OUR_KEYS, WRITTEN_KEY, Chosen, DeckChoice
from partytable.cards.dealer import PILE_KEYS
from partytable.cards.deck import Deck
from partytable.cards.library import Library
from partytable.cards.pile import Pile, id_of
from partytable.cards.shelf import Shelf
from partytable.core.documents import DocumentStore
from partytable.core.languages import Language


class DeckChanges(Shelf):
    """`interface` is the language of the deck that a table gets until it has chosen."""

    def __init__(self, documents: DocumentStore, interface: Language) -> None:
        super().__init__(documents, interface)
        self.library = Library(documents)

    def deck_keys(self) -> list[str]:
        return self.library.deck_keys()

    def deck(self, key: str) -> Deck:
        return self.library.deck(key)

    def first_key(self) -> str:
        return next((chosen.key for chosen in self.in_play), OUR_KEYS[self._interface])

    def is_own(self, key: str) -> bool:
        return key not in OUR_KEYS.values()

    def _store(self, key: str, deck: Deck) -> None:
        self.library.save(key, deck)

    @property
    def choice(self) -> DeckChoice:
        return self.documents.load(DeckChoice)

    @property
    def language(self) -> Language:
        """Of the cards."""
        return self.choice.language or self._interface

    @property
    def in_play(self) -> tuple[Chosen, ...]:
        return tuple(
            chosen for chosen in self.choice.in_play(self._interface) if self.library.has(chosen.key)
        )

    def choose(self, decks: Collection[Chosen]) -> None:
        """From now on the cards no longer follow the interface, so their language is settled too."""
        keys = {chosen.key for chosen in decks}
        ours = [language for language, key in OUR_KEYS.items() if key in keys]
        language = ours[0] if len(ours) == 1 else self.language
        self.documents.save(self.choice.but(decks=tuple(decks), language=language))

    def set_language(self, language: Language | None) -> None:
        """None is the interface's, which only our deck and the written cards can go on following."""
        own = tuple(chosen for chosen in self.in_play if chosen.key not in OUR_KEYS.values())
        if language is None and all(chosen.key == WRITTEN_KEY for chosen in own):
            self.documents.save(self.choice.but(decks=self.in_play if own else None, language=None))
        else:
            self.documents.save(self.choice.in_language(language or self._interface))

    @property
    def is_only_own(self) -> bool:
        return bool(self.in_play) and not any(chosen.key in OUR_KEYS.values() for chosen in self.in_play)

    def choose_only_own(self, only: bool) -> None:
        """With none of the household's decks in play, all of them are taken."""
        own = [chosen for chosen in self.in_play if chosen.key not in OUR_KEYS.values()]
        every = [Chosen(key=key) for key in self.library.deck_keys() if key not in OUR_KEYS.values()]
        ours = Chosen(key=OUR_KEYS[self.language])
        self.choose((own or every) if only else [ours, *own])

    def deal_own_often(self, often: bool) -> None:
        self.documents.save(self.choice.but(own_often=often))

    def put_in_play(self, key: str) -> None:
        """A card that is written or kept is no choice of language."""
        if Chosen(key=key) in self.in_play:
            return
        decks = (*(chosen for chosen in self.in_play if chosen.key != key), Chosen(key=key))
        if key == WRITTEN_KEY:
            self.documents.save(self.choice.but(decks=decks))
        else:
            self.choose(decks)

    def deal_next(self, key: str, kind: str, text: str) -> None:
        card_id = id_of(text)
        if not any(pack.has(text) for deck in self.library.chosen(self.in_play) for pack in deck.packs):
            self.put_in_play(key)
        self.documents.save(self.pile(kind).allowing(card_id).wishing(card_id), PILE_KEYS[kind])

    def add(self, deck: Deck, news: str) -> str:
        """A new deck is in play at once."""
        key = self.library.add(deck)
        self._remember(news, key, partial(self._remove, key))
        self.put_in_play(key)
        return key

    def write(self, key: str, deck: Deck, news: str) -> str:
        """Our decks take no cards, so one that is written beside them goes to a deck of the household's."""
        if self.is_own(key):
            return super().write(key, deck, news)
        if self.library.has(WRITTEN_KEY):
            super().write(WRITTEN_KEY, deck, news)
        else:
            self._store(WRITTEN_KEY, deck)
            self._remember(news, WRITTEN_KEY, partial(self._remove, WRITTEN_KEY))
        self.put_in_play(WRITTEN_KEY)
        return WRITTEN_KEY

    def delete(self, key: str, news: str) -> None:
        deck, chosen = self.deck(key), [chosen for chosen in self.in_play if chosen.key == key]

        def bring_back() -> None:
            self._store(key, deck)
            if chosen:
                self.choose([*(each for each in self.in_play if each.key != key), *chosen])

        self._remember(news, key, bring_back)
        self._remove(key)

    def pile(self, kind: str) -> Pile:
        return self.documents.load(Pile, PILE_KEYS[kind])

    def ban(self, key: str, kind: str, card_ids: Collection[str], news: str, *, banned: bool) -> None:
        pile, pile_key = self.pile(kind), PILE_KEYS[kind]
        self._remember(
            news, key, lambda: self.documents.save(self.pile(kind).but(banned=pile.banned), pile_key)
        )
        self.documents.save(pile.banning(*card_ids) if banned else pile.allowing(*card_ids), pile_key)

    def _remove(self, key: str) -> None:
        """A table whose last deck goes gets ours again."""
        self.library.delete(key)
        if self.choice.decks is not None:
            self.documents.save(self.choice.but(decks=self.in_play or None))

"""Dealing point cards from the decks chosen for a match."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from partytable.cards.card import ANSWER, POINT, Card
from partytable.cards.choice import DeckChoice
from partytable.cards.deck import Deck
from partytable.cards.names import with_name
from partytable.cards.ours import crude_marks, is_ours
from partytable.cards.pack import card_in, text_in
from partytable.cards.pile import Pile, id_of
from partytable.core.documents import DocumentStore
from partytable.core.languages import Language
from partytable.words.family_filter import is_crude

PILE_KEYS = {POINT: "point-cards", ANSWER: "answer-cards"}
PILE_KEY = PILE_KEYS[POINT]
OFTEN = 1 / 3  # of the deals


def point_pile(documents: DocumentStore) -> Pile:
    return documents.load(Pile, PILE_KEY)


def never_again(documents: DocumentStore, card_id: str) -> None:
    documents.save(point_pile(documents).banning(card_id), PILE_KEY)


def allow_again(documents: DocumentStore, card_id: str) -> None:
    documents.save(point_pile(documents).allowing(card_id), PILE_KEY)


def is_crude_card(text: str) -> bool:
    """One of ours goes by its mark, in any deck. Any other goes by its words."""
    mark = crude_marks().get(text)
    return is_crude(text) if mark is None else mark


def answer_cards(decks: Iterable[Deck], pile: Pile, *, family_filter: bool = False) -> dict[str, str]:
    """Their texts by their ids, less those that the pile of answer cards has banned."""
    banned = pile.banned_ids()
    texts = (text for deck in decks for text in deck.lines(ANSWER))
    texts = (text for text in texts if not (family_filter and is_crude_card(text)))
    return {card_id: text for text in texts if (card_id := id_of(text)) not in banned}


class Dealt(NamedTuple):
    card_id: str
    card: Card  # With the name filled in.
    language: Language
    reshuffled: bool


class Dealer:
    """`language` is that of the decks which state none. One can be made on any thread."""

    def __init__(self, decks: Iterable[Deck], language: Language, *, family_filter: bool = False) -> None:
        self._lines: dict[str, str] = {}
        self._languages: dict[str, Language] = {}
        self._own_ids: list[str] = []
        for deck in decks:
            is_own = not is_ours(deck)
            for line in deck.lines(POINT):
                if family_filter and is_crude_card(text_in(line)):
                    continue
                card_id = id_of(text_in(line))
                self._lines.setdefault(card_id, line)
                self._languages.setdefault(card_id, deck.language or language)
                if is_own:
                    self._own_ids.append(card_id)
        self._ids = list(self._lines)

    def may_deal(self, card_id: str, documents: DocumentStore) -> bool:
        return card_id in self._lines and card_id not in point_pile(documents).banned_ids()

    def deal(self, names: Sequence[str], documents: DocumentStore, rng: Random) -> Dealt | None:
        """None if there is no card that may be dealt. To skip a card, deal again."""
        pile, often = point_pile(documents), documents.load(DeckChoice).own_often
        is_own_turn = often and rng.random() < OFTEN and pile.left(self._own_ids)
        draw = pile.draw(self._own_ids if is_own_turn else self._ids, rng)
        if draw is None:
            return None
        documents.save(draw.pile, PILE_KEY)
        card, language = card_in(self._lines[draw.card_id]), self._languages[draw.card_id]
        return Dealt(draw.card_id, with_name(card, names, language, rng), language, draw.reshuffled)

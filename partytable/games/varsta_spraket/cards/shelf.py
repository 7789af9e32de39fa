"""The household's cards as the manager sees them: a deck for each language, and a line for each card."""

from collections.abc import Iterable
from typing import cast

from partytable.cards.deck import Deck
from partytable.cards.lines import Unusable
from partytable.cards.pack import stack_of
from partytable.cards.shelf import Shelf
from partytable.core.languages import LANGUAGE_NAMES, LANGUAGES, Language
from partytable.games.varsta_spraket.card import KINDS
from partytable.games.varsta_spraket.cards.dealer import deal_next
from partytable.games.varsta_spraket.cards.own import MAX_OWN_CARDS, OwnCard, OwnCards


def _line(card: OwnCard) -> str:
    """With the details that its kind's Shape has."""
    last = {"duel": [str(card.number or "")], "examen": [card.heading]}.get(card.kind, [])
    return card.text if card.kind == "word_creator" else "\t".join([card.text, card.answer, *last])


def deck_of(cards: Iterable[OwnCard]) -> Deck:
    cards = list(cards)
    return Deck().holding(
        stack_of(kind, (_line(card) for card in cards if card.kind == kind)) for kind in KINDS
    )


def cards_in(deck: Deck) -> list[OwnCard]:
    cards = []
    for kind in KINDS:
        for line in deck.lines(kind):
            text, answer, last, *_ = *line.split("\t"), "", ""
            number, heading = (int(last or 0) or None, "") if kind == "duel" else (None, last)
            cards.append(OwnCard(kind=kind, text=text, answer=answer, heading=heading, number=number))
    return cards


class OwnShelf(Shelf):
    """A deck's key is its language."""

    def deck_keys(self) -> list[str]:
        return list(LANGUAGES)

    def deck(self, key: str) -> Deck:
        deck = deck_of(self.documents.load(OwnCards, key).cards)
        return deck.but(name=LANGUAGE_NAMES[cast(Language, key)])

    def first_key(self) -> str:
        return self._interface

    def deal_next(self, key: str, kind: str, text: str) -> None:
        deal_next(kind, text, cast(Language, key), self.documents)

    def save(self, key: str, deck: Deck, news: str) -> None:
        """A restore may have left too many, and those can still be changed."""
        if len(cards_in(deck)) > max(MAX_OWN_CARDS, len(self.documents.load(OwnCards, key).cards)):
            raise Unusable("no_room", limit=MAX_OWN_CARDS)
        super().save(key, deck, news)

    def _store(self, key: str, deck: Deck) -> None:
        self.documents.save(OwnCards().adding(cards_in(deck)), key)

"""Deals a line at a time, so that the lines of a card that nobody heard stay fresh."""

from random import Random
from typing import NamedTuple

from partytable.cards.pile import Pile, id_of
from partytable.core.documents import DocumentStore
from partytable.core.languages import Language
from partytable.games.varsta_spraket.card import Card, Entry, Kind
from partytable.games.varsta_spraket.cards.ours import our_cards
from partytable.games.varsta_spraket.cards.own import OwnCard, OwnCards
from partytable.words.family_filter import is_crude


class Deal(NamedTuple):
    card: Card
    reshuffled: bool  # The cards had been used up.


def entry_id(text: str, language: Language) -> str:
    return our_cards(language).first_ids.get(text) or id_of(text.casefold())


def _pile_key(kind: str, language: Language) -> str:
    return f"spraket-{language}-{kind}"


def deal_next(kind: str, text: str, language: Language, documents: DocumentStore) -> None:
    key = _pile_key(kind, language)
    documents.save(documents.load(Pile, key).wishing(entry_id(text, language)), key)


def deal(
    kind: Kind,
    level: int | None,
    language: Language,
    documents: DocumentStore,
    rng: Random,
    *,
    is_child: bool = False,
    family_filter: bool = False,
) -> Deal:
    """Only the Duel has a `level`. A household's own cards are for children and adults alike."""
    ours = our_cards(language)
    lines = ours.entries[kind]
    if childrens := ours.childrens.get(kind):
        lines = tuple(line for line in lines if (line.text in childrens) == is_child)
    own = [card for card in documents.load(OwnCards, language).cards if card.kind == kind]
    own = [card for card in own if not (family_filter and is_crude(f"{card.text} {card.answer}"))]
    entries = {entry_id(entry.text, language): entry for entry in (*lines, *own)}
    key = _pile_key(kind, language)
    pile = documents.load(Pile, key)
    ids = [each for each, entry in entries.items() if level is None or entry.number in (level, None)]
    draw = pile.draw(ids, rng)
    assert draw, "none of these cards is ever banned"
    documents.save(draw.pile, key)
    entry = entries[draw.card_id]
    entry = entry.entry() if isinstance(entry, OwnCard) else entry
    if kind == "occupation" and not entry.answer:
        entry = entry.but(answer=rng.choice(ours.occupations))
    choices = _choices(kind, language, entry, own, rng)
    if choices and entry.answer:
        entry = entry.but(answer=choices[entry.answer.casefold()])
    card = Card(kind=kind, language=language, entries=(entry,), choices=(*choices.values(),))
    return Deal(card, draw.reshuffled)


def _choices(kind: Kind, language: Language, entry: Entry, own: list[OwnCard], rng: Random) -> dict[str, str]:
    """Names by their lower case. With the household's there are more than the sheet holds, so some rest."""
    ours = our_cards(language)
    sheet = {"dialect": tuple(ours.dialects), "occupation": ours.occupations}.get(kind)
    if sheet is None:
        return {}
    names: dict[str, str] = {}
    for name in filter(None, (*sheet, *(card.answer for card in own))):
        names.setdefault(name.casefold(), name)
    others = [key for key in names if key != entry.answer.casefold()]
    resting = set(rng.sample(others, len(names) - len(sheet)))
    return {key: name for key, name in names.items() if key not in resting}

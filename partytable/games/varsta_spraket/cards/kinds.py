"""The five kinds of card, as the manager shows them and as a spreadsheet has them."""

from functools import partial
from typing import cast

from partytable.cards.deck import Deck
from partytable.cards.kinds import Detail, GameCards, Kind
from partytable.core.documents import DocumentStore
from partytable.core.languages import Language
from partytable.files.csv_export import csv_bytes
from partytable.games.varsta_spraket.card import DUEL_LEVELS, KINDS
from partytable.games.varsta_spraket.cards.importing import SQUARES
from partytable.games.varsta_spraket.cards.ours import our_cards
from partytable.games.varsta_spraket.cards.own import OwnCard
from partytable.games.varsta_spraket.cards.shelf import OwnShelf, cards_in, deck_of
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import current_language, translate


def _examples(key: str) -> Deck:
    """One of ours for each square. Left in the file, they replace themselves and are never dealt twice."""
    ours = our_cards(cast(Language, key))
    firsts = {kind: ours.entries[kind][0] for kind in KINDS}
    firsts["occupation"] = firsts["occupation"].but(answer=ours.occupations[0])
    return deck_of(OwnCard(kind=kind, **entry.model_dump()) for kind, entry in firsts.items())


def _spreadsheet(headings: list[str], names: dict[str, str], deck: Deck) -> bytes:
    rows = ((names[card.kind], card.text, card.answer, card.heading, card.number) for card in cards_in(deck))
    return csv_bytes([headings, *rows])


def game_cards(documents: DocumentStore) -> GameCards:
    text, word = translate("OwnCards", "Text"), translate("OwnCards", "Word")
    roles = {
        "kind": translate("OwnCards", "Square"),
        "answer": translate("OwnCards", "Answer"),
        "heading": translate("OwnCards", "Heading"),
        "level": translate("OwnCards", "Level"),
    }
    levels = {"": translate("OwnCards", "Any level"), **{str(n): str(n) for n in range(1, DUEL_LEVELS + 1)}}
    fields = {
        "dialect": (
            translate("OwnCards", "Sentence"),
            [Detail(translate("OwnCards", "Dialect, or empty for any"))],
        ),
        "occupation": (text, [Detail(translate("OwnCards", "Occupation"))]),
        "duel": (word, [Detail(translate("OwnCards", "Meaning")), Detail(roles["level"], levels)]),
        "examen": (translate("OwnCards", "Question"), [Detail(roles["answer"]), Detail(roles["heading"])]),
        "word_creator": (word, []),
    }
    names = {str(kind): square_name(kind) for kind in KINDS}
    square, *details = roles.values()
    return GameCards(
        translate("OwnCards", "Your own cards for Värsta språket"),
        OwnShelf(documents, current_language()),
        SQUARES,
        {kind: Kind(name, *fields[kind]) for kind, name in names.items()},
        roles,
        partial(_spreadsheet, [square, text, *details], names),
        _examples,
    )

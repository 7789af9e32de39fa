"""What the import's preview does, with no window."""

from partytable.cards.card import ANSWER
from partytable.cards.importing.decks import DECKS
from partytable.cards.importing.sorting import import_cards


def import_deck(source):
    return import_cards(source, DECKS)


def texts(imported):
    return [card.text for card in imported.deck.cards()]


def answers(imported):
    return imported.deck.lines(ANSWER)


def left_out(imported, why):
    return [each.cell[1] for each in imported.left_out if each.why == why]


def faults(imported):
    return [(row.place.number, row.why.fault) for row in imported.bad_rows]

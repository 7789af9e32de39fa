"""Playing without the box, at the flow."""

from partytable.cards.card import ANSWER, typed_card
from partytable.cards.choice import Chosen, DeckChoice
from partytable.cards.deck import Deck
from partytable.cards.library import Library
from partytable.cards.pack import Pack, stack_of
from partytable.catalog import GAMES
from partytable.core.documents import MemoryDocumentStore
from partytable.play.commands import Who
from tests.host import NAMES
from tests.sitting import Sitting

GAME = GAMES["darlige-selskab"]


def sit(text="I love _.", bonus=None, answers=0, names=NAMES[:4], seed=1, **options):
    """With one point card, and so many answer cards of the household's."""
    documents, cards = MemoryDocumentStore(), (f"thing {number}" for number in range(answers))
    deck = Deck(language="en", packs=(Pack.of([typed_card(text, bonus)]),), others=(stack_of(ANSWER, cards),))
    documents.save(DeckChoice(decks=(Chosen(key=Library(documents).add(deck)),)))
    return Sitting(GAME, names, seed, documents=documents, no_box=True, **options)


def cards(sitting, seat):
    return [offer for offer in sitting.offers(Who(seat)) if offer.role == "option"]


def named(sitting, seat, label):
    return next(offer for offer in sitting.offers(Who(seat)) if offer.label == label)


def lit(sitting, seat):
    return next(offer for offer in sitting.offers(Who(seat)) if offer.role in ("main", "confirm"))


def sentence(sitting, seat):
    return "".join(text for text, _ in sitting.session.ask(Who(seat)).filling.parts)


def play(sitting, *seats):
    for seat in seats or sitting.state.table.after(sitting.state.table.turn):
        for at in range(sitting.state.draft.held.card.answers):
            sitting.take(cards(sitting, seat)[at], Who(seat))
        sitting.take(lit(sitting, seat), Who(seat))
    return sitting


def turn_all(sitting):
    while sitting.state.draft.step == "playing" or sitting.state.draft.turned <= len(
        sitting.state.draft.answers
    ):
        sitting.press("Space")
    return sitting


def place_of(sitting, seat):
    return [answer.seat for answer in sitting.state.draft.answers].index(seat)


def crown(sitting, seat):
    judge = turn_all(sitting).state.table.turn
    sitting.take(cards(sitting, judge)[place_of(sitting, seat)], Who(judge))
    return sitting.take(lit(sitting, judge), Who(judge))

"""A card from the box: typed with help from those typed before, or only marked with its bonus."""

from difflib import SequenceMatcher
from functools import lru_cache

from partytable.cards.card import MAX_CARD_LENGTH, Bonus, Card, typed_card
from partytable.cards.deck import Deck
from partytable.cards.library import TYPED_KEY, Library
from partytable.cards.search import CardIndex
from partytable.games.darlige_selskab.draft import Held
from partytable.games.darlige_selskab.reading import read_new_card
from partytable.games.darlige_selskab.state import State
from partytable.games.darlige_selskab.wording import keyed_bonuses
from partytable.i18n import translate
from partytable.play.bridge import Field, Mode, Offer, Open, Prompt, keyed, opening
from partytable.play.commands import Command, Text
from partytable.play.effects import Hush
from partytable.play.state import Env, Outcome

CORRECTION_LIKENESS = 0.8


class MarkBonus(Command):
    bonus: Bonus | None


class EnterCard(Text): ...


@lru_cache(maxsize=1)
def _indexed(deck: Deck) -> tuple[dict[str, Card], CardIndex]:
    cards = deck.cards()
    return {card.text: card for card in cards}, CardIndex(cards)


def _typed_before(env: Env) -> tuple[dict[str, Card], CardIndex]:
    return _indexed(Library(env.documents).deck(TYPED_KEY))


def _from_the_box(state: State) -> Held:
    return Held() if state.draft.card_id else state.draft.held


def typed(state: State, text: str, env: Env) -> Held:
    card = typed_card(text)
    card = _typed_before(env)[0].get(card.text, card)
    return Held(card=card if card.text else None, bonus=card.bonus or _from_the_box(state).bonus)


def bonus_offers(state: State) -> list[Offer]:
    marked = state.draft.bonus
    return [
        keyed(label, MarkBonus(None if marked == bonus else bonus), chosen=marked == bonus)
        for bonus, label in keyed_bonuses().items()
    ]


def offers(state: State) -> list[Offer]:
    card = _from_the_box(state).card
    typing = opening("card", text=card.text if card else "")
    return [keyed(translate("Selskab", "Type the &card"), typing), *bonus_offers(state)]


def prompt(text: str, env: Env) -> Prompt:
    field = Field(MAX_CARD_LENGTH, suggestions=tuple(_typed_before(env)[1].complete(text).texts()))
    return Prompt(translate("Selskab", "The card, with _ for each blank"), accept=EnterCard(), field=field)


def _enter(state: State, text: str, env: Env) -> Outcome[State]:
    draft, held, old = state.draft, typed(state, text, env), _from_the_box(state).card
    state = state.but(mode=None)
    if (card := held.card) is None:
        return (state if draft.card_id else state.but(draft=draft.holding(held))).then()
    library, is_new = Library(env.documents), card.text not in _typed_before(env)[0]
    if old and draft.is_new and old.text == card.text:
        is_new = True
    elif old and draft.is_new and SequenceMatcher(None, old.text, card.text).ratio() > CORRECTION_LIKENESS:
        library.forget_typed(old)  # a slip of the fingers that is put right at once
    library.remember_typed(card.but(bonus=held.bonus))
    state = state.but(draft=draft.without_card().holding(held).but(is_new=is_new))
    return state.then(*read_new_card(state, env))


def handle(state: State, command: Command, env: Env) -> Outcome[State] | None:
    match command:
        case MarkBonus(bonus):
            if card := _from_the_box(state).card:
                Library(env.documents).remember_typed(card.but(bonus=bonus))
            return state.edited(bonus=bonus, sentence=()).then()
        case Open(Mode(name="card" | "answer") as mode):
            return state.edited(shuffling=False).but(mode=mode).then(Hush())
        case EnterCard():
            return _enter(state, command.text, env)
    return None

"""A card from the box: typed with help from those typed before, or only marked with its bonus."""

from difflib import SequenceMatcher
from functools import lru_cache

from partytable.cards.card import BLANK, MAX_CARD_LENGTH, POINT, Bonus, Card, typed_card
from partytable.cards.dealer import is_crude_card
from partytable.cards.deck import Deck
from partytable.cards.library import TYPED_KEY, Library
from partytable.cards.search import CardIndex
from partytable.core.quotes import MAX_QUOTE_LENGTH
from partytable.games.darlige_selskab.held import Held
from partytable.games.darlige_selskab.screening import stops
from partytable.games.darlige_selskab.state import State
from partytable.games.darlige_selskab.wording import keyed_bonuses
from partytable.i18n import translate
from partytable.play import jotting
from partytable.play.commands import Command, Text, Who
from partytable.play.offers import Field, Offer, keyed
from partytable.play.state import Env

CORRECTION_LIKENESS = 0.8
CARDS_ON_A_PHONE = 1000


class Mend(Text):
    """The text of the card that is on the table."""


class MarkBonus(Command):
    bonus: Bonus | None


@lru_cache(maxsize=1)
def _indexed(deck: Deck) -> tuple[dict[str, Card], CardIndex]:
    return {card.text: card for card in deck.cards()}, CardIndex(deck.lines(POINT))


def _typed_before(env: Env) -> tuple[dict[str, Card], CardIndex]:
    return _indexed(Library(env.documents).deck(TYPED_KEY))


def card_in(text: str, env: Env) -> Card | None:
    """It is one if it has a blank, or has been one before."""
    card = typed_card(text)
    return _typed_before(env)[0].get(card.text, card if BLANK in card.text else None)


def holding(card: Card, before: Held) -> Held:
    """A bonus that was marked first stays."""
    return Held(card=card, bonus=card.bonus or (None if before.card_id else before.bonus))


def remember(held: Held, env: Env, just_typed: Card | None = None) -> bool:
    """Whether the card is new. It replaces one `just_typed`, if that was a slip of the fingers."""
    if not held.card or held.card_id:
        return False
    library, text = Library(env.documents), held.card.text
    is_new = text not in _typed_before(env)[0]
    if just_typed and SequenceMatcher(None, just_typed.text, text).ratio() > CORRECTION_LIKENESS:
        library.forget_typed(just_typed)
        is_new = is_new or just_typed.text == text
    library.remember_typed(held.card.but(bonus=held.bonus))
    return is_new


def bonus_offers(held: Held) -> list[Offer]:
    return [
        keyed(
            label,
            MarkBonus(None if held.bonus == bonus else bonus),
            "option",
            chosen=held.bonus == bonus,
            spot=bonus,
        )
        for bonus, label in keyed_bonuses().items()
        if not held.card_id
    ]


def offer(who: Who) -> Offer:
    label = translate("Selskab", "Show a card or a &quote")
    return jotting.offer(
        who, label, translate("Selskab", "A card, with _ for each blank, or something funny")
    )


def mending_offer(text: str, round_number: int) -> Offer:
    field = Field(MAX_CARD_LENGTH, prompt=translate("Selskab", "The card, with _ for each blank"), text=text)
    return keyed(translate("Selskab", "&Mend the text"), Mend(), field=field, question=f"card {round_number}")


@lru_cache(maxsize=1)
def _fit_for_a_phone(deck: Deck, *, family_filter: bool) -> tuple[str, ...]:
    texts = list(_indexed(deck)[0])[-CARDS_ON_A_PHONE:]
    return tuple(
        text
        for text in texts
        if len(text) <= MAX_QUOTE_LENGTH and not (family_filter and is_crude_card(text))
    )


def finding(offer: Offer, env: Env) -> Offer:
    """A phone's field gets the whole box, so that a few letters find a card with no round trip."""
    assert offer.field
    box, family_filter = Library(env.documents).deck(TYPED_KEY), env.preferences.family_filter
    known = _fit_for_a_phone(box, family_filter=family_filter)
    return offer.but(field=offer.field.but(known=known))


def completing(offer: Offer, state: State, env: Env) -> Offer:
    """The laptop's field takes a whole card, and suggests those that were typed before."""
    assert offer.field
    found = _typed_before(env)[1].complete(state.typed.text) if state.typed else ()
    fit = tuple(text for text in found if not stops(text, env))
    return offer.but(field=offer.field.but(max_length=MAX_CARD_LENGTH, suggestions=fit))

"""What the family filter keeps from the TV and the phones, whoever typed it and whenever it was dealt."""

from partytable.cards.card import Card
from partytable.cards.dealer import is_crude_card
from partytable.core.refusal import Refusal
from partytable.games.darlige_selskab.moves import Round
from partytable.play import photos
from partytable.play.state import Env


def stops(what: Card | str | None, env: Env) -> bool:
    text = what.text if isinstance(what, Card) else what
    return bool(text and env.preferences.family_filter and is_crude_card(text))


def check(card: Card, env: Env) -> None:
    """One that has been typed."""
    if not any(map(str.isalnum, card.text)):
        raise Refusal("no_words")
    if stops(card, env):
        raise Refusal("crude")


def screened(played: Round, env: Env) -> Round:
    """As the room may see it. The record keeps it whole."""
    if stops(played.card, env):
        played = played.but(card=None, sentence=None)
    if stops(played.sentence, env):
        played = played.but(sentence=None)
    return played.but(photo="") if photos.is_held_back(played.photo, env) else played

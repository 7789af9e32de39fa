"""An answer inside the point card's sentence, for the TV and for a phone."""

from collections.abc import Sequence

from partytable.cards.sentence import Sentence, capitalised
from partytable.core.model import Frozen
from partytable.games.darlige_selskab.held import Held
from partytable.games.darlige_selskab.sentences import joined
from partytable.games.darlige_selskab.state import State
from partytable.games.darlige_selskab.wording import bonus_name
from partytable.play.ask import Filling
from partytable.play.commands import Command
from partytable.play.offers import Offer


class Answer(Frozen):
    seat: int
    texts: tuple[str, ...]  # one for each blank: a card from the hand, or else the player's own words


def face(texts: Sequence[str]) -> str:
    """As on a card."""
    return " / ".join(map(capitalised, texts))


def sentence(held: Held, texts: Sequence[str], state: State) -> Sentence:
    assert held.card
    return joined(held.card, texts, held.language or "en", state.table)


def filling(held: Held, texts: Sequence[str], state: State) -> Filling:
    return Filling(sentence(held, texts, state).parts, bonus_name(held.bonus) if held.bonus else "")


def card_offer(texts: Sequence[str], command: Command, *, chosen: bool, enabled: bool = True) -> Offer:
    return Offer(face(texts), command, "option", enabled, chosen=chosen, is_quick=True)

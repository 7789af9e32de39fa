"""The Swap-Swap Merchant's winner changes cards, while the others play on."""

from partytable.core.model import Frozen
from partytable.games.darlige_selskab.moves import DealHands
from partytable.games.darlige_selskab.no_box import pile
from partytable.games.darlige_selskab.no_box.answers import card_offer
from partytable.games.darlige_selskab.rules import bonus_in_force
from partytable.games.darlige_selskab.state import State, last_round
from partytable.i18n import translate
from partytable.play.ask import Ask, Filling
from partytable.play.commands import Command
from partytable.play.offers import Offer
from partytable.play.state import Env

MOST_SWAPPED = 5


class Mark(Command):
    card: str
    chosen: bool


class Trade(Command):
    cards: tuple[str, ...]  # or none, to keep the hand


def swapper(state: State) -> int | None:
    """Until they have swapped, or the next round's answers are turned."""
    step, played, since = state.last_play, last_round(state), state.last
    while since and since is not step:
        if isinstance(since.move, DealHands) and since.move.spent:
            return None
        since = since.previous
    return played.winner if step and played and bonus_in_force(step.before, played) == "swap" else None


class Swap(Frozen):
    marked: tuple[str, ...] = ()
    is_declined: bool = False

    def ask(self, state: State, seat: int, env: Env) -> Ask | None:
        if self.is_declined or seat != swapper(state):
            return None
        hand = pile.hand(state, seat, env)
        marked = tuple(card for card in self.marked if card in hand)
        cards = [
            card_offer(
                [card],
                Mark(card, card not in marked),
                chosen=card in marked,
                enabled=card in marked or len(marked) < MOST_SWAPPED,
            )
            for card in hand
        ]
        label = translate("Selskab", "Swap %n card(s)", "", len(marked))
        trade = Offer(label if marked else translate("Selskab", "Keep my hand"), Trade(marked), "confirm")
        title = translate("Selskab", "Swap up to five cards.")
        return Ask(title, offers=[*cards, trade], filling=Filling(), is_asking=True)

    def marking(self, mark: Mark) -> "Swap":
        others = tuple(card for card in self.marked if card != mark.card)
        return self.but(marked=(*others, mark.card) if mark.chosen else others)


def traded(trade: Trade, seat: int, state: State, env: Env) -> DealHands | None:
    if not trade.cards:
        return None
    return DealHands(spent={seat: trade.cards}, drawn=pile.draw({seat: len(trade.cards)}, state, env))

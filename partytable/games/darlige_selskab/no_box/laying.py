"""One seat's answers as they take shape, and the phone on which they do."""

from functools import lru_cache
from typing import Self

from partytable.core.model import Frozen
from partytable.games.darlige_selskab.held import Held
from partytable.games.darlige_selskab.no_box.answers import card_offer, filling
from partytable.games.darlige_selskab.state import State
from partytable.i18n import translate
from partytable.play.ask import Ask
from partytable.play.commands import Command, Text
from partytable.play.offers import Field, Offer

MAX_WRITTEN_LENGTH = 100


class PickUp(Command):
    text: str


class PutBack(Command):
    text: str


class Write(Text): ...


class Lay(Command):
    nth: int  # so that a second tap does not lay a stake's answer


class TakeUp(Command):
    nth: int


class Laying(Frozen):
    laid: tuple[tuple[str, ...], ...] = ()  # two with a stake
    picked: tuple[str, ...] = ()  # for the blanks so far

    @property
    def on_the_table(self) -> list[str]:
        return [text for texts in self.laid for text in texts]

    def picking(self, text: str, blanks: int) -> Self:
        """With every blank filled, it takes the last one's place."""
        return self if text in self.picked else self.but(picked=(*self.picked[: blanks - 1], text))

    def after(self, command: Command, blanks: int) -> Self:
        match command:
            case PickUp(text):
                return self.picking(text, blanks)
            case PutBack(text):
                return self.but(picked=tuple(other for other in self.picked if other != text))
            case Lay():
                return self.but(laid=(*self.laid, self.picked), picked=())
            case TakeUp():
                return self.but(laid=self.laid[:-1], picked=self.laid[-1])
        return self

    def _taking_up(self) -> list[Offer]:
        return [Offer(translate("Selskab", "Change my answer"), TakeUp(len(self.laid)))] * bool(self.laid)

    def choosing(self, held: Held, hand: tuple[str, ...], state: State) -> Ask:
        assert held.card
        blanks, title = held.card.answers, translate("Selskab", "Your second answer") * bool(self.laid)
        label = translate("Selskab", "Play the card")
        if blanks > 1:
            label = translate("Selskab", "Play %n card(s)", "", blanks)
        lay = Offer(label, Lay(len(self.laid)), "confirm", len(self.picked) == blanks)
        write = Offer(translate("Selskab", "Write your own"), Write(), field=Field(MAX_WRITTEN_LENGTH))
        offers = [
            *_cards(self, hand, blanks, enabled=True),
            lay,
            write.but(enabled=state.table.options.own_answers),
            *(offer.but(role="minor") for offer in self._taking_up()),
        ]
        card = filling(held, self.picked, state).but(takes_taps=not held.card.slots)
        return Ask(title, offers=offers, filling=card, is_asking=True)

    def waiting(self, held: Held, hand: tuple[str, ...], state: State, title: str) -> Ask:
        offers = [*_cards(self, hand, 1, enabled=False), *self._taking_up()]
        return Ask(title, offers=offers, filling=filling(held, self.laid[-1], state))


@lru_cache(maxsize=32)  # a tap changes one hand, and all are sent anew
def _cards(play: Laying, hand: tuple[str, ...], blanks: int, *, enabled: bool) -> tuple[Offer, ...]:
    written = [text for text in play.picked if text not in hand]
    return tuple(
        card_offer(
            [text],
            PutBack(text) if blanks > 1 and text in play.picked else PickUp(text),
            chosen=text in play.picked,
            enabled=enabled,
        )
        for text in (*written, *hand)
        if text not in play.on_the_table
    )

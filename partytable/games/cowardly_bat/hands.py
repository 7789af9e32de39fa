"""Our deck, for playing without the box, and the hands that are dealt from it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import field
from random import Random
from typing import Self

from partytable.core.model import Value
from partytable.core.refusal import Refusal
from partytable.games.cowardly_bat.moves import KINDS, Deal, Kind


def deck(size: int) -> Counter[Kind]:
    """Two Beasts and two Birds to each Bat, as near as leaves the two sides equal."""
    side = round(size * 2 / 5)
    return Counter({"beast": side, "bat": size - 2 * side, "bird": side})


def dealt(wanted: Mapping[int, int], deck_size: int, rng: Random) -> Deal:
    """So many cards to each seat, off a shuffled deck."""
    cards = list(deck(deck_size).elements())
    rng.shuffle(cards)
    hands = {seat: Counter(cards.pop() for _ in range(count)) for seat, count in wanted.items()}
    return Deal(hands={seat: {kind: hand[kind] for kind in KINDS} for seat, hand in hands.items()})


class Hands(Value):
    by_seat: Mapping[int, Counter[Kind]] = field(default_factory=dict)
    deck: tuple[int, ...] = ()  # how many of each kind the first deal had, which the table is told

    def of(self, seat: int) -> Counter[Kind]:
        return self.by_seat.get(seat, Counter())

    def plus(self, deal: Deal) -> Self:
        hands = {seat: self.of(seat) + Counter(cards) for seat, cards in deal.hands.items()}
        in_all = tuple(sum(hand[kind] for hand in hands.values()) for kind in KINDS)
        return self.but(by_seat={**self.by_seat, **hands}, deck=self.deck or in_all)

    def less(self, cards: Mapping[int, Kind]) -> Self:
        """A seat that was never dealt to may play anything, so a record needs no deal."""
        hands = dict(self.by_seat)
        for seat in (seat for seat in cards if seat in hands):
            if not hands[seat][cards[seat]]:
                raise Refusal("not_in_hand", seat=seat)
            hands[seat] = hands[seat] - Counter([cards[seat]])
        return self.but(by_seat=hands)

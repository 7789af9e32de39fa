"""Everyone answers once: a card, a guess, a list or a vote. A step keeps the `Answers` in a field."""

from collections.abc import Collection, Iterable
from typing import Any, Generic, Self, TypeVar

from partytable.core.model import Frozen
from partytable.i18n import listed, translate
from partytable.play.commands import Command, Text, Who
from partytable.play.offers import Offer
from partytable.play.state import AnyMatch, Env

T = TypeVar("T")

NAMES_ON_A_BUTTON = 3


class Give(Command):
    seat: int
    value: Any


class Write(Text):
    """The answer is the text."""

    seat: int


class Withdraw(Command):
    seat: int


class GoOnWithout(Command):
    seats: tuple[int, ...]


class Answer(Frozen, Generic[T]):
    seat: int
    value: T
    by_host: bool = False  # so the room has seen it entered


class Answers(Frozen, Generic[T]):
    given: tuple[Answer[T], ...] = ()  # the latest last
    left_behind: tuple[int, ...] = ()

    @property
    def by_seat(self) -> dict[int, T]:
        return {answer.seat: answer.value for answer in self.given}

    @property
    def in_the_open(self) -> dict[int, T]:
        """Until all are in, the room may see only these, and who else has answered."""
        return {answer.seat: answer.value for answer in self.given if answer.by_host}

    def waiting(self, seats: Iterable[int]) -> list[int]:
        """None, when the last is in."""
        done = {*self.by_seat, *self.left_behind}
        return [seat for seat in seats if seat not in done]

    def next_for_the_host(self, seats: Iterable[int], env: Env) -> int:
        """Those with no phone come first."""
        return min(self.waiting(seats), key=lambda seat: seat in env.phones)

    def among(self, seats: Iterable[int]) -> Self:
        seats = set(seats)
        return self.but(
            given=tuple(answer for answer in self.given if answer.seat in seats),
            left_behind=tuple(seat for seat in self.left_behind if seat in seats),
        )

    def without(self, seat: int) -> Self:
        return self.among({*self.by_seat, *self.left_behind} - {seat})

    def giving(self, seat: int, value: T, who: Who) -> Self:
        others = self.without(seat)
        # Of this class's own kind of answer, which is what it is read back as.
        answer = self.model_validate({"given": [{"seat": seat, "value": value, "by_host": who.is_host}]})
        return others.but(given=(*others.given, *answer.given))

    def after(self, who: Who, command: Command) -> Self | None:
        """`None` if the command is none of these."""
        match command:
            case Give(seat, value):
                return self.giving(seat, value, who)
            case Write(seat):
                text: Any = command.text.strip()
                return self.giving(seat, text, who) if text else self.without(seat)
            case Withdraw(seat):
                return self.without(seat)
            case GoOnWithout(seats):
                return self.but(left_behind=(*self.left_behind, *seats))
        return None

    def _latest_by(self, who: Who) -> int | None:
        own = (one.seat for one in self.given[::-1] if (one.by_host if who.is_host else one.seat == who.seat))
        return next(own, None)

    def reopened(self, seats: Iterable[int], by: Who) -> Self:
        """After an undo, someone is waited for: those left behind, its maker's latest, or else the last."""
        if self.left_behind or self.waiting(seats) or not self.given:
            return self.but(left_behind=())
        return self.without(self._latest_by(by) or self.given[-1].seat)

    def fitted(self, seats: Collection[int]) -> Self:
        """After seats have changed, someone is still waited for, since only an answer can make the move."""
        kept = self.among(seats)
        return kept if kept.waiting(seats) else kept.reopened(seats, Who())

    def offer(self, who: Who, seat: int, value: T, label: str, **more: Any) -> Offer:
        """On the seat's own phone its answer is marked, and a second tap withdraws it."""
        if who.seat == seat and self.by_seat.get(seat) == value:
            return Offer(label, Withdraw(seat), "option", chosen=True, **more)
        return Offer(label, Give(seat, value), "option", is_quick=who.is_host, **more)

    def undo_offers(self, state: AnyMatch, who: Who) -> list[Offer]:
        """An undo takes back one's own."""
        if (seat := self._latest_by(who)) is None:
            return []
        return [Offer(translate("Session", "Undo"), Withdraw(seat), "undo", note=state.name(seat))]

    def go_on_offer(self, state: AnyMatch, seats: Iterable[int]) -> Offer:
        """It names who is left out, as far as a button has room, and is never the lit one."""
        waiting = tuple(self.waiting(seats))
        offer = Offer(
            translate("Session", "Go on without {names}"), GoOnWithout(waiting), enabled=bool(self.given)
        )
        if len(waiting) > NAMES_ON_A_BUTTON:
            return offer.but(
                label=translate("Session", "Go on without {count} answers").format(count=len(waiting))
            )
        return offer.naming(names=listed(map(state.name, waiting)))

"""What the phones play on: the screen that has the TV, or lies behind the QR code."""

from datetime import date
from functools import cached_property
from typing import Any

from partytable.core.chairs import Seating
from partytable.core.model import Value
from partytable.play import match_seating
from partytable.play.commands import Who
from partytable.play.match_flow import MatchFlow
from partytable.play.session import Session


class Screen(Value):
    session: Session[Any]
    name: str  # no offer of one screen counts on another
    emblem: str = "partytable"
    begun_on: date | None = None  # the evening of a match, unless it is a sample, whose players are not these

    @cached_property
    def seating(self) -> Seating | None:
        session = self.session
        return (
            None if session.book and not self.begun_on else session.flow.seating(session.state, session.env)
        )

    @property
    def _match(self) -> MatchFlow | None:
        return self.session.flow if self.begun_on and isinstance(self.session.flow, MatchFlow) else None

    @property
    def moves(self) -> int:
        return self.session.state.moves if self._match else 0

    @property
    def is_over(self) -> bool:
        return bool(self._match and self.session.state.table.phase == "over")

    @property
    def is_under_way(self) -> bool:
        """So whoever comes now is a latecomer."""
        return bool(self._match and match_seating.is_open(self.session.state.table))

    @property
    def takes_newcomers(self) -> bool:
        return bool(self._match and self._match.takes_newcomers(self.session.state))

    @property
    def occasion(self) -> str:
        """It changes with the round or the card."""
        return f"{self.name} {self.session.flow.question(self.session.state)}"

    def seat_of(self, person: str | None) -> int | None:
        chair = self.seating and self.seating.chair_of(person)
        return chair.number if chair else None

    def keeps_a_secret_for(self, person: str) -> bool:
        """One that a phone would learn by becoming that person."""
        seat, session = self.seat_of(person), self.session
        return bool(seat and self._match and self._match.holds_secret(session.state, seat, session.env))

    def needs_a_phone(self, seat: int) -> bool:
        """To read a secret, or to play from its hand."""
        ask = self.session.ask(Who(seat))
        return ask.is_asking if ask.has_hand else ask.is_secret

    def waits_for_a_phone(self, seat: int) -> bool:
        """A secret that has been seen can wait."""
        ask = self.session.ask(Who(seat))
        return ask.is_asking if ask.has_hand else any(offer.role == "seen" for offer in ask.offers)

"""The phones, their people and what they are playing on, at one moment."""

from collections.abc import Mapping
from dataclasses import field
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Self

from partytable.core.chairs import Chair, Seating
from partytable.core.model import Value
from partytable.core.moves import MAX_SEATS
from partytable.core.people import Person
from partytable.core.players import Players, evening_of
from partytable.phones.book import Phone, PhoneBook
from partytable.phones.chores import Page
from partytable.phones.screen import Screen
from partytable.play.commands import Who
from partytable.play.tonight import Tonight

REFUSAL_HOLDS = timedelta(seconds=30)


class Tab(Value):
    """What a phone has open. It need not outlast a restart."""

    page: Page = "pad"
    needed: tuple[str, Page | None] | None = None  # the screen, and the page that it last called for
    name: str = ""  # typed, and someone's already
    is_new_name: bool = False
    taps: tuple[str, ...] = ()  # the latest that counted
    seated_at: datetime | None = None  # when it took a seat in a match with nobody's yes


class Party(Value):
    book: PhoneBook
    players: Players
    screen: Screen
    time: datetime
    matches: tuple[Screen, ...] = ()  # all that are open
    tabs: Mapping[str, Tab] = field(default_factory=dict)  # by token
    awake: frozenset[str] = frozenset()  # tokens
    shows_code: bool = False
    is_unsaved: bool = False  # the disk refuses
    tonight: Tonight = Tonight()

    @property
    def evening(self) -> date:
        return evening_of(self.time)

    def tab(self, phone: Phone) -> Tab:
        return self.tabs.get(phone.token, Tab())

    def with_tab(self, phone: Phone, tab: Tab) -> Self:
        return self if tab == self.tab(phone) else self.but(tabs={**self.tabs, phone.token: tab})

    def with_phone(self, phone: Phone) -> Self:
        return self.but(book=self.book.with_phone(phone))

    # The screen

    @property
    def is_from_earlier(self) -> bool:
        begun_on, tonight = self.screen.begun_on, self.book.evening
        return bool(begun_on and tonight and begun_on < tonight)

    @property
    def earlier_moves(self) -> int:
        return self.book.taken_up.get(self.screen.name, 0)

    @cached_property
    def is_out_of_reach(self) -> bool:
        """Phones reach tonight only, and a match from before once the laptop has taken it up."""
        screen, session = self.screen, self.screen.session
        if not self.is_from_earlier:
            return not session.flow.is_of_tonight(session.state, session.env)
        return screen.name not in self.book.taken_up or (
            screen.is_over and screen.moves <= self.earlier_moves
        )

    @property
    def seating(self) -> Seating:
        return (None if self.is_out_of_reach else self.screen.seating) or Seating()

    @property
    def is_under_way(self) -> bool:
        return self.screen.is_under_way and not self.is_out_of_reach

    # People

    def person(self, wanted: str | None) -> Person | None:
        return self.players.find(wanted) or next(
            (one for one in self.seating.people if one.id == wanted), None
        )

    def chair_of(self, phone: Phone) -> Chair | None:
        return self.seating.chair_of(phone.person)

    def seat_of(self, phone: Phone) -> int | None:
        chair = self.chair_of(phone)
        return chair.number if chair else None

    def is_playing(self, person: str | None) -> bool:
        return bool((chair := self.seating.chair_of(person)) and not chair.out)

    def is_in_company(self, person: str | None) -> bool:
        return any(person in team for team in self.players.company)

    def has_room_for(self, phone: Phone) -> bool:
        return bool(self.chair_of(phone)) or len(self.screen.session.state.table.seats) < MAX_SEATS

    def may_seat(self, phone: Phone) -> bool:
        return self.is_under_way and self.screen.takes_newcomers and self.has_room_for(phone)

    def was_refused(self, phone: Phone) -> bool:
        return bool(phone.refused and timedelta() <= self.time - phone.refused < REFUSAL_HOLDS)

    def needs_a_yes(self, phone: Phone, person: Person) -> bool:
        if phone.is_removed or (self.is_under_way and not self.is_playing(person.id)):
            return True
        if person.id == phone.person:
            return False
        # Or a removed phone could come back as a new one.
        is_claimed = any(person.id == (one.was if one.is_removed else one.person) for one in self.book.phones)
        return (
            bool(phone.was)
            or is_claimed
            or any(match.keeps_a_secret_for(person.id) for match in self.matches)
        )

    # Lending

    def lent_to(self, phone: Phone) -> Chair | None:
        """Even if it has been given back, for as long as that secret is on the table."""
        loan = phone.loan
        return self.seating.chair_of(loan.to) if loan and loan.occasion == self.screen.occasion else None

    def borrower(self, phone: Phone) -> Chair | None:
        """Whose pad it shows just now."""
        return self.lent_to(phone) if phone.loan and phone.loan.is_open else None

    @cached_property
    def _own_phones(self) -> frozenset[int]:
        return frozenset(seat for phone in self.book.phones if (seat := self.seat_of(phone)))

    def plays_seatless(self, phone: Phone) -> bool:
        return self.screen.session.flow.takes_any_phone and not (phone.is_removed or phone.wish)

    @property
    def seats_with_phones(self) -> frozenset[int]:
        if self.screen.session.flow.takes_any_phone:
            return frozenset(phone.number for phone in self.book.phones if self.plays_seatless(phone))
        return self._own_phones.union(chair.number for chair in map(self.lent_to, self.book.phones) if chair)

    def may_lend(self, phone: Phone) -> list[Chair]:
        """To a seat that needs a phone and has none, from the nearest on each side."""
        seat, chairs = self.seat_of(phone), self.seating.present.chairs
        if seat is None or self._own_phones.issuperset(one.number for one in chairs) or not self.is_under_way:
            return []

        def neighbours(place: int) -> list[int]:
            ring = (chair.number for chair in (*chairs[place + 1 :], *chairs[:place]))
            barred = self.screen.session.ask(Who(chairs[place].number)).kept_from
            lenders = [one for one in ring if one in self._own_phones and one != barred]
            return [*lenders[:1], *lenders[-1:]]

        lent = [self.lent_to(other) for other in self.book.phones if other != phone]
        return [
            chair
            for place, chair in enumerate(chairs)
            if chair.number not in self._own_phones and chair not in lent
            if seat in neighbours(place) and self.screen.needs_a_phone(chair.number)
        ]

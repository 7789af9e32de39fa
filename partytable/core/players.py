"""The household's players, their looks and numbers, who sat at the table last, and who is deleted."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import ClassVar, Self

from pydantic import Field, NaiveDatetime

from partytable.core.documents import Document
from partytable.core.looks import Look, free_look
from partytable.core.model import Frozen
from partytable.core.moves import ChairNumber, Name
from partytable.core.table import TEAM_JOINER, Seat, members

DAWN = timedelta(hours=6)


def evening_of(time: datetime) -> date:
    return (time - DAWN).date()


def name_key(name: str) -> str:
    """Åsa and åsa are one player."""
    return unicodedata.normalize("NFC", name).casefold()


def person_key(key: str, nth: int) -> str:
    return key if nth == 1 else f"{key}\n{nth}"  # no name holds a line break


def person_keys(seats: Iterable[str]) -> list[list[str]]:
    """For each seat's members. Namesakes are told apart by their order."""
    met: Counter[str] = Counter()

    def meet(name: str) -> str:
        met[key := name_key(name)] += 1
        return person_key(key, met[key])

    return [list(map(meet, members(seat) or [seat])) for seat in seats]


class Deletion(Frozen):
    """The records stay as they are, for the others' sake. A later player of that name starts afresh."""

    key: str
    nth: int = 1  # 2 for the second Anna at a table
    until: NaiveDatetime | None = None  # the start of the player's last match, if there was one


class Players(Document):
    STEM: ClassVar[str] = "players"

    known: tuple[Name, ...] = ()  # the most recent first
    last_seats: tuple[Name, ...] = ()
    deleted: tuple[Deletion, ...] = ()
    last_game: str = ""
    looks: dict[str, Look] = Field(default_factory=dict)  # by `person_keys`, as are the numbers
    numbers: dict[str, ChairNumber] = Field(default_factory=dict)
    numbered_on: date | None = None

    def _tonights(self, evening: date) -> dict[str, int]:
        return self.numbers if self.numbered_on == evening else {}

    def numbers_for(self, seats: Sequence[str], evening: date, free: Sequence[int]) -> list[int]:
        """Everyone keeps tonight's, and those of people who have stepped out are given away last."""
        tonights, numbers = self._tonights(evening), dict[int, int]()
        for place, keys in enumerate(person_keys(seats)):
            own = (tonights[key] for key in keys if key in tonights)
            if number := next((one for one in own if one in free and one not in numbers.values()), 0):
                numbers[place] = number
        reserved = tonights.values() if numbers else ()  # or it is another company altogether
        spare = iter(sorted((n for n in free if n not in numbers.values()), key=lambda n: n in reserved))
        return [numbers.get(place) or next(spare) for place in range(len(seats))]

    def latecomers_number(self, seats: Sequence[str], evening: date, free: Sequence[int]) -> int:
        """For the last of the seats."""
        tonights = self._tonights(evening)
        own = tonights.get(person_keys(seats)[-1][0])
        return min(free, key=lambda number: (number != own, number in tonights.values()))

    def looks_for(self, seats: Sequence[str], numbers: Sequence[int], lent: Mapping[str, Look]) -> list[Look]:
        """A team has its first member's. In a clash the lower number keeps it, and a newcomer gives way."""
        firsts = [keys[0] for keys in person_keys(seats)]
        wanted = [self.looks.get(key) or lent.get(key) for key in firsts]
        looks: dict[int, Look] = {}
        for place in sorted(
            range(len(seats)),
            key=lambda place: (firsts[place] not in self.looks, not wanted[place], numbers[place]),
        ):
            looks[place] = free_look(wanted[place], numbers[place], looks.values())
        return [looks[place] for place in range(len(seats))]

    def having_played(self, seats: Sequence[Seat], evening: date) -> Self:
        seats = sorted(seats, key=lambda seat: seat.number)
        keyed = list(zip(person_keys(seat.name for seat in seats), seats, strict=True))
        numbers = {key: seat.number for keys, seat in keyed for key in keys}
        own = {keys[0]: seat.number for keys, seat in keyed if len(keys) == 1}  # a team's is only lent
        return self.but(
            looks={keys[0]: seat.look for keys, seat in keyed} | self.looks,
            numbers=numbers | self._tonights(evening) | own,
            numbered_on=evening,
        )

    def seated(self, seats: Sequence[str]) -> Self:
        present = [member for seat in seats for member in members(seat)]
        return self.but(known=tuple(dict.fromkeys([*present, *self.known])), last_seats=tuple(seats))

    def without(self, deletion: Deletion) -> Self:
        seen = 0

        def stays(name: str) -> bool:
            nonlocal seen
            seen += (same := name_key(name) == deletion.key)
            return not (same and seen == deletion.nth)

        seats = [TEAM_JOINER.join(filter(stays, members(seat))) for seat in self.last_seats]
        namesake_stays = deletion.nth > 1 or seen > 1
        return self.but(
            known=tuple(name for name in self.known if namesake_stays or name_key(name) != deletion.key),
            last_seats=tuple(filter(None, seats)),
            looks={
                key: look for key, look in self.looks.items() if key != person_key(deletion.key, deletion.nth)
            },
            deleted=(*self.deleted, deletion) if deletion.until else self.deleted,
        )

    def with_back(self, deletion: Deletion, before: Self) -> Self:
        """Undoes `without`, and keeps whatever else has happened since."""
        if self == before.without(deletion):
            return before
        names = (name for name in before.known if name_key(name) == deletion.key)
        return self.but(
            known=tuple(dict.fromkeys([*self.known, *names])),
            looks=before.looks | self.looks,
            deleted=tuple(other for other in self.deleted if other != deletion),
        )

    def merged(self, restored: Self) -> Self:
        """A player stays deleted only if the other side does not have that player either."""
        deleted = [
            deletion
            for one, other in ((self, restored), (restored, self))
            for deletion in one.deleted
            if deletion in other.deleted or deletion.key not in map(name_key, other.known)
        ]
        return self.but(
            known=tuple(dict.fromkeys(self.known + restored.known)),
            last_seats=self.last_seats or restored.last_seats,
            deleted=tuple(dict.fromkeys(deleted)),
            last_game=self.last_game or restored.last_game,
            looks=restored.looks | self.looks,
        )

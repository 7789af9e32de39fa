"""A phone belongs to a person, and the person has a seat in whatever is being played."""

from collections import Counter
from collections.abc import Iterable
from typing import Self

from partytable.core.model import Frozen, Value
from partytable.core.players import name_key
from partytable.core.table import members


class Person(Frozen):
    name: str
    nth: int = 1  # 2 for the second Anna at a table

    def is_(self, other: "Person | None") -> bool:
        return other is not None and (name_key(self.name), self.nth) == (name_key(other.name), other.nth)


class Seating(Value):
    places: tuple[tuple[Person, int], ...] = ()

    @classmethod
    def of(cls, seats: Iterable[tuple[int, str]]) -> Self:
        """From each seat's number and name, clockwise."""
        met, places = Counter[str](), []
        for number, seat in seats:
            for name in members(seat):
                met[name_key(name)] += 1
                places.append((Person(name=name, nth=met[name_key(name)]), number))
        return cls(tuple(places))

    def seat_of(self, person: Person | None) -> int | None:
        return next((seat for seated, seat in self.places if seated.is_(person)), None)

    def at(self, seat: int | None) -> list[Person]:
        return [person for person, number in self.places if number == seat]

    def followed(self, person: Person, later: "Seating") -> Person:
        """Who that is after a change of names or chairs in the same match."""
        seat = self.seat_of(person)
        before, after = self.at(seat), later.at(seat)
        if len(before) == len(after) and {one.name for one in before} != {one.name for one in after}:
            gone = [one for one in before if all(one.name != other.name for other in after)]
            come = [one for one in after if all(one.name != other.name for other in before)]
            for old, new in zip(gone, come, strict=False):
                if old.is_(person):
                    return new
        namesakes = [one for one in after if name_key(one.name) == name_key(person.name)]
        return person if not namesakes or any(map(person.is_, namesakes)) else namesakes[0]

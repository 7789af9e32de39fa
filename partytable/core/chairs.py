"""Who sits with whom, and in which order: the same before a match and during one."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from typing import Self

from partytable.core.looks import Look, usual_look
from partytable.core.model import Value
from partytable.core.people import Person, name_key
from partytable.core.table import TEAM_JOINER


class Chair(Value):
    people: tuple[Person, ...]
    number: int = 0  # none yet
    look: Look | None = None
    out: bool = False  # they have left, and in a match the chair keeps their score

    @property
    def name(self) -> str:
        return TEAM_JOINER.join(person.name for person in self.people)

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(person.id for person in self.people)

    @property
    def shown_look(self) -> Look:
        return self.look or usual_look(0)

    def without(self, ids: Collection[str]) -> Self:
        return self.but(people=tuple(person for person in self.people if person.id not in ids))


class Seating(Value):
    """Clockwise. A change that names someone who has no chair changes nothing."""

    chairs: tuple[Chair, ...] = ()

    @classmethod
    def of(cls, chairs: Iterable[Chair]) -> Self:
        return cls(tuple(chair for chair in chairs if chair.people))

    @property
    def present(self) -> Self:
        return self.of(chair for chair in self.chairs if not chair.out)

    @property
    def people(self) -> list[Person]:
        return [person for chair in self.chairs for person in chair.people]

    @property
    def groups(self) -> tuple[tuple[str, ...], ...]:
        return tuple(chair.ids for chair in self.chairs)

    @cached_property
    def _by_person(self) -> dict[str | None, Chair]:
        return {one: chair for chair in reversed(self.chairs) for one in chair.ids}

    def chair_of(self, person: str | None) -> Chair | None:
        return self._by_person.get(person)

    def named(self, name: str) -> list[Person]:
        return [person for person in self.people if name_key(person.name) == name_key(name)]

    def _replacing(self, person: str, change: Callable[[Chair], Iterable[Chair]]) -> Self:
        return self.of(new for old in self.chairs for new in (change(old) if person in old.ids else [old]))

    def sitting(self, people: Sequence[Person]) -> Self:
        """Together: in the first chair that is theirs to take, or else in a new one after the others."""
        ids = {person.id for person in people}
        theirs = [chair for person in people if (chair := self.chair_of(person.id))]
        if any(ids <= set(chair.ids) and not chair.out for chair in theirs):
            return self
        own = next((chair for chair in theirs if chair.out or ids >= set(chair.ids)), None)
        chairs = [
            chair.but(people=tuple(people), out=False) if chair is own else chair.without(ids)
            for chair in self.chairs
        ]
        return self.of(chairs if own else [*chairs, Chair(tuple(people))])

    def moved(self, person: str, place: int) -> Self:
        others = [chair for chair in self.chairs if person not in chair.ids]
        return self.of([*others[:place], *filter(None, [self.chair_of(person)]), *others[place:]])

    def moved_after(self, person: str, neighbour: str) -> Self:
        others = [chair for chair in self.chairs if person not in chair.ids]
        places = [place for place, chair in enumerate(others, 1) if neighbour in chair.ids]
        return self.moved(person, places[0]) if places else self

    def teamed(self, people: Sequence[Person], mate: str) -> Self:
        ids = {person.id for person in people}
        if mate in ids or not self.chair_of(mate):
            return self
        others = self.of(chair.without(ids) for chair in self.chairs)
        return others._replacing(mate, lambda chair: [chair.but(people=(*chair.people, *people))])

    def leaving(self, ids: Collection[str]) -> Self:
        return self.of(
            chair.but(out=True) if set(chair.ids) <= set(ids) else chair.without(ids) for chair in self.chairs
        )

    def split(self, person: str) -> Self:
        return self._replacing(person, lambda team: [Chair((member,)) for member in team.people])

    def paired(self) -> Self:
        pairs = (self.chairs[first : first + 2] for first in range(0, len(self.chairs), 2))
        return self.of(Chair(tuple(person for chair in pair for person in chair.people)) for pair in pairs)

    def with_person(self, old: str, new: Person) -> Self:
        """Under another name or with another look, or someone else altogether."""
        if new.id != old and self.chair_of(new.id):
            return self
        return self._replacing(
            old,
            lambda chair: [chair.but(people=tuple(new if one.id == old else one for one in chair.people))],
        )

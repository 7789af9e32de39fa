"""The household's people, and the company: those who are at the table for the next game."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta
from itertools import starmap
from typing import Any, ClassVar, Self

from pydantic import Field

from partytable.core.chairs import Chair, Seating
from partytable.core.documents import Document
from partytable.core.looks import Look, free_look
from partytable.core.moves import MAX_SEATS, ChairNumber, PersonId, stored_name
from partytable.core.people import Deletion, Person, Roll, free_id, name_key, person_id
from partytable.core.table import Table, members

DAWN = timedelta(hours=6)
Groups = tuple[tuple[PersonId, ...], ...]


def evening_of(time: datetime) -> date:
    return (time - DAWN).date()


def _called(person: Person, name: str) -> Person:
    return person if person.name == name else person.but(name=name)


def _with_ids(old: dict[str, Any]) -> dict[str, Any]:
    """Version 1 knew people by name, and a second Anna at a table by the key "anna\\n2"."""

    def by_id(by_key: Mapping[str, Any]) -> dict[str, Any]:
        return {id_of(key): value for key, value in by_key.items()}

    def id_of(key: str) -> str:
        name, _, nth = key.partition("\n")
        return person_id(stored_name(name), int(nth or 1))

    def meet(name: str) -> str:
        met[person_id(name)] += 1
        names.setdefault(one := person_id(name, met[person_id(name)]), name)
        return one

    names, met, looks = dict[str, str](), Counter[str](), by_id(old.get("looks", {}))
    for name in map(stored_name, old.get("known", ())):
        names.setdefault(person_id(name), name)
    for key in old.get("looks", ()):
        if name := names.get(id_of(key.partition("\n")[0]), ""):
            names.setdefault(id_of(key), name)
    company = [list(map(meet, members(stored_name(seat)))) for seat in old.get("last_seats", ())]
    return {
        "people": [
            {"id": one, "name": name, "look": looks.get(one), "since": date.min.isoformat()}
            for one, name in names.items()
        ],
        "company": company,
        "teams_for": old.get("last_game", ""),
        "last_game": old.get("last_game", ""),
        "deleted": [
            {"id": id_of(f"{one['key']}\n{one.get('nth', 1)}"), "until": one.get("until")}
            for one in old.get("deleted", ())
        ],
        "numbers": by_id(old.get("numbers", {})),
        "numbered_on": old.get("numbered_on"),
        "keeps_old_rules": True,
    }


class Players(Document):
    STEM: ClassVar[str] = "players"
    VERSION: ClassVar[int] = 2

    people: tuple[Person, ...] = ()  # the most recent first
    company: Groups = ()  # clockwise; it stays as the next evening's suggestion
    gathered_on: date | None = None  # when the company last changed
    teams_for: str = ""  # the game that its teams have played, unless they have been rearranged since
    last_game: str = ""
    deleted: tuple[Deletion, ...] = ()
    numbers: dict[PersonId, ChairNumber] = Field(default_factory=dict)
    numbered_on: date | None = None
    keeps_old_rules: bool = False  # the household played before the games had `first_rules`

    @classmethod
    def upgraded(cls, data: dict[str, Any], version: int) -> dict[str, Any]:
        return _with_ids(data)

    # Finding people

    def find(self, wanted: str | None) -> Person | None:
        return next((one for one in self.people if wanted == one.id or wanted in one.formerly), None)

    def named(self, name: str) -> list[Person]:
        return [person for person in self.people if name_key(person.name) == name_key(name)]

    def newcomer(self, name: str, beside: Iterable[Person] = ()) -> Person:
        taken = {one for person in (*self.people, *beside) for one in (person.id, *person.formerly)}
        return Person(id=free_id(name, taken | {deletion.id for deletion in self.deleted}), name=name)

    def absent(self, seating: Seating) -> list[Person]:
        """A name that was typed and never played is no suggestion."""
        return [person for person in self.people if person.since and not seating.chair_of(person.id)]

    def roll(self) -> Roll:
        return Roll(self.people, self.deleted)

    def at(self, table: Table[Any]) -> Seating:
        """The people of a match, called as their seats call them."""
        seats = sorted(table.chairs, key=lambda seat: seat.number)
        found = self.roll().at_seats([(seat.name, seat.people) for seat in seats])
        people = {
            seat.number: tuple(starmap(_called, zip(team, members(seat.name), strict=True)))
            for seat, team in zip(seats, found, strict=True)
        }
        return Seating.of(
            Chair(people[seat.number], seat.number, seat.look, seat.out) for seat in table.chairs
        )

    def children(self, table: Table[Any] | None) -> list[Person]:
        """Those who are in the company, or play in that match."""
        if not any(person.is_child for person in self.people):
            return []
        here = (*self.gathered.people, *(self.at(table).present.people if table else ()))
        return list({person.id: person for person in here if person.is_child}.values())

    def childrens_seats(self, table: Table[Any]) -> tuple[int, ...]:
        """A team with a grown-up in it needs no help."""
        if not any(person.is_child for person in self.people):
            return ()
        chairs = self.at(table).present.chairs
        return tuple(chair.number for chair in chairs if all(person.is_child for person in chair.people))

    # The company

    @property
    def gathered(self) -> Seating:
        by_id = {person.id: person for person in self.people}
        return Seating.of(Chair(tuple(by_id[one] for one in team if one in by_id)) for team in self.company)

    def knowing(self, people: Iterable[Person]) -> Self:
        """They take the place of what was known of them."""
        first = {person.id: person for person in people}
        former = {one for person in first.values() for one in person.formerly}
        others = (one for one in self.people if one.id not in first and one.id not in former)
        return self.but(people=(*first.values(), *others))

    def gathering(self, seating: Seating, evening: date) -> Self:
        """With that company. Whoever had no look gets one, and the names that came to nothing are dropped."""
        seating, people = seating.present, list[Person]()
        taken = [person.look for person in seating.people if person.look]
        for chair in self.dressed(seating, evening).chairs:
            for place, person in enumerate(chair.people):
                if person.look is None:
                    taken.append(look := free_look(None, 1, taken) if place else chair.shown_look)
                    person = person.but(look=look)
                people.append(person)
        kept = tuple(one for one in self.people if one.since or self.gathered_on == evening)
        return self.but(people=kept, company=seating.groups, gathered_on=evening).knowing(people)

    def following(self, before: Seating, after: Seating, evening: date) -> Self:
        """After a change in a match. Whoever has come or gone elsewhere tonight is left at that."""
        was, now = ({one.id for one in seating.present.people} for seating in (before, after))
        company = self.gathered if self.gathered_on == evening else after.present
        staying = ({one.id for one in company.people} | (now - was)) - (was - now)
        chairs = [Chair(chair.people).without(now - staying) for chair in after.present.chairs]
        seating = Seating.of([*chairs, *(chair.without(was | now) for chair in company.chairs)])
        for person in seating.people:  # a match may have an old name for them
            seating = seating.with_person(person.id, self.find(person.id) or person)
        return self.gathering(seating, evening)

    def again(self, played: Seating, evening: date) -> Seating:
        """For a rematch: tonight's company, in the chairs that they had, unless it is another company."""
        chairs = [(chair, played.chair_of(chair.ids[0])) for chair in self.gathered.chairs]
        if self.gathered_on != evening or not any(old for _, old in chairs):
            return Seating.of(
                chair.but(people=tuple(self.find(one.id) or one for one in chair.people))
                for chair in played.chairs
            )
        return Seating.of(
            old.but(people=chair.people) if old and old.ids[0] == chair.ids[0] else chair
            for chair, old in chairs
        )

    def playing(self, seating: Seating, game: str, evening: date) -> Self:
        """They are the household's from now on, and a newcomer keeps the look that the room has seen."""
        people = [
            known if known.since else known.but(since=evening, look=known.look if place else chair.look)
            for chair in seating.chairs
            for place, person in enumerate(chair.people)
            for known in [self.find(person.id) or person]
        ]
        teams_for = game if self.company == seating.present.groups else self.teams_for
        return self.knowing(people).but(last_game=game, teams_for=teams_for)

    # Numbers and looks

    def _tonights(self, evening: date) -> dict[str, int]:
        return self.numbers if self.numbered_on == evening else {}

    def numbering(self, seating: Seating, evening: date) -> Self:
        numbers = {one: chair.number for chair in seating.chairs for one in chair.ids}
        own = {
            chair.ids[0]: chair.number for chair in seating.chairs if len(chair.ids) == 1
        }  # a team's is lent
        return self.but(numbers=numbers | self._tonights(evening) | own, numbered_on=evening)

    def latecomers_number(self, person: str, evening: date, free: Sequence[int]) -> int:
        tonights = self._tonights(evening)
        return min(free, key=lambda number: (number != tonights.get(person), number in tonights.values()))

    def _numbers_for(self, chairs: Sequence[Chair], evening: date) -> list[int]:
        """Everyone keeps tonight's, and those of people who have stepped out are given away last."""
        if len(chairs) > MAX_SEATS:  # until they have made teams
            return list(range(1, len(chairs) + 1))
        # At a small table, the Secret Guest may want the last key.
        free, tonights = range(1, MAX_SEATS + (len(chairs) > 3)), self._tonights(evening)
        numbers = {place: chair.number for place, chair in enumerate(chairs) if chair.number}
        for place, chair in enumerate(chairs):
            own = (tonights[one] for one in chair.ids if one in tonights)
            if number := next((one for one in own if one in free and one not in numbers.values()), 0):
                numbers.setdefault(place, number)
        reserved = tonights.values() if numbers else ()  # or it is another company altogether
        spare = iter(sorted((n for n in free if n not in numbers.values()), key=lambda n: n in reserved))
        return [numbers.get(place) or next(spare) for place in range(len(chairs))]

    def dressed(self, seating: Seating, evening: date) -> Seating:
        """With a number and a look for each chair. A team has its first member's look.

        In a clash the lower number keeps it, and a newcomer gives way.
        """
        numbers = self._numbers_for(seating.chairs, evening)
        chairs = [chair.but(number=number) for chair, number in zip(seating.chairs, numbers, strict=True)]
        looks: dict[int, Look] = {}
        for chair in sorted(chairs, key=lambda c: (not c.people[0].since, not c.people[0].look, c.number)):
            usual = 1 + (chair.number - 1) % MAX_SEATS
            looks[chair.number] = free_look(chair.look or chair.people[0].look, usual, looks.values())
        return Seating.of(chair.but(look=looks[chair.number]) for chair in chairs)

    # Deleting and restoring

    def without(self, deletion: Deletion) -> Self:
        return self.but(
            people=tuple(person for person in self.people if person.id != deletion.id),
            company=self.gathered.leaving([deletion.id]).present.groups,
            deleted=(*self.deleted, deletion),
        )

    def with_back(self, deletion: Deletion, before: Self) -> Self:
        """Undoes `without`, and keeps whatever else has happened since."""
        if self == before.without(deletion):
            return before
        back = (one for one in before.people if one.id == deletion.id and not self.find(one.id))
        return self.but(
            people=(*self.people, *back), deleted=tuple(other for other in self.deleted if other != deletion)
        )

    def merged(self, restored: Self) -> Self:
        """A player stays deleted only if the other side does not have that player either."""
        deleted = [
            deletion
            for one, other in ((self, restored), (restored, self))
            for deletion in one.deleted
            if deletion in other.deleted or not other.find(deletion.id)
        ]
        ours = (
            theirs.but(name=one.name) if (theirs := restored.find(one.id)) and not one.since else one
            for one in self.people
        )
        return self.but(
            people=(*ours, *(person for person in restored.people if not self.find(person.id))),
            company=self.company or restored.company,
            teams_for=self.teams_for if self.company else restored.teams_for,
            deleted=tuple(dict.fromkeys(deleted)),
            last_game=self.last_game or restored.last_game,
            keeps_old_rules=self.keeps_old_rules or restored.keeps_old_rules,
        )

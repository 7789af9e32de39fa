"""A person is an id. A name is only what they are called: two can share one, and one can be changed."""

import unicodedata
from collections.abc import Container, Iterable, Sequence
from datetime import date, datetime
from functools import lru_cache
from hashlib import blake2s
from itertools import count

from pydantic import NaiveDatetime

from partytable.core.looks import Look
from partytable.core.model import Frozen
from partytable.core.moves import Name, PersonId
from partytable.core.table import members

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ´`", "'"))
_USUAL_NAMESAKES = 10


class Person(Frozen):
    id: PersonId
    name: Name
    look: Look | None = None
    since: date | None = None  # the evening of their first match
    formerly: tuple[PersonId, ...] = ()  # newcomers who turned out to be this person
    is_child: bool = False


class Deletion(Frozen):
    """The records stay as they are, for the others' sake. A later player of that name starts afresh."""

    id: PersonId
    until: NaiveDatetime | None = None  # the start of their last match, if there was one


def _spelling(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def name_key(name: str) -> str:
    """Åsa and åsa are one name, and so are O'Neil and O’Neil."""
    return _spelling(name).translate(_APOSTROPHES)


@lru_cache(maxsize=1024)
def person_id(name: str, nth: int = 1) -> str:
    """It comes from the name that they first had, so that a record with no ids, or a backup from
    another laptop, finds the same Åsa, whatever she is called by now.
    """
    return blake2s(f"{_spelling(name)}\n{nth}".encode(errors="replace"), digest_size=6).hexdigest()


def free_id(name: str, taken: Container[str]) -> str:
    return next(one for nth in count(1) if (one := person_id(name, nth)) not in taken)


def labels(people: Iterable[Person]) -> dict[str, str]:
    """By id, for lists in which nothing else tells namesakes apart: Anna, and Anna (2)."""
    namesakes: dict[str, dict[str, Person]] = {}
    for person in people:
        namesakes.setdefault(_spelling(person.name), {}).setdefault(person.id, person)

    def age(person: Person) -> tuple[int, str]:
        nths = (nth for nth in range(1, _USUAL_NAMESAKES) if person_id(person.name, nth) == person.id)
        return next(nths, _USUAL_NAMESAKES), person.id

    return {
        person.id: person.name if nth == 1 else f"{person.name} ({nth})"
        for some in namesakes.values()
        for nth, person in enumerate(sorted(some.values(), key=age), 1)
    }


class Roll:
    """Finds the household's people behind the names and ids in a record."""

    def __init__(self, people: Sequence[Person], deleted: Iterable[Deletion]) -> None:
        self._by_id = {one: person for person in people for one in (*person.formerly, person.id)}
        self._by_name: dict[str, list[Person]] = {}
        for person in people:
            self._by_name.setdefault(name_key(person.name), []).append(person)
        self._gone: dict[str, datetime] = {}
        for deletion in deleted:
            self._gone[deletion.id] = max(
                deletion.until or datetime.min, self._gone.get(deletion.id, datetime.min)
            )

    def is_deleted(self, person: str, at: datetime) -> bool:
        return person in self._gone and at <= self._gone[person]

    def at_seats(
        self, seats: Sequence[tuple[str, Sequence[str]]], at: datetime = datetime.max
    ) -> list[list[Person]]:
        """From each seat's name and ids. Those with no id go by name, and namesakes by their order.

        Nobody is found twice, and someone whom the household does not know is made up.
        """
        named = {self._by_id[one].id if one in self._by_id else one for _, ids in seats for one in ids}
        found: set[str] = set()

        def person(name: str, given: str) -> Person:
            wanted = given or free_id(name, named | found)
            known = [self._by_id[wanted]] if wanted in self._by_id else []
            if not (given or self.is_deleted(wanted, at)):
                known += [one for one in self._by_name.get(name_key(name), ()) if one.id not in named]
            chosen = next((one for one in known if one.id not in found), None)
            if chosen is None:
                chosen = Person.model_construct(
                    id=free_id(name, named | found) if wanted in found else wanted, name=name
                )
            found.add(chosen.id)
            return chosen

        return [
            [
                person(member, ids[place] if place < len(ids) else "")
                for place, member in enumerate(members(name))
            ]
            for name, ids in seats
        ]

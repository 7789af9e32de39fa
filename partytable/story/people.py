"""Who played in a match. Seats belong to the match, players to the household."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from partytable.core.players import Deletion, name_key
from partytable.core.table import members
from partytable.play.story import Feats
from partytable.story.summary import Result, Summary


@dataclass(frozen=True, slots=True)
class Person:
    key: str
    nth: int  # namesakes in one match are told apart by the order of their seats
    spelling: str = field(compare=False)
    is_deleted: bool = False

    @property
    def name(self) -> str:
        return self.spelling if self.nth == 1 else f"{self.spelling} ({self.nth})"


class Played(NamedTuple):
    path: Path
    summary: Summary
    players: dict[Person, Result]  # neither the Secret Guest nor anyone who has been deleted
    deleted: dict[Person, Result]  # they keep their places, or others would inherit wins

    @property
    def everyone(self) -> dict[Person, Result]:
        return self.players | self.deleted if self.deleted else self.players

    def people(self, seat: int) -> list[Person]:
        return [person for person, result in self.everyone.items() if result.seat == seat]


class Roll:
    """Finds the people in matches, with one object for each however many matches there are."""

    def __init__(self, deleted: Iterable[Deletion] = ()) -> None:
        self._people: dict[tuple[str, int], Person] = {}
        self._gone: dict[tuple[str, int], datetime] = {}
        for deletion in deleted:
            who = (deletion.key, deletion.nth)
            self._gone[who] = max(deletion.until or datetime.min, self._gone.get(who, datetime.min))

    def person(self, name: str, nth: int = 1) -> Person:
        """Spelled as when first asked for."""
        key = name_key(name)
        return self._people.get((key, nth)) or self._people.setdefault((key, nth), Person(key, nth, name))

    def played(self, path: Path, summary: Summary) -> Played:
        players, deleted, keys = {}, {}, []
        for result in summary.results:
            for name in members(result.name):
                keys.append(key := name_key(name))
                nth = keys.count(key)
                if summary.started > self._gone.get((key, nth), datetime.min):
                    players[self.person(name, nth)] = result
                else:
                    deleted[Person(key, nth, "", is_deleted=True)] = result
        return Played(path, summary, players, deleted)


def feats_in(matches: Iterable[Played]) -> dict[Person, Feats]:
    """The best round first."""
    feats: dict[Person, Feats] = {}
    for match in matches:
        for seat, done in match.summary.feats:
            for person in match.people(seat):
                feats[person] = feats.get(person, Feats()).plus(done)
    return dict(sorted(feats.items(), key=lambda pair: -pair[1].best_round))

"""One evening: its champion by placing, its awards and its best moments."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from partytable.story.people import Person, Played

PLACING_POINTS = (5, 3, 2, 1)  # the last is for every later place too
MOST_SHARING_ONE_DEED = 2


def placing_points(place: int) -> int:
    return PLACING_POINTS[min(place, len(PLACING_POINTS)) - 1]


class Standing(NamedTuple):
    person: Person
    place: int
    points: int
    wins: int


class Honour(NamedTuple):
    people: tuple[Person, ...]
    times: int


class Moment(NamedTuple):
    text: str
    match: Played
    seats: tuple[int, ...]
    answers: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Night:
    day: date
    matches: tuple[Played, ...]  # in the order they began

    @cached_property
    def finished(self) -> list[Played]:
        return [match for match in self.matches if match.summary.finished]

    @cached_property
    def standings(self) -> list[Standing]:
        """By points, then by wins. Equals share the place, and a team that never split takes up only one."""
        tally: dict[Person, tuple[int, int]] = {}
        for match in self.finished:
            for person, result in match.everyone.items():
                points, wins = tally.get(person, (0, 0))
                tally[person] = (points + placing_points(result.place), wins + (result.place == 1))
        ranked = sorted(tally.items(), key=lambda entry: entry[1], reverse=True)
        places: dict[tuple[int, int], int] = {}
        ahead: set[tuple[int | None, ...]] = set()
        for person, score in ranked:
            places.setdefault(score, len(ahead) + 1)
            ahead.add(self._seats_of(person))
        return [Standing(person, places[score], *score) for person, score in ranked]

    @cached_property
    def sides(self) -> list[list[Standing]]:
        """The standings, with those together who shared a seat in every match."""
        together: dict[tuple[int | None, ...], list[Standing]] = {}
        for standing in self.standings:
            together.setdefault(self._seats_of(standing.person), []).append(standing)
        return list(together.values())

    def _seats_of(self, person: Person) -> tuple[int | None, ...]:
        results = (match.everyone.get(person) for match in self.finished)
        return tuple(result.seat if result else None for result in results)

    @property
    def champions(self) -> list[Person]:
        return [standing.person for standing in self.standings if standing.place == 1]

    def race(self, person: Person) -> list[int]:
        """The player's points before the first finished match, and after each."""
        points = [0]
        for match in self.finished:
            result = match.everyone.get(person)
            points.append(points[-1] + (placing_points(result.place) if result else 0))
        return points

    def honour(self, game: str, award: str) -> Honour | None:
        """None that everybody would share, or many for a single deed. Unfinished matches count here."""
        times: Counter[Person] = Counter()
        weights: Counter[Person] = Counter()
        seats: defaultdict[Person, list[tuple[Path, int]]] = defaultdict(list)  # a team is no crowd
        for match in self.matches:
            if match.summary.game == game:
                for person, result in match.everyone.items():
                    seats[person].append((match.path, result.seat))
                for mark in match.summary.marks:
                    for person in match.people(mark.seat) if mark.award == award else ():
                        times[person] += mark.times
                        weights[person] += mark.weight
        best = max(((times[person], weights[person]) for person in times), default=(0, 0))
        people = tuple(person for person in times if (times[person], weights[person]) == best)
        if best[0] == 1 and len({tuple(seats[person]) for person in people}) > MOST_SHARING_ONE_DEED:
            return None
        return Honour(people, best[0]) if 0 < len(people) < len(seats) else None

    def best(self, kind: str, count: int) -> list[Moment]:
        """The best first, and of equals the latest."""
        found = [
            (highlight, match)
            for match in reversed(self.matches)
            for highlight in match.summary.highlights
            if highlight.kind == kind
        ]
        moments: dict[str, Moment] = {}
        for highlight, match in sorted(found, key=lambda pair: -pair[0].merit):
            moment = moments.setdefault(highlight.text, Moment(highlight.text, match, (), highlight.answers))
            if moment.match is match:
                moments[highlight.text] = moment._replace(seats=(*moment.seats, highlight.seat))
        return list(moments.values())[:count]

"""One evening: its champion by placing, its awards and its best moments."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from partytable.story.people import Played, Player

PLACING_POINTS = (5, 3, 2, 1)  # the last is for every later place too
FEWEST_DEEDS = 2  # once is luck


def placing_points(place: int) -> int:
    return PLACING_POINTS[min(place, len(PLACING_POINTS)) - 1]


Sides = tuple[tuple[Player, ...], ...]  # a team is honoured together


class Standing(NamedTuple):
    person: Player
    place: int
    points: int
    wins: int


class Honour(NamedTuple):
    people: tuple[Player, ...]
    times: int


class Moment(NamedTuple):
    text: str
    match: Played
    seats: tuple[int, ...]


def handed_out(earned: Sequence[Sides], spare: Sequence[Sides]) -> list[Sides]:
    """Who gets each award, of those who have earned it. The `spare` ones are only for people with no other.

    Each goes first to those of its earners who have none, so every earner has one before anyone has two.
    """
    honoured: set[Player] = set()
    awards, holders = [*earned, *spare], {}
    for at in sorted(range(len(awards)), key=lambda at: (at >= len(earned), len(awards[at]))):
        holders[at] = tuple(side for side in awards[at] if not honoured.issuperset(side))
        honoured.update(*holders[at])
    return [holders[at] or (awards[at] if at < len(earned) else ()) for at in range(len(awards))]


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
        tally: dict[Player, tuple[int, int]] = {}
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

    def _seats_of(self, person: Player) -> tuple[int | None, ...]:
        results = (match.everyone.get(person) for match in self.finished)
        return tuple(result.seat if result else None for result in results)

    @property
    def champions(self) -> list[Player]:
        return [standing.person for standing in self.standings if standing.place == 1]

    def honour(self, game: str, award: str) -> Honour | None:
        """Who has earned it. None that everybody would share. Unfinished matches count here."""
        times: Counter[Player] = Counter()
        weights: Counter[Player] = Counter()
        everyone: set[Player] = set()
        for match in self.matches:
            if match.summary.game == game:
                everyone.update(match.everyone)
                for mark in match.summary.marks:
                    for person in match.people(mark.seat) if mark.award == award else ():
                        times[person] += mark.times
                        weights[person] += mark.weight
        best = max(((times[person], weights[person]) for person in times), default=(0, 0))
        people = tuple(person for person in times if (times[person], weights[person]) == best)
        return Honour(people, best[0]) if best[0] >= FEWEST_DEEDS and len(people) < len(everyone) else None

    def as_sides(self, game: str, people: Iterable[Player]) -> Sides:
        sides: dict[object, tuple[Player, ...]] = {}
        for person in people:
            results = (match.everyone.get(person) for match in self.matches if match.summary.game == game)
            seats = tuple(result and result.seat for result in results)
            sides[seats] = (*sides.get(seats, ()), person)
        return tuple(sides.values())

    def winners(self, game: str) -> tuple[Player, ...]:
        """Of that game's matches, unless everybody shared the victory."""
        results = [match.everyone for match in self.finished if match.summary.game == game]
        decided = (each for each in results if any(result.place > 1 for result in each.values()))
        return tuple(dict.fromkeys(p for each in decided for p, result in each.items() if result.place == 1))

    def best_words(self) -> list[Moment]:
        """The best first, and of equals the latest."""
        found = [
            (highlight, match)
            for match in reversed(self.matches)
            for highlight in match.summary.highlights
            if highlight.kind == "word"
        ]
        moments: dict[str, Moment] = {}
        for highlight, match in sorted(found, key=lambda pair: -pair[0].merit):
            moment = moments.setdefault(highlight.text, Moment(highlight.text, match, ()))
            if moment.match is match:
                moments[highlight.text] = moment._replace(seats=(*moment.seats, highlight.seat))
        return list(moments.values())

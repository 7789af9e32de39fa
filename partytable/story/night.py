"""One evening: its champion by placing, its teams and its best words."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from partytable.core.looks import COLOURS, Look, free_look
from partytable.core.moves import MAX_SEATS
from partytable.story.people import Played, Player

PLACING_POINTS = (5, 3, 2, 1)  # the last is for every later place too


def placing_points(place: int) -> int:
    return PLACING_POINTS[min(place, len(PLACING_POINTS)) - 1]


Team = tuple[Player, ...]  # or one player


class Standing(NamedTuple):
    person: Player
    place: int
    points: int
    wins: int


class Moment(NamedTuple):
    text: str
    match: Played
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Night:
    day: date
    matches: tuple[Played, ...]  # in the order they began
    deciders: tuple[Played, ...] = ()  # of a shared cup, after the last match

    @cached_property
    def finished(self) -> list[Played]:
        return [match for match in self.matches if match.summary.finished]

    @cached_property
    def standings(self) -> list[Standing]:
        """By points, wins and deciders. Equals share the place, and a lasting team takes up only one."""
        tally: dict[Player, tuple[int, ...]] = {}
        for match in self.finished:
            for person, result in match.everyone.items():
                points, wins = tally.get(person, (0, 0))
                tally[person] = (points + placing_points(result.place), wins + (result.place == 1))
        for decider in self.deciders:
            best, results = max(tally.values(), default=()), decider.everyone
            if all(tally.get(person) == best for person in results):
                winners = {person for person, result in results.items() if result.place == 1}
                tally = {person: (*score, person in winners) for person, score in tally.items()}
        ranked = sorted(tally.items(), key=lambda entry: entry[1], reverse=True)
        places: dict[tuple[int, ...], int] = {}
        ahead: set[tuple[int | None, ...]] = set()
        for person, score in ranked:
            places.setdefault(score, len(ahead) + 1)
            ahead.add(self._seats_of(person))
        return [Standing(person, places[score], *score[:2]) for person, score in ranked]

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

    @property
    def tied(self) -> list[Team]:
        """Those who share the cup, unless they are one team."""
        sides = [tuple(one.person for one in side) for side in self.sides if side[0].place == 1]
        return sides if len(sides) > 1 else []

    @property
    def can_be_decided(self) -> bool:
        return 0 < len(self.tied) <= MAX_SEATS and not any(person.is_deleted for person in self.champions)

    @property
    def was_decided(self) -> bool:
        """By a decider."""
        top = self.standings[:1]
        return any(one.place > 1 and one[2:] == top[0][2:] for one in self.standings)

    @cached_property
    def teams(self) -> list[Team]:
        """Everyone, with those together who shared a seat in every match, finished or not."""
        together: dict[tuple[int | None, ...], Team] = {}
        for person in dict.fromkeys(person for match in self.matches for person in match.everyone):
            results = (match.everyone.get(person) for match in self.matches)
            seats = tuple(result.seat if result else None for result in results)
            together[seats] = (*together.get(seats, ()), person)
        return list(together.values())

    @cached_property
    def looks(self) -> dict[Player, Look]:
        """Each one's own, as far as no two have the same. A team shares one."""
        looks: dict[Team, Look] = {}
        for at, team in enumerate(self.teams):
            looks[team] = free_look(team[0].look, COLOURS[at % len(COLOURS)], looks.values())
        return {person: look for team, look in looks.items() for person in team}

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

"""All time: the evenings, each player's wins and streaks, and who finishes ahead of whom."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from partytable.store.players import Players
from partytable.story.night import Night
from partytable.story.people import Person, Played, Roll, evening_of
from partytable.story.summary import Summary


@dataclass
class Career:
    """Only finished matches count. A streak runs over the matches that the player took part in."""

    person: Person
    matches: int = 0
    wins_by_game: Counter[str] = field(default_factory=Counter)
    won_on: list[date] = field(default_factory=list)  # an evening for each win
    streak: int = 0
    best_streak: int = 0
    crowns: int = 0  # evenings as champion
    last_seen: datetime | None = None

    @property
    def wins(self) -> int:
        return len(self.won_on)

    def add(self, game: str, day: date, *, won: bool) -> None:
        self.matches += 1
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if won:
            self.wins_by_game[game] += 1
            self.won_on.append(day)


class Rivalry(NamedTuple):
    person: Person
    rival: Person
    ahead: int
    level: int
    behind: int

    @property
    def meetings(self) -> int:
        return self.ahead + self.level + self.behind

    def turned(self) -> "Rivalry":
        return Rivalry(self.rival, self.person, self.behind, self.level, self.ahead)


def _rivalries(nights: list[Night], people: list[Person]) -> list[Rivalry]:
    """Team-mates are no rivals. The most meetings first, each with its leader named first."""
    numbers = {person: number for number, person in enumerate(people)}
    tally: defaultdict[tuple[int, int], list[int]] = defaultdict(lambda: [0, 0, 0])
    for night in nights:
        for match in night.finished:
            results = sorted((numbers[p], result.seat, result.place) for p, result in match.players.items())
            for index, (one, seat, place) in enumerate(results):
                for other, other_seat, other_place in results[index + 1 :]:
                    if seat != other_seat:
                        tally[one, other][(place >= other_place) + (place > other_place)] += 1
    pairs = (Rivalry(people[one], people[other], *counts) for (one, other), counts in sorted(tally.items()))
    return sorted((r if r.ahead >= r.behind else r.turned() for r in pairs), key=lambda r: -r.meetings)


class Chronicle:
    def __init__(self, summaries: Mapping[Path, Summary | None], players: Players) -> None:
        self.skipped = sorted(path for path, summary in summaries.items() if summary is None)
        roll = Roll(players.deleted)
        real = [(summary, path) for path, summary in summaries.items() if summary and summary.was_played]
        real.sort(key=lambda pair: (pair[0].started, pair[1].name), reverse=True)
        # The latest match first, so that its spelling of a name stands.
        matches = [roll.played(path, summary) for summary, path in real][::-1]
        self.matches: dict[Path, Played] = {match.path: match for match in matches}
        by_day = groupby(matches, lambda match: evening_of(match.summary.started))
        self.nights = {day: Night(day, tuple(played)) for day, played in by_day}  # the oldest first
        careers = {person: Career(person) for person in map(roll.person, players.known)}
        for night in self.nights.values():
            self._add(night, careers)
        ranked = sorted(careers.values(), key=lambda c: (-c.wins, not c.matches, c.matches, c.person.name))
        self.careers = {career.person: career for career in ranked}  # the most wins first
        self.rivalries = _rivalries(list(self.nights.values()), list(self.careers))

    @staticmethod
    def _add(night: Night, careers: dict[Person, Career]) -> None:
        for match in night.matches:
            for person, result in match.players.items():
                career = careers.get(person) or careers.setdefault(person, Career(person))
                career.last_seen = match.summary.started
                if match.summary.finished:
                    career.add(match.summary.game, night.day, won=result.place == 1)
        for person in night.champions:
            if not person.is_deleted:
                careers[person].crowns += 1

    def rivals_of(self, person: Person) -> list[Rivalry]:
        return [
            r if r.person == person else r.turned() for r in self.rivalries if person in (r.person, r.rival)
        ]

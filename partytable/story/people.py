"""Who played in a match. Seats belong to the match, players to the household."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from partytable.core.looks import Look
from partytable.core.people import labels
from partytable.core.players import Players
from partytable.story.summary import Result, Summary


@dataclass(frozen=True, slots=True)
class Player:
    """A person, as the story names them."""

    id: str
    name: str = field(default="", compare=False)
    look: Look | None = field(default=None, compare=False)
    is_deleted: bool = False
    is_child: bool = field(default=False, compare=False)


class Played(NamedTuple):
    path: Path
    summary: Summary
    players: dict[Player, Result]  # neither the Secret Guest nor anyone who has been deleted
    deleted: dict[Player, Result]  # they keep their places, or others would inherit wins

    @property
    def everyone(self) -> dict[Player, Result]:
        return self.players | self.deleted if self.deleted else self.players

    def people(self, seat: int) -> list[Player]:
        return [person for person, result in self.everyone.items() if result.seat == seat]


def has_a_child(people: Iterable[Player]) -> bool:
    return any(person.is_child for person in people)


def cast(
    players: Players, summaries: Sequence[tuple[Path, Summary]]
) -> tuple[dict[str, Player], list[Played]]:
    """Everyone by id, and the matches with their players. A stranger is spelled as in the latest match."""
    roll = players.roll()
    teams = [
        roll.at_seats([(result.name, result.people) for result in summary.results], summary.started)
        for _, summary in summaries
    ]
    people = {
        person.id: person
        for (_, summary), seats in zip(summaries, teams, strict=True)
        for team in seats
        for person in team
        if not roll.is_deleted(person.id, summary.started)
    } | {person.id: person for person in players.people if person.since}
    everyone = {
        one: Player(one, name, people[one].look, is_child=people[one].is_child)
        for one, name in labels(people.values()).items()
    }
    matches = []
    for (path, summary), seats in zip(summaries, teams, strict=True):
        played = Played(path, summary, {}, {})
        for result, team in zip(summary.results, seats, strict=True):
            for person in team:
                if roll.is_deleted(person.id, summary.started):
                    played.deleted[Player(person.id, is_deleted=True)] = result
                else:
                    played.players[everyone[person.id]] = result
        matches.append(played)
    return everyone, matches

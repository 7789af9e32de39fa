"""Rule cases as data: some moves, and the standings or the refusal that they lead to."""

from dataclasses import dataclass, field

import pytest

from partytable.core.match import Match
from partytable.core.refusal import Refusal

NAMES = ("Åsa", "Bo", "Cai", "Dina", "Emil", "Fia", "Gus", "Hans", "Ida", "Jon", "Kim")


def move(name, /, **fields):
    return {"move": name, **fields}


def played(rules, moves, seats=4, **options):
    match = Match(rules, NAMES[:seats], options)
    for line in moves:
        match.apply(rules.parse(line))
    return match


def scores_of(match):
    """By seat number, the Guest first."""
    return [score for _, score in sorted(match.table.scores.items())]


@dataclass
class Case:
    """Seat 1 has the turn. `start` gives the scores of seats 1, 2, … before the moves."""

    name: str
    moves: list
    then: list | str  # the scores, or the code with which the last move is refused
    start: tuple = ()
    seats: int = 4
    options: dict = field(default_factory=dict)
    standings: dict = field(default_factory=dict)

    def check(self, rules):
        start = [move("adjust", seat=seat, by=score) for seat, score in enumerate(self.start, 1)]
        match = played(rules, start + self.moves[:-1], self.seats, **self.options)
        before = match.table, match.move_count
        if isinstance(self.then, str):
            with pytest.raises(Refusal) as refused:
                match.apply(rules.parse(self.moves[-1]))
            assert (refused.value.code, (match.table, match.move_count)) == (self.then, before)
        else:
            match.apply(rules.parse(self.moves[-1]))
            assert scores_of(match) == self.then
            standings = rules.standings(match.table)
            assert {name: standings[name] for name in self.standings} == self.standings


def each(*cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case.name)


def turn(seat):
    return {"phase": "playing", "turn": seat, "winners": []}


def won_by(*seats):
    return {"phase": "over", "turn": None, "winners": list(seats)}

"""One match, reduced to what the tallies need."""

from collections import Counter
from datetime import datetime
from itertools import zip_longest
from typing import Any, NamedTuple

from partytable.catalog import GAMES
from partytable.core.match import Match
from partytable.core.moves import Rename, SitIn
from partytable.core.table import TEAM_JOINER, Seat, members
from partytable.play.story import Deed, Highlight
from partytable.store.dating import start_of
from partytable.store.record import Record

WORDS_KEPT = 8


class Result(NamedTuple):
    seat: int
    name: str
    score: int
    place: int  # equal scores share the better place
    people: tuple[str, ...] = ()  # an id for each name, which is empty for one that goes by name


class Summary(NamedTuple):
    game: str
    started: datetime  # by the clock on the wall where it was played
    finished: bool
    rounds: int
    results: tuple[Result, ...]  # by seat number
    marks: tuple[Deed, ...] = ()
    highlights: tuple[Highlight, ...] = ()
    order: float = 0  # in Unix time, which a change of the clock or of its zone does not disturb
    is_tie_break: bool = False  # or, in a chronicle, it was settled by one

    @property
    def was_played(self) -> bool:
        return bool(self.rounds or any(result.score for result in self.results))


def _members(seat: Seat) -> list[tuple[str, str]]:
    return list(zip_longest(members(seat.name), seat.people, fillvalue=""))


def _with_leavers(match: Match[Any]) -> dict[int, list[tuple[str, str]]]:
    """Each seat's names and ids. Who left a team after playing a round in it shares its result."""
    teams = {seat.number: _members(seat) for seat in match.table.seats}
    for step in match.steps():
        if isinstance(move := step.move, Rename | SitIn) and step.before.rounds:
            before, after = (_members(table.seat(move.seat)) for table in (step.before, step.after))
            if Counter(name for name, _ in after) < Counter(name for name, _ in before):
                counted = [*after, *(member for team in teams.values() for member in team)]
                teams[move.seat] += [
                    (name, one)
                    for name, one in before
                    if not any(one == other if one else name == called for called, other in counted)
                ]
    return teams


def summarise(match: Match[Any], started: datetime) -> Summary:
    story, table = GAMES[match.rules.id].parts.story, match.table
    times: Counter[tuple[str, int]] = Counter()
    weights: Counter[tuple[str, int]] = Counter()
    highlights: dict[tuple[int, str], Highlight] = {}
    for step in reversed(match.steps()):
        for mark in story.marks(step):
            times[mark.award, mark.seat] += mark.times
            weights[mark.award, mark.seat] += mark.weight
        for highlight in story.highlights(step):
            highlights.setdefault((highlight.seat, highlight.photo or highlight.text), highlight)
    best = sorted(highlights.values(), key=lambda highlight: -highlight.merit)
    texts = list(dict.fromkeys(highlight.text for highlight in best if highlight.kind == "word"))[:WORDS_KEPT]
    teams = _with_leavers(match)
    results = (
        Result(
            seat.number,
            TEAM_JOINER.join(name for name, _ in teams[seat.number]),
            seat.score,
            1 + sum(other.score > seat.score for other in table.seats),
            tuple(one for _, one in teams[seat.number]),
        )
        for seat in table.seats
    )
    return Summary(
        match.rules.id,
        started,
        table.phase == "over",
        table.rounds,
        tuple(sorted(results)),
        tuple(Deed(*key, count, weights[key]) for key, count in times.items()),
        tuple(highlight for highlight in best if highlight.kind != "word" or highlight.text in texts),
        is_tie_break=table.options.tie_break,
    )


def summary_of(record: Record, file_name: str, changed: float) -> Summary:
    header = record.header
    started = start_of(header.started, file_name, changed)
    return summarise(record.match, started.replace(tzinfo=None))._replace(
        order=header.order or started.timestamp()
    )

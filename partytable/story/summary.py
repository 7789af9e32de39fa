"""One match, reduced to what the tallies need."""

import json
from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from itertools import zip_longest
from typing import Any, NamedTuple

from partytable.catalog import GAMES
from partytable.core.match import Match
from partytable.core.moves import Rename, SitIn
from partytable.core.table import TEAM_JOINER, Seat, members
from partytable.play.story import Deed, Feat, Highlight
from partytable.store.dating import start_of
from partytable.store.record import Record
from partytable.story import any_game

WORDS_KEPT = 8
MOST_MINUTES = 6 * 60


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
    packed_marks: str = "[]"  # as objects, a long history's would stall the garbage collector
    highlights: tuple[Highlight, ...] = ()
    order: float = 0  # in Unix time, which a change of the clock or of its zone does not disturb
    is_tie_break: bool = False  # or, in a chronicle, it was settled by one
    feats: tuple[Feat, ...] = ()  # each seat's greatest of each kind, in the order played
    first: int = 0  # the seat that began
    minutes: int = 0  # from the start to the last line, unless that came on a later evening

    @property
    def marks(self) -> list[Deed]:
        return [Deed(*mark) for mark in json.loads(self.packed_marks)]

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


def added_up(marks: Iterable[Deed]) -> tuple[Deed, ...]:
    """One for each award and seat."""
    sums: dict[tuple[str, int], tuple[int, int]] = {}
    for award, seat, times, weight in marks:
        before, weighed = sums.get((award, seat), (0, 0))
        sums[award, seat] = (
            max(before, times) if award in any_game.RECORDS else before + times,
            weighed + weight,
        )
    return tuple(Deed(*key, *numbers) for key, numbers in sums.items())


def _greatest(feats: Iterable[Feat]) -> tuple[Feat, ...]:
    """Of equals, the latest."""
    best = {(feat.kind, feat.seat): feat for feat in sorted(feats, key=lambda feat: (feat.size, feat.round))}
    return tuple(sorted(best.values(), key=lambda feat: (feat.round, feat.kind == "victory")))


def summarise(match: Match[Any], started: datetime) -> Summary:
    story, table = GAMES[match.rules.id].parts.story, match.table
    rounds = any_game.rounds_of(match.steps())
    marks = [mark for step in rounds for mark in story.marks(step)]
    feats = [feat._replace(round=step.after.rounds) for step in rounds for feat in story.feats(step)]
    highlights: dict[tuple[int, str], Highlight] = {}
    for step in reversed(rounds):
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
        json.dumps(added_up([*marks, *any_game.marks(rounds, table, best)])),
        tuple(highlight for highlight in best if highlight.kind != "word" or highlight.text in texts),
        is_tie_break=table.options.tie_break,
        feats=_greatest([*feats, *any_game.feats(rounds, table)]),
        first=match.start.turn,
    )


def summary_of(record: Record, file_name: str, changed: float) -> Summary:
    header = record.header
    started = start_of(header.started, file_name, changed)
    minutes = round((changed - started.timestamp()) / 60)
    return summarise(record.match, started.replace(tzinfo=None))._replace(
        order=header.order or started.timestamp(), minutes=minutes if 0 < minutes <= MOST_MINUTES else 0
    )

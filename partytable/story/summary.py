"""One match, reduced to what the tallies need."""

import re
from collections import Counter
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from partytable.catalog import GAMES
from partytable.core.match import Match
from partytable.core.moves import Rename
from partytable.core.table import TEAM_JOINER, members
from partytable.play.story import Deed, Feats, Highlight
from partytable.store.record import Record

WORDS_KEPT = 8
_YEARS = range(1971, 3000)


class Result(NamedTuple):
    seat: int
    name: str
    score: int
    place: int  # equal scores share the better place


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
    feats: tuple[tuple[int, Feats], ...] = ()  # by seat

    @property
    def was_played(self) -> bool:
        return bool(self.rounds or any(result.score for result in self.results))


def start_of(header: str | None, file_name: str, changed: float) -> datetime:
    """A record from outside may not say. Then its file's name does, or the file's age."""
    named = re.match(r"(\d{4}-\d\d-\d\d)-(\d{6})", file_name)
    for text in (header, named and "T".join(named.groups())):
        with suppress(ValueError):
            if (time := datetime.fromisoformat(text or "")).year in _YEARS:
                return time
    return datetime.fromtimestamp(min(max(86_400, int(changed)), 2**32))


def _names_with_leavers(match: Match[Any]) -> dict[int, str]:
    """Who left a team after playing a round in it shares its result."""
    names = {seat.number: seat.name for seat in match.table.seats}
    counted = {member for name in names.values() for member in members(name)}
    for step in match.steps():
        if isinstance(move := step.move, Rename) and step.before.rounds:
            before, after = members(step.before.seat(move.seat).name), members(move.name)
            if set(after) < set(before):
                leavers = [member for member in before if member not in {*after, *counted}]
                names[move.seat] = TEAM_JOINER.join([names[move.seat], *leavers])
                counted.update(leavers)
    return names


def summarise(match: Match[Any], started: datetime) -> Summary:
    story, table = GAMES[match.rules.id].parts.story, match.table
    times: Counter[tuple[str, int]] = Counter()
    weights: Counter[tuple[str, int]] = Counter()
    highlights: dict[tuple[int, str], Highlight] = {}
    feats: dict[int, Feats] = {}
    for step in reversed(match.steps()):
        for seat, done in story.feats(step):
            feats[seat] = done.plus(feats.get(seat, Feats()))
        for mark in story.marks(step):
            times[mark.award, mark.seat] += mark.times
            weights[mark.award, mark.seat] += mark.weight
        for highlight in story.highlights(step):
            highlights.setdefault((highlight.seat, highlight.text), highlight)
    best = sorted(highlights.values(), key=lambda highlight: -highlight.merit)
    texts = list(dict.fromkeys(highlight.text for highlight in best if highlight.kind == "word"))[:WORDS_KEPT]
    names = _names_with_leavers(match)
    results = (
        Result(
            seat.number,
            names[seat.number],
            seat.score,
            1 + sum(other.score > seat.score for other in table.seats),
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
        feats=tuple(feats.items()),
    )


def summary_of(record: Record, file_name: str, changed: float) -> Summary:
    header = record.header
    started = start_of(header.started, file_name, changed)
    return summarise(record.match, started.replace(tzinfo=None))._replace(
        order=header.order or started.timestamp()
    )

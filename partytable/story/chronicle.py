"""All time: the evenings, and each player's wins and streaks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time
from itertools import groupby
from pathlib import Path

from partytable.core.players import DAWN, Players, evening_of
from partytable.core.quotes import Quote, Quotes, quote_id
from partytable.core.table import TEAM_JOINER
from partytable.play.story import Highlight
from partytable.story.night import Night
from partytable.story.people import Played, Player, cast
from partytable.story.summary import Result, Summary
from partytable.words.family_filter import is_crude


@dataclass
class Career:
    """Only finished matches count. A streak runs over the matches that the player took part in."""

    person: Player
    matches: int = 0
    wins_by_game: Counter[str] = field(default_factory=Counter)
    streak: int = 0
    best_streak: int = 0
    last_seen: datetime | None = None
    evenings: set[date] = field(default_factory=set)

    @property
    def wins(self) -> int:
        return self.wins_by_game.total()

    def add(self, match: Summary, result: Result) -> None:
        self.last_seen, won = match.started, result.place == 1
        self.evenings.add(evening_of(match.started))
        if not match.finished:
            return
        self.matches += 1
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if won:
            self.wins_by_game[match.game] += 1


def _settled(match: Played, tie_break: Summary) -> Played:
    beaten = {result.seat for result in tie_break.results if result.place > 1}
    place = 1 + sum(result.place == 1 and result.seat not in beaten for result in match.summary.results)

    def placed(result: Result) -> Result:
        return result._replace(place=place) if result.seat in beaten and result.place == 1 else result

    players, deleted = (
        {p: placed(result) for p, result in some.items()} for some in (match.players, match.deleted)
    )
    return Played(
        match.path,
        match.summary._replace(results=tuple(map(placed, match.summary.results)), is_tie_break=True),
        players,
        deleted,
    )


def _is_tied(match: Played, tie_break: Played) -> bool:
    tied = {(result.seat, one) for one, result in match.everyone.items() if result.place == 1}
    return tied >= {(result.seat, one) for one, result in tie_break.everyone.items()}


def _with_ties_broken(matches: list[Played]) -> tuple[list[Played], dict[date, list[Played]]]:
    """A tie-break is no match of its own: it settles the latest one of its game, if that is the tied one.

    Otherwise it is a decider for the cup, until another match is played. Those come second, by evening.
    """
    deciders: dict[date, list[Played]] = {}
    kept: list[Played] = []
    latest: dict[str, int] = {}
    for match in matches:
        summary, at = match.summary, latest.get(match.summary.game)
        day = evening_of(summary.started)
        if not summary.is_tie_break:
            latest[summary.game] = len(kept)
            kept.append(match)
            if summary.finished:
                deciders.pop(day, None)
        elif at is not None and evening_of(kept[at].summary.started) == day and _is_tied(kept[at], match):
            kept[at] = _settled(kept[at], summary)
        elif summary.finished:
            deciders.setdefault(day, []).append(match)
    return kept, deciders


def _winning_answers(match: Played) -> Iterator[tuple[str, Highlight]]:
    """Each with its id as a quote, and the best last."""
    for said in reversed(match.summary.highlights):
        if said.kind == "sentence":
            yield quote_id(match.path.name, said.photo or said.text), said


class Chronicle:
    def __init__(self, summaries: Mapping[Path, Summary | None], players: Players) -> None:
        self.skipped = sorted(path for path, summary in summaries.items() if summary is None)
        real = [(path, summary) for path, summary in summaries.items() if summary and summary.was_played]
        real.sort(key=lambda pair: (pair[1].order, pair[1].started, pair[0].name))
        self.players, matches = cast(players, real)
        matches, deciders = _with_ties_broken(matches)
        self._roll = players.roll()
        self.matches: dict[Path, Played] = {match.path: match for match in matches}
        in_days = sorted(matches, key=lambda match: evening_of(match.summary.started))
        by_day = groupby(in_days, lambda match: evening_of(match.summary.started))
        self.nights = {  # oldest first
            day: Night(day, tuple(held), tuple(deciders.get(day, ()))) for day, held in by_day
        }
        careers = {person: Career(person) for person in self.players.values()}
        for match in in_days:
            for person, result in match.players.items():
                careers[person].add(match.summary, result)
        ranked = sorted(careers.values(), key=lambda c: (-c.wins, not c.matches, c.matches, c.person.name))
        self.careers = {career.person: career for career in ranked}  # the most wins first

    def _credited(self, quote: Quote) -> Quote:
        """To its people as they are called now, less anyone who has been deleted."""
        dawn = datetime.combine(quote.evening, time()) + DAWN
        (team,) = self._roll.at_seats([(quote.by, quote.people)], dawn)
        stay = [person for person in team if not self._roll.is_deleted(person.id, dawn)]
        return quote.but(
            by=TEAM_JOINER.join(self.players.get(person.id, person).name for person in stay),
            people=tuple(person.id for person in stay),
        )

    def photos(self, book: Quotes, *, without: Path | None = None) -> Counter[str]:
        """How many quotes name each, if that match were gone."""
        others = (match for match in self.matches.values() if match.path != without)
        answers = {one: said.photo for match in others for one, said in _winning_answers(match)}
        return Counter((answers | {quote.id: quote.photo for quote in book.quotes}).values())

    def evenings(self, book: Quotes, person: Player | None = None) -> list[date]:
        """Those that may have quotes, or quotes of that person's. The latest first."""
        played = self.careers[person].evenings if person and person in self.careers else self.nights
        return sorted({*played, *(quote.evening for quote in book.quotes)}, reverse=True)

    def quotes(self, day: date, book: Quotes, *, family_filter: bool) -> list[Quote]:
        """The latest first. An evening at a time, so that a long history costs nothing."""
        answers = (
            Quote(
                id=one,
                evening=day,
                text=said.text,
                by=result.name,
                people=tuple(player.id for player in match.people(said.seat)),
                answers=said.answers,
                photo=said.photo,
            )
            for match in self.nights.get(day, Night(day, ())).matches
            for one, said in _winning_answers(match)
            for result in match.summary.results
            if result.seat == said.seat
        )
        found = {quote.id: quote for quote in answers}
        found |= {quote.id: quote for quote in book.quotes if quote.evening == day or quote.id in found}
        return [
            self._credited(quote)
            for quote in reversed(found.values())
            if quote.evening == day and quote.stands and not (family_filter and is_crude(quote.text))
        ]

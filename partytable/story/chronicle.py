"""All time: the evenings, and each player's wins and streaks."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from partytable.core.players import DAWN, Players, evening_of
from partytable.core.quotes import Quote, Quotes, quote_id
from partytable.core.table import TEAM_JOINER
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
    crowns: int = 0  # evenings as champion
    last_seen: datetime | None = None

    @property
    def wins(self) -> int:
        return self.wins_by_game.total()

    def add(self, game: str, *, won: bool) -> None:
        self.matches += 1
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if won:
            self.wins_by_game[game] += 1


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


class Chronicle:
    def __init__(self, summaries: Mapping[Path, Summary | None], players: Players) -> None:
        self.skipped = sorted(path for path, summary in summaries.items() if summary is None)
        real = [(path, summary) for path, summary in summaries.items() if summary and summary.was_played]
        real.sort(key=lambda pair: (pair[1].order, pair[1].started, pair[0].name))
        self.players, matches = cast(players, real)
        matches, deciders = _with_ties_broken(matches)
        self._roll = players.roll()
        self._credits: dict[tuple[date, str, tuple[str, ...]], tuple[str, tuple[str, ...]]] = {}
        self._answers_shown: dict[bool, dict[str, Quote | None]] = {}  # with the family filter, or without
        self.matches: dict[Path, Played] = {match.path: match for match in matches}
        in_days = sorted(matches, key=lambda match: evening_of(match.summary.started))
        by_day = groupby(in_days, lambda match: evening_of(match.summary.started))
        self.nights = {  # oldest first
            day: Night(day, tuple(held), tuple(deciders.get(day, ()))) for day, held in by_day
        }
        careers = {person: Career(person) for person in self.players.values()}
        for night in self.nights.values():
            self._add(night, careers)
        ranked = sorted(careers.values(), key=lambda c: (-c.wins, not c.matches, c.matches, c.person.name))
        self.careers = {career.person: career for career in ranked}  # the most wins first

    @staticmethod
    def _add(night: Night, careers: dict[Player, Career]) -> None:
        for match in night.matches:
            for person, result in match.players.items():
                career = careers[person]
                career.last_seen = match.summary.started
                if match.summary.finished:
                    career.add(match.summary.game, won=result.place == 1)
        for person in night.champions:
            if not person.is_deleted:
                careers[person].crowns += 1

    @cached_property
    def _winning_answers(self) -> list[Quote]:
        """Each match's best last."""
        return [
            Quote(
                id=quote_id(match.path.name, said.photo or said.text),
                evening=day,
                text=said.text,
                by=result.name,
                people=tuple(player.id for player in match.people(said.seat)),
                answers=said.answers,
                photo=said.photo,
            )
            for day, night in self.nights.items()
            for match in night.matches
            for said in reversed(match.summary.highlights)
            if said.kind == "sentence"
            for result in match.summary.results
            if result.seat == said.seat
        ]

    def _credit(self, evening: date, by: str, people: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
        """Those people as they are called now, less anyone who has been deleted."""
        if (evening, by, people) not in self._credits:
            dawn = datetime.combine(evening, time()) + DAWN
            (team,) = self._roll.at_seats([(by, people)], dawn)
            stay = [person for person in team if not self._roll.is_deleted(person.id, dawn)]
            self._credits[evening, by, people] = (
                TEAM_JOINER.join(self.players.get(person.id, person).name for person in stay),
                tuple(person.id for person in stay),
            )
        return self._credits[evening, by, people]

    def _as_shown(self, quotes: Iterable[Quote], *, family_filter: bool) -> dict[str, Quote | None]:
        """By id. `None` for one that is deleted or filtered out."""

        def shown(quote: Quote) -> Quote | None:
            if not quote.stands or (family_filter and is_crude(quote.text)):
                return None
            by, people = self._credit(quote.evening, quote.by, quote.people)
            return quote if (by, people) == (quote.by, quote.people) else quote.but(by=by, people=people)

        return {quote.id: shown(quote) for quote in quotes}

    def photos(self, book: Quotes, *, without: Path | None = None) -> Counter[str]:
        """How many quotes name each, if that match were gone."""
        gone = self.matches.get(without) if without else None
        its = {quote_id(gone.path.name, said.photo) for said in gone.summary.highlights} if gone else set()
        answers = (quote for quote in self._winning_answers if quote.id not in its)
        return Counter(
            quote.photo for quote in {quote.id: quote for quote in (*answers, *book.quotes)}.values()
        )

    def quotes(self, book: Quotes, *, family_filter: bool) -> list[Quote]:
        """The latest first. Only the first call is slow."""
        if family_filter not in self._answers_shown:
            answers = self._as_shown(self._winning_answers, family_filter=family_filter)
            self._answers_shown[family_filter] = answers
        found = self._answers_shown[family_filter] | self._as_shown(book.quotes, family_filter=family_filter)
        return sorted(filter(None, found.values()), key=attrgetter("evening"))[::-1]

"""One game's place in the app: its open match, and the set-up or sample that may lie over it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from partytable.app.household import Household
from partytable.app.runner import Runner
from partytable.app.services import Services
from partytable.app.setup.lineup import Lineup
from partytable.core.documents import MemoryDocumentStore
from partytable.core.drafts import DraftLog
from partytable.core.habits import Habits
from partytable.core.journal import Journal, NoJournal
from partytable.core.looks import Look
from partytable.core.match import Match, Step
from partytable.core.players import Players, evening_of
from partytable.core.table import Table, members
from partytable.play.commands import Opened, Tick
from partytable.play.game import Game
from partytable.play.navigation import Destination
from partytable.store.matches import OpenMatch

SAMPLE_SEATS = ("Åsa", "Bo", "Cai", "Dina", "Emil")


@dataclass(frozen=True)
class RunningMatch:
    game: Game
    match: Match[Any]
    runner: Runner
    stored: OpenMatch | None  # the sample is not

    @property
    def table(self) -> Table[Any]:
        return self.match.table

    @property
    def told(self) -> Step[Any] | None:
        """The latest move that the room may know of."""
        played = self.match.last_play
        is_secret = self.game.parts.flow.keeps_suspense(self.runner.session.state)
        return played.previous if played and is_secret else self.match.last


def _present(table: Table[Any]) -> tuple[str, ...]:
    return tuple(seat.name for seat in table.chairs if not seat.out)


def _headcount(seats: tuple[str, ...]) -> int:
    return sum(len(members(seat)) for seat in seats)


class OpenGame:
    def __init__(self, game: Game, household: Household, go: Callable[[Destination], None]) -> None:
        self.game = game
        self.running: RunningMatch | None = None
        self.setup: Runner | None = None
        self.sample: RunningMatch | None = None
        self._household, self._go = household, go
        self._previous: OpenMatch | None = None
        self._seated: tuple[str, ...] = ()
        self._rounds = 0
        self._newcomers: set[str] = set()  # whom the household knows from this match alone

    @property
    def shown(self) -> RunningMatch | None:
        return self.sample or (None if self.setup else self.running)

    @property
    def runner(self) -> Runner:
        return self.shown.runner if self.shown else self.setup or self.set_up()

    @property
    def stored(self) -> OpenMatch | None:
        return self.running.stored if self.running else None

    def runners(self) -> list[Runner]:
        matches = [each.runner for each in (self.running, self.sample) if each]
        return [*matches, self.setup] if self.setup else matches

    def set_up(self) -> Runner:
        self.end_sample()
        if self.setup is None:
            from partytable.app.setup.flow import SetupFlow

            self.setup = Runner.of(SetupFlow(), Lineup(self.game), self._household.services)
            self.setup.went.connect(self._go)
            self.setup.send(Tick())
        return self.setup

    def _run(self, match: Match[Any], stored: OpenMatch | None, services: Services) -> RunningMatch:
        from partytable.play.match_flow import match_session

        drafts = stored.record.drafts if stored else DraftLog()
        journal: Journal = stored.file if stored else NoJournal()
        session = match_session(self.game, match, drafts, journal, services.env(), is_sample=not stored)
        runner = Runner(session, services)
        runner.went.connect(self._go)
        runner.send(Opened())
        return RunningMatch(self.game, match, runner, stored)

    def play(self, stored: OpenMatch) -> None:
        """The match that was open is put away, and one undo in the new one brings it back."""
        if self.running and self.running.match.move_count:
            self._previous = self.stored
        self.put_away()
        self.uncover()
        self.running = self._run(stored.record.match, stored, self._household.services)
        self._seated, self._newcomers = _present(self.running.table), set()
        self._rounds = self.running.table.rounds
        self.running.runner.changed.connect(self._follow_seats)

    def put_away(self) -> None:
        stored = self.stored
        self.drop()
        if stored:
            self._household.match_store.put_away(stored)

    def drop(self) -> None:
        """Its file stays where it is."""
        if self.running:
            self.running.runner.close()
        self.running = None

    def uncover(self) -> None:
        """Its match is shown again."""
        self.end_sample()
        self.setup = None

    def start(
        self,
        names: Sequence[str],
        options: dict[str, Any],
        numbers: Sequence[int] = (),
        looks: Sequence[Look] = (),
    ) -> None:
        documents, now = self._household.documents, int(time.time())
        habits = documents.load(Habits)
        order = habits.order_at(now)
        header = {
            "numbers": tuple(numbers) if list(numbers) != list(range(1, len(numbers) + 1)) else None,
            "looks": tuple(looks) or None,
            "order": order if order != now else None,
        }
        self.play(self._household.match_store.create(self.game.id, names, options, **header))
        documents.save(habits.but(latest_start=order))
        self._seated = ()
        self._follow_seats()

    def start_lineup(self, lineup: Lineup) -> None:
        self.start(lineup.names, lineup.options(), lineup.numbers, lineup.looks)

    def _start_again(self, table: Table[Any], numbers: Sequence[int], **changes: Any) -> None:
        """With the turn where it had come to."""
        options = table.options.but(first=table.turn, **changes).model_dump(mode="json")
        options |= {
            name: numbers[0] for name in self.game.parts.rules.seat_options if options[name] not in numbers
        }
        seats = [table.seat(number) for number in numbers]
        self.start([seat.name for seat in seats], options, numbers, [seat.look for seat in seats])

    def rematch(self) -> None:
        """For those who were in play at the end, or before a tie-break."""
        if self.sample or not self.running:
            self.show_sample()
        elif not self.running.table.options.tie_break:
            self._start_again(self.running.table, self.running.table.in_play)
        elif (lineup := Lineup(self.game).following(self._household.services.env())).obstacle():
            self.set_up()
        else:
            self.start_lineup(lineup)

    def break_tie(self) -> None:
        assert self.running
        table = self.running.table
        self._start_again(
            table, [seat for seat in table.in_play if seat in table.winners], rounds=1, tie_break=True
        )

    def go_back(self) -> bool:
        """If nothing has been played in this match: to the one before it, or else to the set-up."""
        if self.sample or not self.running or self.running.match.move_count:
            return False
        if previous := self._previous:
            self._household.match_store.take_out(previous)
            self.play(previous)
        else:
            self.put_away()
        self._previous = None
        return True

    def show_sample(self) -> None:
        rules, services = self.game.parts.rules, self._household.services
        match = Match(rules, SAMPLE_SEATS, {})
        for line in self.game.sample:
            match.apply(rules.parse(line))
        self.end_sample()
        self.sample = self._run(
            match, None, replace(services, documents=MemoryDocumentStore(services.documents))
        )

    def end_sample(self) -> None:
        if self.sample:
            self.sample.runner.close()
        self.sample = None

    def _follow_seats(self) -> None:
        """A misspelt name that has been put right is not kept as a player."""
        if self.running is None or (table := self.running.table).options.tie_break:
            return
        if table.rounds and table.rounds != self._rounds:  # so a set-up that is given up reserves nothing
            players = self._household.documents.load(Players)
            self._household.documents.save(players.having_played(table.chairs, evening_of(datetime.now())))
        self._rounds = table.rounds
        if (present := _present(table)) == self._seated:
            return
        if _headcount(present) < _headcount(self._seated):
            self._newcomers.clear()  # someone has left, and may come back
        self._seated, documents = present, self._household.documents
        players = documents.load(Players)
        at_table = {name for seat in self.running.table.chairs for name in members(seat.name)}
        self._newcomers |= at_table - set(players.known)
        known = tuple(name for name in players.known if name not in self._newcomers - at_table)
        documents.save(players.but(known=known, last_game=self.game.id).seated(present))

"""One game's place in the app: its open match, and the set-up or sample that may lie over it."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

from partytable.core.chairs import Chair, Seating
from partytable.core.documents import MemoryDocumentStore
from partytable.core.drafts import DraftLog
from partytable.core.habits import Habits
from partytable.core.journal import Journal, NoJournal
from partytable.core.match import Match, Step
from partytable.core.moves import MAX_SEATS
from partytable.core.people import Person
from partytable.core.players import Players, evening_of
from partytable.core.table import MIN_SEATS, Table
from partytable.house.household import Household
from partytable.house.runner import Runner
from partytable.house.services import Services
from partytable.play.commands import Opened
from partytable.play.game import Game
from partytable.play.navigation import Destination
from partytable.store.dating import start_of
from partytable.store.matches import OpenMatch

if TYPE_CHECKING:
    from partytable.setup.lineup import Lineup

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

    @cached_property
    def begun_on(self) -> date:
        assert self.stored
        started = start_of(self.stored.record.header.started, self.stored.file.path.name, time.time())
        return evening_of(started.replace(tzinfo=None))

    @property
    def told(self) -> Step[Any] | None:
        """The latest move that the room may know of."""
        played, state = self.match.last_play, self.runner.session.state
        is_secret = self.game.parts.flow.current(state).moment(state) == "suspense"
        return played.previous if played and is_secret else self.match.last


class OpenGame:
    def __init__(self, game: Game, household: Household, go: Callable[[Destination], None]) -> None:
        self.game = game
        self.running: RunningMatch | None = None
        self.setup: Runner | None = None
        self.sample: RunningMatch | None = None
        self._household, self._go = household, go
        self._previous: OpenMatch | None = None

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

    def _lineup(self) -> "Lineup":
        from partytable.setup.lineup import Lineup  # not before the first paint

        return Lineup(self.game).following(self._household.services.env())

    def set_up(self) -> Runner:
        self.end_sample()
        if self.setup is None:
            from partytable.setup.flow import SetupFlow

            self.setup = Runner.of(SetupFlow(), self._lineup(), self._household.services)
            self.setup.went.connect(self._go)
            self.setup.send(Opened())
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

    def start(self, seating: Seating, options: dict[str, Any]) -> None:
        documents, now = self._household.documents, int(time.time())
        habits, players, evening = documents.load(Habits), documents.load(Players), evening_of(datetime.now())
        seating, order = players.dressed(seating, evening), habits.order_at(now)
        numbers = tuple(chair.number for chair in seating.chairs)
        header = {
            "numbers": numbers if numbers != tuple(range(1, len(numbers) + 1)) else None,
            "looks": tuple(chair.look for chair in seating.chairs),
            "people": seating.groups,
            "order": order if order != now else None,
        }
        names = [chair.name for chair in seating.chairs]
        self.play(self._household.match_store.create(self.game.id, names, options, **header))
        documents.save(habits.but(latest_start=order))
        if not options.get("tie_break"):
            documents.save(players.gathering(seating, evening).playing(seating, self.game.id, evening))

    def start_lineup(self, lineup: "Lineup") -> None:
        self.start(lineup.seating, lineup.options())

    def _start_again(self, table: Table[Any], seating: Seating, **changes: Any) -> None:
        """With the turn where it had come to."""
        players = self._household.documents.load(Players)
        seating = players.dressed(seating, evening_of(datetime.now()))
        numbers = [chair.number for chair in seating.chairs]
        options = table.options.but(first=table.turn, **changes).model_dump(mode="json")
        options |= {
            name: numbers[0] for name in self.game.parts.rules.seat_options if options[name] not in numbers
        }
        self.start(seating, options)

    def rematch(self) -> None:
        """For the company, as it is by now, or as it was before a tie-break."""
        if self.sample or not self.running:
            self.show_sample()
            return
        table, env = self.running.table, self._household.services.env()
        players, lineup = env.documents.load(Players), self._lineup()
        again = players.again(players.at(table).present, env.evening)
        room = MAX_SEATS - (len(table.seats) - len(table.chairs))  # less the game's own seats
        if table.options.tie_break and not lineup.obstacle():
            self.start_lineup(lineup)
        elif not table.options.tie_break and MIN_SEATS <= len(again.chairs) <= room:
            self._start_again(table, again)
        else:
            self.set_up()

    def break_tie(self) -> None:
        assert self.running
        table = self.running.table
        chairs = self._household.documents.load(Players).at(table).present.chairs
        tied = Seating.of(chair for chair in chairs if chair.number in table.winners)
        self._start_again(table, tied, rounds=1, tie_break=True)

    def decide_cup(self, sides: Iterable[tuple[Person, ...]]) -> None:
        """By the household's rules. Like a tie-break, it leaves the company as it is."""
        env = self._household.services.env()
        lineup = self._lineup()
        lineup = lineup.but(seating=lineup.players.dressed(Seating.of(map(Chair, sides)), env.evening))
        seats = dict.fromkeys(self.game.parts.rules.seat_options, lineup.chairs[0].number)
        self.start(lineup.seating, lineup.options() | seats | {"rounds": 1, "tie_break": True})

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

"""One game's place in the app: its open match, and the set-up or sample that may lie over it."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from partytable.app.household import Household
from partytable.app.setup.controller import Setup
from partytable.core.documents import MemoryDocumentStore
from partytable.core.journal import NoJournal
from partytable.core.match import Match
from partytable.core.table import members
from partytable.play.controller import Controller
from partytable.play.game import Game
from partytable.store.matches import OpenMatch
from partytable.store.players import Players

if TYPE_CHECKING:
    from partytable.play.session import Session

SAMPLE_SEATS = ("Åsa", "Bo", "Cai", "Dina", "Emil")


def _headcount(seats: tuple[str, ...]) -> int:
    return sum(len(members(seat)) for seat in seats)


class OpenGame:
    def __init__(self, game: Game, household: Household) -> None:
        self.game = game
        self.session: Session[Any, Any] | None = None
        self.opened: OpenMatch | None = None
        self.setup: Setup | None = None
        self.sample: Session[Any, Any] | None = None
        self._household = household
        self._previous: OpenMatch | None = None
        self._seated: tuple[str, ...] = ()
        self._newcomers: set[str] = set()  # whom the household knows from this match alone

    @property
    def controller(self) -> Controller:
        return self.sample or self.setup or self.session or self.set_up()

    @property
    def shown_session(self) -> "Session[Any, Any] | None":
        return self.sample or (None if self.setup else self.session)

    def set_up(self) -> Setup:
        self.sample = None
        self.setup = self.setup or Setup(self.game, self._household.services)
        return self.setup

    def play(self, opened: OpenMatch) -> None:
        """The match that was open is put away, and one undo in the new one brings it back."""
        self._previous = (
            self.opened if self.opened and self.opened.record.match.move_count else self._previous
        )
        self.put_away()
        self.opened, self.setup, self.sample = opened, None, None
        record = opened.record
        self.session = self.game.session_type()(
            self.game, record.match, opened.file, self._household.services
        )
        self.session.resume(record.draft or {})
        self._seated, self._newcomers = self._present(), set()
        self.session.changed.connect(self._follow_seats)

    def put_away(self) -> None:
        if self.session and self.opened:
            self.session.close()
            self.opened.record.draft = self.session.draft_line()
            self._household.match_store.put_away(self.opened)
        self.session = self.opened = None

    def start(self, names: list[str], options: dict[str, Any]) -> None:
        self.play(self._household.match_store.create(self.game.id, names, options))
        self._remember_seats()

    def rematch(self) -> None:
        """Those who were in play at the end, numbered afresh, with the turn where it had come to."""
        assert self.session
        table = self.session.table
        numbers = {old: new for new, old in enumerate(table.in_play, 1)}
        options = table.options.but(first=table.turn).model_dump(mode="json")
        options |= {name: numbers.get(options[name], 1) for name in self.game.rules.seat_options}
        self.start([table.seat(number).name for number in table.in_play], options)

    def go_back(self) -> bool:
        """To the match before this one, if nothing has been played in this one."""
        previous = self._previous
        if self.sample or not previous or not self.session or self.session.match.move_count:
            return False
        self._household.match_store.take_out(previous)
        self.play(previous)
        self._previous = None
        return True

    def show_sample(self) -> None:
        game, services = self.game, self._household.services
        match = Match(game.rules, SAMPLE_SEATS, {})
        for line in game.sample:
            match.apply(game.rules.parse(line))
        forgetful = replace(services, documents=MemoryDocumentStore(services.documents))
        self.sample = game.session_type()(game, match, NoJournal(), forgetful)
        self.sample.make_sample()

    def _present(self) -> tuple[str, ...]:
        assert self.session
        return tuple(seat.name for seat in self.session.table.chairs if not seat.out)

    def _follow_seats(self) -> None:
        if self.session and self._present() != self._seated:
            self._remember_seats()

    def _remember_seats(self) -> None:
        """A misspelt name that has been put right is not kept as a player."""
        assert self.session
        if _headcount(self._present()) < _headcount(self._seated):
            self._newcomers.clear()  # someone has left, and may come back
        self._seated = self._present()
        documents = self._household.documents
        players = documents.load(Players)
        at_table = {name for seat in self.session.table.chairs for name in members(seat.name)}
        self._newcomers |= at_table - set(players.known)
        known = tuple(name for name in players.known if name not in self._newcomers - at_table)
        documents.save(players.but(known=known).seated(self._seated))

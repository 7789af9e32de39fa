"""What a flow is given, and what it gives back."""

import math
from collections.abc import Mapping
from dataclasses import field
from datetime import date, datetime
from random import Random
from typing import Any, Generic, Self, TypeVar, cast

from partytable.core.documents import DocumentStore, MemoryDocumentStore
from partytable.core.habits import Pace
from partytable.core.hourglass import DEFAULT_SECONDS, Hourglass, SandState, SavedHourglass
from partytable.core.languages import Language
from partytable.core.match import Step, latest_play
from partytable.core.model import Value
from partytable.core.moves import Amend, Change, Move
from partytable.core.people import Person
from partytable.core.players import Players, evening_of
from partytable.core.preferences import Preferences
from partytable.core.table import OptionsT, Table
from partytable.play.album import Album
from partytable.play.commands import Sender, Text, Who
from partytable.play.effects import Effect, Job, T
from partytable.scene.invitation import Invitation
from partytable.scene.view import Call
from partytable.sound.messages import NO_BLANK
from partytable.wording.moves import seat_label, seat_name
from partytable.wording.teams import filled

DraftT = TypeVar("DraftT")


class Env(Value):
    """The world outside, at one command. What a flow saves in `documents` leaves as `Keep` effects."""

    documents: DocumentStore = field(default_factory=MemoryDocumentStore)
    now: float = 0
    time: datetime = field(default_factory=datetime.now, kw_only=True)  # by the clock on the wall
    rng: Random = field(default_factory=Random)
    language: Language = "en"  # the interface's, whoever sends or looks
    slept: bool = False  # the laptop has, since the last command
    has_tv: bool = False  # on a screen of its own, so that the laptop can show something else
    phones: frozenset[int] = frozenset()  # the seats that have one
    album: Album = field(default_factory=Album)
    sender: Sender | None = None  # of the command, if that is a phone
    invitation: Invitation | None = None  # while phones are on
    is_speaking: bool = False
    sounding_blank: int = NO_BLANK
    results: Mapping[type, tuple[object, object]] = field(default_factory=dict)
    table: Table[Any] | None = None  # of the match that is asking

    @property
    def children(self) -> list[Person]:
        return self.documents.load(Players).children(self.table)

    @property
    def preferences(self) -> Preferences:
        """As they hold now: the family filter is on while a child plays. Change them with `prefer`."""
        stored = self.documents.load(Preferences)
        return stored.but(family_filter=True) if self.children else stored

    def prefer(self, **changes: Any) -> None:
        self.documents.save(self.documents.load(Preferences).but(**changes))

    def childrens_seats(self, table: Table[Any]) -> tuple[int, ...]:
        return self.documents.load(Players).childrens_seats(table)

    @property
    def evening(self) -> date:
        return evening_of(self.time)

    def remember(self, game: str, options: Mapping[str, Any]) -> None:
        """For that game's next match."""
        rules = self.preferences.house_rules
        if options:
            remembered = {**rules, game: {**rules.get(game, {}), **options}}
            self.prefer(house_rules=remembered)

    def result(self, job: Job[T]) -> T | None:
        """`None` until it is done."""
        done, result = self.results.get(type(job), (None, None))
        return cast(T, result) if done == job else None


class Glimpse(Value):
    """A photo that has just been kept is on the TV for a moment."""

    photo: str
    until: float


class State(Value, Generic[DraftT]):
    draft: DraftT  # the flow's own part
    mode: Any = None  # the host's open `Mode`
    typed: Text | None = None  # what the laptop's field would send
    started: Hourglass | None = None
    seconds: int = DEFAULT_SECONDS  # in the next hourglass
    due: float | None = None  # when the flow wants `Due`
    now: float = 0  # at the latest command
    glimpse: Glimpse | None = None

    @property
    def hourglass(self) -> Hourglass:
        return self.started or Hourglass(self.seconds)

    @property
    def sand(self) -> SandState:
        return self.hourglass.state(self.now)

    @property
    def sand_runs(self) -> bool:
        return self.sand in ("countdown", "running")

    @property
    def count(self) -> int:
        """Of the 3-2-1."""
        return math.ceil(self.hourglass.lead(self.now) - 1e-6)

    @property
    def saved_hourglass(self) -> SavedHourglass | None:
        return SavedHourglass.of(self.started, self.now) if self.started else None

    def paused(self) -> Self:
        return self.but(started=self.started and self.started.paused(self.now))

    def run_out(self) -> Self:
        return self.but(started=Hourglass(self.hourglass.seconds, 0))

    def with_hourglass(self, saved: SavedHourglass | None) -> Self:
        return self.but(started=saved and saved.paused())

    def edited(self, **changes: Any) -> Self:
        """With some of the draft's fields changed."""
        return self.but(draft=cast(Value, self.draft).but(**changes))

    def then(self, *effects: Effect, move: Move | None = None) -> "Outcome[Self]":
        return Outcome(self, effects, move)


class Peek(Value):
    """A look at a secret on the shared screens."""

    private: bool  # the laptop has been passed to the one who may look
    count: int  # of the 3-2-1
    next_count: float  # when
    held: bool = True  # if not, the key has only just come up


class MatchState(State[DraftT], Generic[OptionsT, DraftT]):
    table: Table[OptionsT] = field(kw_only=True)
    last: Step[OptionsT] | None = None  # what an undo would take back
    undone: Step[OptionsT] | None = None  # what a redo would restore
    moves: int = 0
    ends_in_undo: bool = False
    untouched: bool = False  # the draft is as the latest move or undo left it
    corrected_at: DraftT | None = None  # the draft, as it was when a score was last corrected
    is_sample: bool = False
    was_shown: bool = False  # since it was opened
    peek: Peek | None = None
    played_at: float | None = None  # when the latest round was scored
    pace: Pace = field(default_factory=Pace)  # of the rounds that have been timed

    @property
    def last_play(self) -> Step[OptionsT] | None:
        return latest_play(self.last)

    @property
    def is_fresh(self) -> bool:
        """The latest move has only just been made, so it is still news."""
        return self.untouched and not self.ends_in_undo

    def name(self, seat: int) -> str:
        return seat_name(self.table, seat)

    def label(self, seat: int) -> str:
        return seat_label(self.table, seat)

    def call(self, text: str, seat: int, **more: str) -> Call:
        """`text` has that seat's `{name}`."""
        return Call(filled(text, name=self.name(seat), **more), self.name(seat), seat)

    def amending(self, played: Move) -> Amend:
        """Corrects the latest round."""
        assert self.last_play
        return Amend(changes=(Change(number=self.last_play.number, to=played.line()),))


AnyMatch = MatchState[Any, Any]
StateT = TypeVar("StateT", bound=State[Any])


class Outcome(Value, Generic[StateT]):
    state: StateT
    effects: tuple[Effect, ...] = ()
    move: Move | None = None
    replaces_last: bool = False  # with a move that scores the same: quietly, and so that one undo takes it

    def after(self, *effects: Effect) -> Self:
        return self.but(effects=(*effects, *self.effects))

    def plus(self, *effects: Effect) -> Self:
        return self.but(effects=(*self.effects, *effects))


class Moved(Value, Generic[OptionsT, DraftT]):
    """A move, an undo or a redo that has been made."""

    step: Step[OptionsT]
    is_undo: bool
    is_redo: bool
    by: Who
    # What was on the table when play last stood where it now stands
    draft: DraftT
    hourglass: SavedHourglass | None
    untouched: bool

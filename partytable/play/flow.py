"""A screen's logic. A flow has no state of its own, and changes nothing."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Generic

from partytable.core.chairs import Seating
from partytable.core.hourglass import DEFAULT_SECONDS
from partytable.core.model import Value
from partytable.core.refusal import Refusal
from partytable.play.ask import Ask
from partytable.play.commands import Command, Who
from partytable.play.effects import Job, Notice
from partytable.play.offers import Offer
from partytable.play.state import Env, Moved, Outcome, StateT
from partytable.scene.view import View
from partytable.wording.moves import Line, refusal_sentence


class Flow(ABC, Generic[StateT]):
    """What a session runs."""

    takes_any_phone: ClassVar[bool] = False  # it has no seats, so each phone's number stands for one

    @abstractmethod
    def ask(self, state: StateT, who: Who, env: Env) -> Ask:
        """A seat, or the host on the laptop or a remote."""

    def ask_person(self, state: StateT, person: str, env: Env) -> Ask | None:
        """For a phone whose owner has no seat here. With `None`, it waits for the next match."""
        return None

    @abstractmethod
    def view(self, state: StateT, who: Who, env: Env) -> View: ...

    def handle(self, state: StateT, who: Who, command: Command, env: Env) -> Outcome[StateT] | None:
        """`None` leaves the command to the session."""
        return None

    def question(self, state: StateT) -> str:
        """It changes when commands that are on their way should no longer count, and tells no secret."""
        return ""

    def needs(self, state: StateT, env: Env) -> Iterable[Job[Any]]:
        """The slow work that this state waits for. So a restart takes it up again."""
        return ()

    def tidying(self, state: StateT, before: StateT, env: Env) -> Iterable[Job[Any]]:
        """What a command has left to clear away."""
        return ()

    def notices(self) -> dict[str, Line]:
        """By code. Their fields are the notice's details, and `{todo}` from the line that they cover."""
        return {}

    def help_topic(self, state: StateT) -> str:
        """The part of the rules that applies now."""
        return "setup"

    def seconds(self, state: StateT, env: Env) -> int:
        """In its hourglass."""
        return DEFAULT_SECONDS

    def follow(self, state: StateT, moved: Moved[Any, Any], env: Env) -> Outcome[StateT]:
        return state.then()

    def settled(self, state: StateT, before: StateT) -> StateT:
        """After every command."""
        return state

    def worded(self, state: StateT, notice: Notice) -> Line:
        """For a code that `notices` does not have."""
        return Line(refusal_sentence(Refusal(notice.code, **notice.details)))

    def seating(self, state: StateT, env: Env) -> Seating | None:
        """If it has chairs, and so takes a `Rearrange`."""
        return None

    def is_of_tonight(self, state: StateT, env: Env) -> bool:
        """Otherwise it is beyond a remote's reach."""
        return True

    def check(self, outcome: Outcome[StateT], env: Env) -> None:
        """Its move is about to be made. Raises `Refusal`."""


class Mode(Value):
    """A menu or a question that has the host's controls until it is answered or left. It is not saved."""

    OUTLASTS_THE_ROUND: ClassVar[bool] = False

    def ask(self, state: Any, env: Env) -> Ask | None:
        """`None` closes it. The session adds the way back."""
        raise NotImplementedError

    def handle(self, state: Any, command: Command, env: Env) -> Outcome[Any] | None:
        """Before the flow does."""
        return None

    def view(self, state: Any, who: Who, env: Env, beneath: View) -> View:
        return beneath

    def stays_after(self, offer: Offer) -> bool:
        """A field stays open until its flow has taken the text."""
        return offer.field is not None


class Open(Command):
    """`None` only closes."""

    mode: Mode | None

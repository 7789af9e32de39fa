"""A game's round is one of its steps at a time. The current step is the draft, saved as it changes."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, Generic, Literal

from pydantic import Field, SerializerFunctionWrapHandler, TypeAdapter, model_serializer

from partytable.core.drafts import Json
from partytable.core.match import Step
from partytable.core.model import Frozen
from partytable.core.moves import Play
from partytable.core.table import OptionsT
from partytable.i18n import translate
from partytable.play.ask import Ask
from partytable.play.commands import Command, Text, Who
from partytable.play.effects import Job
from partytable.play.offers import Offer
from partytable.play.secrets import Secret
from partytable.play.state import AnyMatch, DraftT, Env, MatchState, Moved, Outcome
from partytable.scene.view import View
from partytable.wording.moves import Line

Moment = Literal[
    "between",  # rounds: there is time for a newcomer, a joke or a correction
    "under way",
    "result",  # the latest round is on show, and the victory waits for it
    "suspense",  # it is scored but still being revealed, so nothing else may tell
]


class RoundStep(Frozen):
    """One moment of a round. A subclass names itself in the record by `step: Literal["name"] = "name"`."""

    step: str

    @model_serializer(mode="wrap")
    def _with_its_name(self, dump: SerializerFunctionWrapHandler) -> Json:
        return {"step": self.step, **dump(self)}

    def ask(self, state: AnyMatch, who: Who, env: Env) -> Ask:
        """A seat that is in play, or the host, who may do for any seat what its phone could."""
        raise NotImplementedError

    def handle(self, state: AnyMatch, who: Who, command: Command, env: Env) -> Outcome[AnyMatch] | None:
        """A command that `ask` has offered, or one of the app's. `None` leaves it to the match."""
        return None

    def view(self, state: AnyMatch, who: Who, env: Env, plain: View) -> View:
        """What the room may see. `plain` has the seats, and a line about the latest move."""
        raise NotImplementedError

    def then(self, state: AnyMatch) -> Outcome[AnyMatch]:
        """The round goes on with this step."""
        return state.but(draft=self).then()

    def moment(self, state: AnyMatch) -> Moment:
        return "under way"

    def secret(self, state: AnyMatch, env: Env) -> Secret | None:
        """The match shows it to its seat alone, and sends `Seen` when it has."""
        return None

    def lasts(self, state: AnyMatch) -> float | None:
        """Seconds until it gets `Due`. They start anew when it is shown again, and after each `Due`."""
        return None

    def fitted(self, state: AnyMatch, env: Env) -> "RoundStep":
        """After any move, and on opening: less what no longer fits the table."""
        return self

    def reopened(self, state: AnyMatch, by: Who) -> "RoundStep":
        """An undo has brought it back as it stood at its move: less the deed that made that move."""
        return self

    def needs(self, state: AnyMatch, env: Env) -> Iterable[Job[Any]]:
        """The slow work that it waits for. So a restart takes that up again."""
        return ()

    def shows_a_card(self) -> bool:
        """In a pause too, so that no guest's photo may cover it."""
        return False

    def help_topic(self, state: AnyMatch) -> str:
        return "round"


@cache
def _reader(steps: Any) -> TypeAdapter[Any]:
    tagged: Any = Annotated[steps, Field(discriminator="step")]
    return TypeAdapter(tagged)


def step_among(steps: Any, draft: Json) -> Any:
    return _reader(steps).validate_python(draft)


class GameFlow(ABC, Generic[OptionsT, DraftT]):
    """What holds in all of a game's steps. `MatchFlow` adds undo, the table's menu and the victory."""

    steps: Any  # their union

    @abstractmethod
    def opening(self, state: AnyMatch) -> DraftT:
        """The step that follows the latest move. It needs no line in the record, so it draws nothing."""

    @abstractmethod
    def headings(self, state: MatchState[OptionsT, DraftT]) -> tuple[str, str]:
        """After the title, and in the corner."""

    def upgraded(self, draft: Json, state: AnyMatch) -> Json:
        """A draft that an earlier release may have stored, in today's shape."""
        return draft

    def read(self, draft: Json, state: AnyMatch) -> DraftT:
        """Raises `ValidationError`."""
        if not draft:
            return self.opening(state)
        step: DraftT = step_among(self.steps, self.upgraded(draft, state))
        return step

    def current(self, state: AnyMatch) -> RoundStep:
        assert isinstance(state.draft, RoundStep)
        return state.draft

    def handle(self, state: AnyMatch, who: Who, command: Command, env: Env) -> Outcome[AnyMatch] | None:
        """A game whose steps should not know each other leads from one to the next here."""
        return self.current(state).handle(state, who, command, env)

    def fitted(self, state: AnyMatch, env: Env) -> Any:
        return self.current(state).fitted(state, env)

    def follow(
        self, state: MatchState[OptionsT, DraftT], moved: Moved[OptionsT, DraftT], env: Env
    ) -> Outcome[MatchState[OptionsT, DraftT]]:
        """After a move that ends a round, or its undo or redo: what was on the table then is back."""
        state = state.but(draft=moved.draft).with_hourglass(moved.hourglass)
        if moved.is_undo and isinstance(moved.step.move, Play):
            return self.current(state).reopened(state, moved.by).then(state)
        return state.then()

    def notices(self) -> dict[str, Line]:
        """By code. Their fields are the notice's details, and `{todo}` from the line that they cover."""
        return {}

    def score(self, state: MatchState[OptionsT, DraftT], seat: int) -> str:
        """On the seat's phone. Empty at a table that keeps its own, and then the TV has none either."""
        return translate("Pad", "%n point(s)", "", state.table.seat(seat).score)

    def reporters(self, step: Step[OptionsT]) -> tuple[int, ...]:
        """The seats whose phones may have entered that round, and so may take a slip back."""
        return (step.before.turn,)

    def star(self, step: Step[OptionsT]) -> int | None:
        """Whom a joke in that round most likely came from."""
        return None

    def photos(self, state: MatchState[OptionsT, DraftT]) -> frozenset[str]:
        """All that its step and its moves name. One that is no longer among them is deleted."""
        return frozenset()

    def shows_typed(self, state: MatchState[OptionsT, DraftT], typed: Text, env: Env) -> bool:
        """Whether it is a card or an answer, which the step's view has, and so no quote."""
        return False

    def victory_offers(self, state: MatchState[OptionsT, DraftT], who: Who, env: Env) -> list[Offer]:
        return []

"""A screen's logic. A flow has no state of its own, and changes nothing."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, NamedTuple

from partytable.core.chairs import Seating
from partytable.core.hourglass import DEFAULT_SECONDS
from partytable.core.match import Step
from partytable.core.model import Frozen
from partytable.core.refusal import Refusal
from partytable.core.table import OptionsT
from partytable.i18n import translate
from partytable.play.commands import Command, Mode, Who
from partytable.play.effects import Job, Notice
from partytable.play.offers import Offer, Prompt
from partytable.play.pad import Pad, watching
from partytable.play.state import DraftT, Env, MatchState, Moved, Outcome, StateT
from partytable.scene.victory import Victory
from partytable.scene.view import View
from partytable.wording.moves import Line, refusal_sentence, score_changes, seat_name


class Logic(ABC, Generic[StateT]):
    """What a whole screen and a game's round have in common."""

    @abstractmethod
    def offers(self, state: StateT, env: Env) -> list[Offer]:
        """The host's, while no prompt is open. Of two with the same key, the first has it."""

    def pad(self, state: StateT, seat: int, env: Env) -> Pad:
        return watching().but(is_between_games=True)

    def prompt(self, state: StateT, mode: Mode, env: Env) -> Prompt | None:
        """`None` closes the mode."""
        return None

    def question(self, state: StateT) -> str:
        """It changes when commands that are on their way should no longer count, and tells no secret."""
        return ""

    def handle(self, state: StateT, command: Command, env: Env) -> Outcome[StateT] | None:
        """`None` leaves the command to the session."""
        return None

    def needs(self, state: StateT, env: Env) -> Iterable[Job[Any]]:
        """The slow work that this state waits for. So a restart takes it up again."""
        return ()

    def notices(self) -> dict[str, Line]:
        """By code. Their fields are the notice's details, and `{todo}` from the line that they cover."""
        return {}

    def help_topic(self, state: StateT) -> str:
        """The part of the rules that applies now."""
        return "setup"


class Flow(Logic[StateT]):
    """What a session runs."""

    @abstractmethod
    def view(self, state: StateT, who: Who, env: Env) -> View: ...

    def seconds(self, state: StateT, env: Env) -> int:
        """In its hourglass."""
        return DEFAULT_SECONDS

    def follow(self, state: StateT, moved: Moved[Any, Any], env: Env) -> Outcome[StateT]:
        return state.then()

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


class Drama(NamedTuple):
    """A round's big moment."""

    seat: int
    text: str
    art: str = ""
    calls: tuple[str, ...] = ()  # wordings with `{name}`, if it is worth a call too
    is_bad_news: bool = False  # so that seat gets no cheer beside it


class GameFlow(Logic[MatchState[OptionsT, DraftT]], Generic[OptionsT, DraftT]):
    """A game's round. `MatchFlow` adds what every match has: undo, the table's menu and the victory."""

    draft_model: type[Frozen]

    @abstractmethod
    def view(self, state: MatchState[OptionsT, DraftT], who: Who, env: Env, plain: View) -> View:
        """`plain` has the seats, and a line about the latest move."""

    @abstractmethod
    def headings(self, state: MatchState[OptionsT, DraftT]) -> tuple[str, str]:
        """After the title, and in the corner."""

    @abstractmethod
    def follow(
        self, state: MatchState[OptionsT, DraftT], moved: Moved[OptionsT, DraftT], env: Env
    ) -> Outcome[MatchState[OptionsT, DraftT]]:
        """After a move that ends a round, or its undo or redo: sets the draft and the hourglass."""

    def refitted(self, state: MatchState[OptionsT, DraftT], env: Env) -> DraftT:
        """After any move, and on opening: the draft less what no longer fits the table."""
        return state.draft

    def score(self, state: MatchState[OptionsT, DraftT], seat: int) -> str:
        """On the seat's pad."""
        return translate("Pad", "%n point(s)", "", state.table.seat(seat).score)

    def corrections(self, state: MatchState[OptionsT, DraftT], seat: int) -> list[Offer]:
        """Of a seat's own part in the latest round, also once the match is over."""
        return []

    def is_between_rounds(self, state: MatchState[OptionsT, DraftT]) -> bool:
        """So there is time for a joke, or to change the last round."""
        return True

    def takes_newcomers(self, state: MatchState[OptionsT, DraftT]) -> bool:
        """One who sat down now would neither be waited for in vain, nor spoil a reveal."""
        return self.is_between_rounds(state) and not (state.sand_runs or state.due)

    def last_round_offers(self, state: MatchState[OptionsT, DraftT]) -> list[Offer]:
        """Beside the editor's rows."""
        return []

    def drama(self, step: Step[OptionsT]) -> Drama | None:
        gainers = [seat for seat, change in score_changes(step.before, step.after).items() if change > 0]
        return Drama(gainers[0], seat_name(step.after, gainers[0]) + "!") if len(gainers) == 1 else None

    def star(self, step: Step[OptionsT]) -> int | None:
        """Whom a joke in that round most likely came from."""
        return None

    def match_point(self) -> tuple[str, ...]:
        return (
            translate("Calls", "Match point, {name}!"),
            translate("Calls", "Match point for {name}!"),
            translate("Calls", "Match point! {name} needs one more."),
        )

    def keeps_suspense(self, state: MatchState[OptionsT, DraftT]) -> bool:
        """The latest round is scored, but the game is still revealing it, so nothing else may tell."""
        return False

    def shows_victory(self, state: MatchState[OptionsT, DraftT]) -> bool:
        return state.table.phase == "over"

    def victory(self, state: MatchState[OptionsT, DraftT], plain: Victory) -> Victory:
        return plain

    def victory_offers(self, state: MatchState[OptionsT, DraftT], env: Env) -> list[Offer]:
        return []

"""What every step of a turn has: its kind of square, and what the flow carries from step to step."""

from dataclasses import replace
from typing import Self

from pydantic import Field

from partytable.core.drafts import Json
from partytable.core.habits import Habits
from partytable.core.hourglass import SavedHourglass
from partytable.core.languages import Language
from partytable.core.model import Frozen
from partytable.core.moves import Play
from partytable.games.varsta_spraket.moves import SpraketOptions
from partytable.games.varsta_spraket.rules import RULES, police_and_deputies
from partytable.games.varsta_spraket.wording import square_rule
from partytable.i18n import translate
from partytable.play.commands import Command, StepBack, Who
from partytable.play.offers import Offer, back
from partytable.play.state import Env, MatchState, Outcome
from partytable.play.steps import RoundStep
from partytable.scene.view import Call, Stage, View
from partytable.wording.moves import Line
from partytable.words.bag import Bag
from partytable.words.round.context import Terms


class Aside(Frozen):
    """A step that has been left, so that coming back draws no other card and gains no time."""

    step: Json
    glass: SavedHourglass | None = None


class Kept(Frozen):
    # These outlast the turn. One for each language, so that a change of letters can be taken back.
    bags: dict[Language, Bag] = Field(default_factory=dict)
    aside: dict[str, Aside] = Field(default_factory=dict)  # by kind
    caller: int | None = None  # of this square, at a table that keeps its own turns


class Square(RoundStep):
    """It is left by `StepBack`, unless it has a use of its own for that."""

    kept: Kept = Field(default_factory=Kept)  # the flow's to fill in

    @property
    def kind(self) -> str:
        """The name of its move."""
        return self.step

    def landed(self, state: "State", env: Env) -> "Outcome[State]":
        """For the first time in this turn."""
        return self.then(state)

    def recalled(self, move: Play) -> Self:
        """As it stood at a move that is undone, where the record has only the move."""
        return self

    def help_topic(self, state: "State") -> str:
        return self.kind


State = MatchState[SpraketOptions, Square]


def actor(state: State) -> int:
    """Whose square it is."""
    caller = state.draft.kept.caller
    return caller if caller and caller in state.table.in_play else state.table.turn


def opponents(state: State) -> tuple[int, ...]:
    return state.table.after(actor(state))


def letters(state: State, env: Env) -> Language:
    """Of the tiles and the cards. A record that names none keeps the language of its racks."""
    return state.table.options.letters or next(iter(state.draft.kept.bags), env.language)


def terms_led_by(leaders: tuple[int, ...], state: State, env: Env) -> Terms:
    """The first of the `leaders` with a phone runs the round."""
    return Terms(
        letters(state, env),
        {seat: state.name(seat) for seat in state.table.in_play},
        police_and_deputies(state.table),
        next((seat for seat in leaders if seat in env.phones), None),
    )


def about(state: State, text: str, seat: int | None = None, **more: str) -> Call:
    """The seat whose square it is, unless another is given."""
    return state.call(text, seat or actor(state), **more)


def stand_in(state: State, env: Env) -> str:
    return "" if actor(state) in env.phones else state.name(actor(state))


def close_offer() -> Offer:
    return Offer(translate("Spraket", "Close the square"), StepBack(), "minor")


def ways_back(state: State, who: Who, undo: Command | None = None) -> list[Offer]:
    """With nothing in the square to undo, an undo leaves it."""
    if who.seat not in (None, actor(state)):  # whoever called the square up may have put their phone down
        return [close_offer()] * state.table.options.quiet
    undoing = [Offer(translate("Session", "Undo"), undo or StepBack(), "undo")] * bool(undo or who.is_host)
    return [*undoing, back(StepBack())]


def done_offer() -> Offer:
    """In place of a verdict, at a table that keeps its own tiles."""
    return Offer(translate("Prompt", "Done"), StepBack(), "confirm")


def _is_new(state: State, env: Env) -> bool:
    """This kind of square, in the household's first match."""
    if state.table.options.quiet or RULES.id in env.documents.load(Habits).paces:
        return False
    step = state.last
    while step and step.move.move != state.draft.kind:
        step = step.previous
    return step is None


def staged(state: State, env: Env, plain: View, stage: Stage, call: Call, line: str = "") -> View:
    """Under it stands a correction that has just been made, or the rule if the square is new."""
    rule = square_rule(state.draft.kind) if not line and _is_new(state, env) else ""
    is_corrected = state.is_fresh and state.last is not state.last_play
    told = plain.line if is_corrected else Line(rule, line)
    return replace(plain, stage=stage, headline=call, line=told, call=None, splash=None)

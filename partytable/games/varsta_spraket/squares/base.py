"""A square is a small flow that the turn's flow hands over to. It is made anew for each state."""

from collections.abc import Iterable
from typing import ClassVar

from partytable.core.model import Value
from partytable.core.moves import Play
from partytable.games.varsta_spraket.draft import Draft, State
from partytable.games.varsta_spraket.rules import SpraketTable
from partytable.games.varsta_spraket.square_scene import Steps
from partytable.games.varsta_spraket.squares.secret_scene import Secret
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import translate
from partytable.play.bridge import Mode, Offer, Pad, Prompt, keyed, seat_buttons
from partytable.play.commands import Command, Make
from partytable.play.picks import Pick
from partytable.play.state import Env, Outcome
from partytable.scene.view import Stage
from partytable.wording.moves import Line
from partytable.wording.teams import filled


class Square(Value):
    kind: ClassVar[str]  # the name of its move

    state: State
    env: Env

    def shown(self) -> tuple[Stage, Line | None]:
        """What everybody may see. With no line, that of the latest move stays."""
        raise NotImplementedError

    def offers(self) -> list[Offer]:
        raise NotImplementedError

    def pad(self, seat: int) -> Pad:
        raise NotImplementedError

    def prompt(self, mode: Mode) -> Prompt | None:
        return None

    def handle(self, command: Command) -> Outcome[State] | None:
        if isinstance(command, Pick):
            return self.state.edited(picks=command.among(self.draft.picks)).then()
        return None

    def opened(self) -> State:
        return self.state

    def reopened(self, move: Play) -> State:
        """After an undo: the state at the move, as far as the record has it, less the verdict."""
        return self.state.edited(picks=())

    def step_back(self) -> Outcome[State] | None:
        if self.draft.picks:
            return self.state.edited(picks=self.draft.picks[:-1]).then()
        return self.state.edited(square=None).but(started=None).then()

    def move(self) -> Play | None:
        """What Enter would make of the seats named so far."""
        return None

    def secret(self) -> Secret | None:
        """What the seat whose turn it is may look at."""
        return None

    def shows_hourglass(self) -> bool:
        return False

    def seat_note(self, seat: int) -> str:
        return ""

    def seat_marks(self, seat: int) -> int:
        return 0

    def chosen(self) -> tuple[int, ...]:
        return self.draft.picks

    def parties(self) -> tuple[int, ...]:
        """Who cannot judge a dispute here."""
        return (self.table.turn,)

    @property
    def table(self) -> SpraketTable:
        return self.state.table

    @property
    def draft(self) -> Draft:
        return self.state.draft

    @property
    def actor(self) -> str:
        return self.state.name(self.table.turn)

    @property
    def opponents(self) -> tuple[int, ...]:
        return self.table.after(self.table.turn)

    def by_keys(self, hint: str) -> str:
        """Nothing, if the turn is run from a phone."""
        return "" if self.table.turn in self.env.phones else hint

    def steps(self, steps: Iterable[str], payout: str, guesses: Iterable[tuple[str, str]] = ()) -> Steps:
        """In a step, `{name}` has the turn and `{next}` sits to the left."""
        named = tuple(
            filled(step, name=self.actor, next=self.state.name(self.opponents[0])) for step in steps
        )
        return Steps(f"square-{self.kind}", square_name(self.kind), named, payout, tuple(guesses))

    def picking(self, seats: Iterable[int], deed: str = "") -> list[Offer]:
        picks = self.draft.picks
        return seat_buttons(self.state, lambda seat: Pick.toggling(picks, seat), seats, picks, deed)

    def verdict(self, nobody: str, *, is_named: bool) -> list[Offer]:
        move = self.move()
        assert move
        pay = Offer("Enter", translate("Squares", "Hand out letters"), Make(move))
        none = keyed(nobody, Make(move))
        return [pay, none.but(enabled=False)] if is_named else [none.not_by_enter(pay.label), none]

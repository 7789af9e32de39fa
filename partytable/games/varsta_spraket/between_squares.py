"""How a turn finds its square: on the board by the die, or by our spinner."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from partytable.games.varsta_spraket.board_scene import Board
from partytable.games.varsta_spraket.moves import Corner
from partytable.games.varsta_spraket.spinner_scene import Spinner
from partytable.games.varsta_spraket.squares.base import Square
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.sound.speaker import Cue
from partytable.wording.teams import filled

if TYPE_CHECKING:
    from partytable.games.varsta_spraket.session import SpraketSession

CORNER_KEY = "C"


@dataclass(frozen=True)
class _Turn:
    session: "SpraketSession"
    squares: list[Square]

    def _throw(self, **outcome: object) -> None:
        session = self.session
        session.services.speaker.cue(Cue.DIE)
        session.guard_key()
        session.edit(rolls=session.draft.rolls + 1, **outcome)

    def _openers(self) -> list[Action]:
        return [Action(s.key, square_name(s.kind), s.open, place="choice") for s in self.squares]

    def _listed(self) -> tuple[tuple[str, str, str], ...]:
        return tuple((square.kind, square.key, square_name(square.kind)) for square in self.squares)


class BoardTurn(_Turn):
    def _roll(self) -> None:
        self._throw(die=self.session.services.rng.randint(1, 6))

    def actions(self) -> list[Action]:
        return [
            Action("Space", translate("Spraket", "Roll the die"), self._roll),
            *self._openers(),
            Action(CORNER_KEY, square_name("corner"), partial(self.session.make, Corner()), place="choice"),
        ]

    def stage(self) -> Board:
        session, draft = self.session, self.session.draft
        title = translate("Spraket", "{name}, roll the die")
        if draft.die:
            title = translate("Spraket", "{name} moves %n step(s)", "", draft.die)
        squares = (*self._listed(), ("corner", CORNER_KEY, square_name("corner")))
        detail = translate("Spraket", "Which square did the piece land on?")
        return Board(
            filled(title, name=session.name(session.table.turn)), detail, squares, draft.die, draft.rolls
        )


class SpinnerTurn(_Turn):
    """It has no Corner: with no board to walk, an empty turn is only a wait."""

    @property
    def _spun(self) -> Square | None:
        return next((square for square in self.squares if square.kind == self.session.draft.spun), None)

    def _spin(self) -> None:
        self._throw(spun=self.session.services.rng.choice(self.squares).kind)

    def _open(self, square: Square) -> None:
        self.session.guard_key()  # or a double press would start the square's hourglass
        square.open()

    def actions(self) -> list[Action]:
        go_on = Action("Space", translate("Spinner", "Spin"), self._spin)
        if square := self._spun:
            go_on = Action("Space", translate("Spinner", "Play the square"), partial(self._open, square))
        return [go_on, *self._openers()]

    def stage(self) -> Spinner:
        session, square = self.session, self._spun
        title = translate("Spinner", "{name}, spin the wheel").format(name=session.name(session.table.turn))
        detail = translate("Spinner", "Our own spinner stands in for the board.")
        at = self.squares.index(square) if square else None
        return Spinner(title, detail, self._listed(), at, session.draft.rolls)

"""How a turn finds its square: on the board by the die, or by our spinner."""

from partytable.games.varsta_spraket.board_scene import Board
from partytable.games.varsta_spraket.draft import State
from partytable.games.varsta_spraket.moves import Corner
from partytable.games.varsta_spraket.spinner_scene import Spinner
from partytable.games.varsta_spraket.squares.base import Square
from partytable.games.varsta_spraket.squares.duel import DuelSquare
from partytable.games.varsta_spraket.squares.examen import ExamenSquare
from partytable.games.varsta_spraket.squares.imitation import DialectSquare, OccupationSquare
from partytable.games.varsta_spraket.squares.word_creator import WordCreatorSquare
from partytable.games.varsta_spraket.squares.word_stress import WordStressSquare
from partytable.games.varsta_spraket.wording import keyed_square, square_name
from partytable.i18n import translate
from partytable.play.bridge import Offer, Pad, asking, keyed, large, main, small, watching
from partytable.play.commands import Command, Make
from partytable.play.state import Outcome
from partytable.scene.view import Stage
from partytable.sound.messages import Cue
from partytable.wording.keys import split_key
from partytable.wording.moves import Line
from partytable.wording.teams import filled

SQUARES: dict[str, type[Square]] = {
    square.kind: square
    for square in (
        DialectSquare,
        OccupationSquare,
        DuelSquare,
        ExamenSquare,
        WordStressSquare,
        WordCreatorSquare,
    )
}


class Roll(Command):
    """Or spin."""


class LandOn(Command):
    kind: str


class BetweenSquares(Square):
    """The spinner has no Corner: with no board to walk, an empty turn is only a wait."""

    kind = "turn"

    def parties(self) -> tuple[int, ...]:
        return ()

    def step_back(self) -> None:
        return None

    def handle(self, command: Command) -> Outcome[State] | None:
        state, rng = self.state, self.env.rng
        match command:
            case Roll():
                if self.table.options.spinner:
                    state = state.edited(spun=rng.choice(list(SQUARES)))
                else:
                    state = state.edited(die=rng.randint(1, 6))
                return state.edited(rolls=self.draft.rolls + 1).then(Cue.DIE)
            case LandOn(kind):  # or a double press would start the square's hourglass
                square = SQUARES[kind](state.edited(square=kind, picks=(), guesses={}, answer=""), self.env)
                return square.opened().then()
        return None

    def offers(self) -> list[Offer]:
        squares = [keyed(keyed_square(kind), LandOn(kind), place="choice") for kind in SQUARES]
        if not self.table.options.spinner:
            corner = keyed(keyed_square("corner"), Make(Corner()), place="choice")
            return [Offer("Space", translate("Spraket", "Roll the die"), Roll()), *squares, corner]
        if self.draft.spun in SQUARES:
            return [
                Offer("Space", translate("Spinner", "Play the square"), LandOn(self.draft.spun)),
                *squares,
            ]
        return [Offer("Space", translate("Spinner", "Spin"), Roll()), *squares]

    def pad(self, seat: int) -> Pad:
        if seat != self.table.turn:
            return watching(filled(translate("Spraket", "{name} has the turn."), name=self.actor))
        roll, *squares = self.offers()
        kinds = [*SQUARES, "corner"]
        squares = [offer.but(art=f"square-{kind}") for offer, kind in zip(squares, kinds, strict=False)]
        if self.table.options.spinner:
            spun = square_name(self.draft.spun) if self.draft.spun in SQUARES else ""
            others = small(squares, translate("Spinner", "Another square"))
            return asking(translate("Spraket", "Your turn!"), [*large([roll]), *others], spun)
        steps = translate("Spraket", "Move %n step(s).", "", self.draft.die) if self.draft.die else ""
        title = translate("Spraket", "Your turn! Where did you land?")
        return asking(title, [*large(squares), main(roll)], steps)

    def shown(self) -> tuple[Stage, Line | None]:
        draft = self.draft
        squares = tuple((kind, *split_key(keyed_square(kind))) for kind in SQUARES)
        if self.table.options.spinner:
            title = translate("Spinner", "{name}, spin the wheel").format(name=self.actor)
            detail = translate("Spinner", "Our own spinner stands in for the board.")
            at = list(SQUARES).index(draft.spun) if draft.spun in SQUARES else None
            return Spinner(title, detail, squares, at, draft.rolls), None
        board = Board((*squares, ("corner", *split_key(keyed_square("corner")))), draft.die, draft.rolls)
        if not draft.die:
            return board, None
        moves = filled(translate("Spraket", "{name} moves %n step(s).", "", draft.die), name=self.actor)
        return board, Line(moves, translate("Spraket", "Which square did the piece land on?"))

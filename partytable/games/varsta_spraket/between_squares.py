"""Between squares: the last card's answer, and then the die or our spinner."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from partytable.core.moves import Count, Play
from partytable.games.varsta_spraket.board_scene import Board, paint_letter_won
from partytable.games.varsta_spraket.moves import SQUARES, Corner, Duel, Examen, WordCreator
from partytable.games.varsta_spraket.rules import referee
from partytable.games.varsta_spraket.spinner_scene import Spinner
from partytable.games.varsta_spraket.squares.base import Square, State, about, letters, stand_in
from partytable.games.varsta_spraket.wording import WORDING, keyed_square, square_name
from partytable.i18n import translate
from partytable.play.ask import Ask, Slip, asking
from partytable.play.commands import Command, Make, StepBack, Who
from partytable.play.effects import Job
from partytable.play.offers import Offer, keyed
from partytable.play.state import Env, Outcome
from partytable.play.steps import Moment
from partytable.scene.moments import Answer
from partytable.scene.view import Call, SeatView, Track, View
from partytable.sound.messages import Cue
from partytable.wording.moves import Line, score_changes, signed
from partytable.words.round.source import word_list_job

ANSWER_SECONDS = 6


class Roll(Command):
    """Or spin."""


class LandOn(Command):
    kind: str
    caller: int | None = None


def square_offers(state: State) -> list[Offer]:
    """The spinner has no Corner: with no board to walk, an empty turn is only a wait."""
    commands: dict[str, Command] = {kind: LandOn(kind) for kind in SQUARES}
    if not state.table.options.spinner:
        commands["corner"] = Make(Corner())
    return [
        keyed(keyed_square(kind), command, "option", spot=kind, art=f"square-{kind}")
        for kind, command in commands.items()
    ]


def _just_played(state: State) -> bool:
    return bool(state.last and isinstance(state.last.move, Play))


def _seats(state: State, plain: View) -> tuple[SeatView, ...]:
    """Each is told what it has just won, which is what the Police hands out."""
    last, police = state.last, referee(state.table)
    changes = score_changes(last.before, last.after) if last and _just_played(state) else {}
    notes = {police: translate("Spraket", "Police")} | {seat: signed(by) for seat, by in changes.items()}
    return tuple(replace(seat, note=notes.get(seat.number, "")) for seat in plain.seats)


def _line(state: State, plain: View) -> Line:
    """The room has just seen what happened on a square."""
    return Line(todo=plain.line.todo) if _just_played(state) else plain.line


class AwaitingSquare(Square):
    """No square is in play, so there is time to open the word list for the next."""

    def moment(self, state: State) -> Moment:
        return "between"

    def needs(self, state: State, env: Env) -> list[Job[Any]]:
        return [word_list_job(letters(state, env), env)]

    def help_topic(self, state: State) -> str:
        return "final" if state.table.phase == "over" else "turn"


class Between(AwaitingSquare):
    step: Literal["turn"] = "turn"
    die: Annotated[int, Field(ge=1, le=6)] | None = None
    spun: Annotated[str, Field(pattern=f"^({'|'.join(SQUARES)})$")] | None = None
    rolls: Count = 0

    def _onward(self, state: State) -> Offer:
        if self.spun:
            label = translate("Spinner", "Play {square}").format(square=square_name(self.spun))
            return Offer(label, LandOn(self.spun), "main")
        if state.table.options.spinner:
            return Offer(translate("Spinner", "Spin"), Roll(), "main")
        return Offer(translate("Spraket", "Roll the die"), Roll(), "main")

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        onward, squares = self._onward(state), square_offers(state)
        if who.seat is None:
            return Ask(offers=[onward, *squares], stand_in_for=stand_in(state, env))
        if who.seat != state.table.turn:
            title = about(state, translate("Spraket", "{name} has the turn.")).text
            return Ask(title, WORDING.summary(state.last) if state.last else "")
        if state.table.options.spinner:
            others = (one.but(role="choice", group=translate("Spinner", "Another square")) for one in squares)
            return asking(translate("Spraket", "Your turn!"), [onward, *others])
        steps = translate("Spraket", "Move %n step(s).", "", self.die) if self.die else ""
        return asking(translate("Spraket", "Your turn! Where did you land?"), [onward, *squares], steps)

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if not isinstance(command, Roll):
            return None
        if state.table.options.spinner:
            return self.but(spun=env.rng.choice(SQUARES), rolls=self.rolls + 1).then(state).plus(Cue.DIE)
        return self.but(die=env.rng.randint(1, 6), rolls=self.rolls + 1).then(state).plus(Cue.DIE)

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        table, squares = state.table, tuple((one.spot, one.label) for one in square_offers(state))
        tag = translate("Spraket", "To play")
        seats = tuple(replace(seat, tag=tag * (seat.number == table.turn)) for seat in _seats(state, plain))
        if table.options.spinner and self.spun:
            wheel = Spinner(squares, SQUARES.index(self.spun), self.rolls)
            return replace(plain, stage=wheel, seats=seats, line=Line(), call=None)
        call, line = plain.call, _line(state, plain)
        if self.die:
            call, line = about(state, translate("Spraket", "{name} moves %n step(s).", "", self.die)), Line()
        elif not (call and call.is_news):
            call = about(state, translate("Spraket", "Your turn, {name}!"))
        board = Board(squares, self.die, self.rolls, has_die=not table.options.spinner)
        track = Track(table.options.target, paint_letter_won, 1, "trophy", 164)
        return replace(plain, stage=board, seats=seats, line=line, call=call, track=track)


class Told(Square):
    """The room learns what was on one of our cards, whoever gave the verdict."""

    step: Literal["told"] = "told"
    question: str = ""
    answer: str
    winner: int | None = None
    is_duel: bool = False

    @property
    def kind(self) -> str:
        return "turn"

    def _call(self, state: State) -> Call:
        if self.winner in state.table.scores and self.is_duel:
            return about(state, translate("Spraket", "{name} wins the Duel!"), self.winner)
        if self.winner in state.table.scores:
            return about(state, translate("Spraket", "Well done, {name}!"), self.winner)
        if state.table.options.quiet and not self.question:  # nobody has said how it went
            return Call(translate("Cards", "The word"))
        return Call(translate("Spraket", "That was a tricky one!"))

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        onward = [Offer(translate("Hourglass", "Go on"), StepBack(), "main")]
        if who.seat is not None:
            offers = onward * (who.seat == state.table.turn or state.table.options.quiet)
            return Ask(self._call(state).text, offers=offers, slip=Slip(self.question, self.answer))
        squares = square_offers(state) * (state.table.phase == "playing" and not state.table.options.quiet)
        return Ask(offers=[*onward, *(offer.but(role="silent") for offer in squares)])

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        stage, line = Answer(self.answer, self.question), _line(state, plain) if state.is_fresh else Line()
        return replace(plain, stage=stage, headline=self._call(state), line=line, call=None)

    def moment(self, state: State) -> Moment:
        return "result"

    def lasts(self, state: State) -> float:
        return ANSWER_SECONDS


def told(move: object, seat: int) -> Told | None:
    """After that seat's move, if it had a card whose answer the room may have missed."""
    match move:
        case Examen(card=card) if card:
            entry = card.entries[0]
            return Told(question=entry.text, answer=entry.answer, winner=seat if move.correct else None)
        case Duel(card=card) if card and move.winner:
            word = card.entries[-1]
            return Told(question=word.text, answer=word.answer, winner=move.winner, is_duel=True)
        case WordCreator(card=card) if card:
            return Told(answer=card.entries[0].text, winner=move.guesser)
    return None

"""A turn of Värsta språket. It hands over to the square that was landed on, or to the final."""

from dataclasses import replace
from typing import Any

from partytable.core.match import Step
from partytable.core.moves import Play
from partytable.core.refusal import Refusal
from partytable.games.varsta_spraket.between_squares import SQUARES, BetweenSquares
from partytable.games.varsta_spraket.board_scene import Board, paint_letter_won
from partytable.games.varsta_spraket.draft import Draft, State, Words, letters
from partytable.games.varsta_spraket.moves import Final, SpraketOptions
from partytable.games.varsta_spraket.rules import RULES, referee
from partytable.games.varsta_spraket.squares import peek
from partytable.games.varsta_spraket.squares.base import Square
from partytable.games.varsta_spraket.squares.final import FinalSquare
from partytable.games.varsta_spraket.squares.words import WordSquare
from partytable.games.varsta_spraket.wording import square_name
from partytable.i18n import translate
from partytable.play.bridge import GameFlow, Mode, Offer, Pad, Prompt, back
from partytable.play.commands import Command, Concealed, Interrupted, StepBack, Who
from partytable.play.effects import Job
from partytable.play.state import Env, Moved, Outcome
from partytable.scene.victory import Victory
from partytable.scene.view import SeatView, Track, View
from partytable.word_round import flow as word_flow
from partytable.words.round.source import word_list_job
from partytable.wording.moves import Line, score_changes, sentences, signed
from partytable.words.bag import Bag


def _square_type(state: State) -> type[Square]:
    return (
        FinalSquare if state.table.phase == "final" else SQUARES.get(state.draft.square or "", BetweenSquares)
    )


def _square(state: State, env: Env) -> Square:
    return _square_type(state)(state, env)


def _pending(square: Square) -> dict[int, int]:
    """What Enter would pay."""
    table, move = square.table, square.move()
    try:
        return score_changes(table, table.paid(RULES.payout(table, move))) if move else {}
    except Refusal:
        return {}


def _seats(square: Square, plain: tuple[SeatView, ...]) -> tuple[SeatView, ...]:
    table, pending, chosen = square.table, _pending(square), square.chosen()
    police, target, playing = referee(table, square.parties()), table.options.target, table.phase == "playing"

    def shown(seat: SeatView) -> SeatView:
        number, score = seat.number, seat.score or 0
        note = translate("Spraket", "{count} to go").format(count=target - score) if playing else ""
        if number in pending:
            note = signed(pending[number])
        elif number == police:
            deputy = number != table.options.police
            note = translate("Spraket", "Deputy Police") if deputy else translate("Spraket", "Police")
        tag = translate("Spraket", "To play") if playing and number == table.turn else ""
        note = square.seat_note(number) or note
        marks = square.seat_marks(number)
        return replace(seat, note=note, tag=tag, chosen=number in chosen, marks=marks)

    return tuple(map(shown, plain))


def _racing(view: View, square: Square, *, has_rolled: bool) -> View:
    roll = "" if has_rolled else translate("Spraket", "{name}, roll the die.").format(name=square.actor)
    track = Track(square.table.options.target, paint_letter_won, 1, "trophy", 164)
    return replace(view, track=track, line=Line(view.line.why, sentences(view.line.todo, roll)))


def _undone(state: State, move: Play, env: Env) -> State:
    """The record may have only the move, or another square that an amendment has replaced."""
    if move.move in SQUARES and state.draft.square != move.move:
        state = state.but(
            draft=Draft(square=move.move, spun=move.move, words=Words(bags=state.draft.words.bags))
        )
        state = state.but(started=None)
    if (
        isinstance(move, Final)
        and move.racks
        and state.table.options.app_holds_bag
        and not state.draft.words.bags
    ):
        state = state.edited(words=state.draft.words.but(bags={letters(state, env): Bag(racks=move.racks)}))
    return _square(state, env).reopened(move) if move.move != "corner" else state


class SpraketFlow(GameFlow[SpraketOptions, Draft]):
    draft_model = Draft

    def offers(self, state: State, env: Env) -> list[Offer]:
        square = _square(state, env)
        return [*square.offers(), back(StepBack())] if square.kind in SQUARES else square.offers()

    def pad(self, state: State, seat: int, env: Env) -> Pad:
        square = _square(state, env)
        needs_a_hand = not (state.table.turn in env.phones or isinstance(square, WordSquare))
        return square.pad(seat).but(stand_in_for=square.actor if needs_a_hand else "")

    def score(self, state: State, seat: int) -> str:
        if state.table.phase == "over":  # when words count too
            return super().score(state, seat)
        return translate("Referee", "%n letter(s)", "", state.table.seat(seat).score)

    def prompt(self, state: State, mode: Mode, env: Env) -> Prompt | None:
        return _square(state, env).prompt(mode)

    def question(self, state: State) -> str:
        draft = state.draft
        return f"{draft.square} {draft.rolls} {draft.draws} {draft.explained} {draft.words.sheet.deals}"

    def handled(self, state: State, command: Command, env: Env) -> Outcome[State] | None:
        if isinstance(command, Concealed | Interrupted):
            return peek.end(state)
        square = _square(state, env)
        if isinstance(command, StepBack):
            return square.step_back()
        return peek.handle(state, command, env) or square.handle(command)

    def follow(self, state: State, moved: Moved[SpraketOptions, Draft], env: Env) -> Outcome[State]:
        move, words, saved = moved.step.move, state.draft.words, moved.draft
        left = FinalSquare(state, env).context.parked()
        state = state.but(draft=saved.but(words=saved.words.but(bags=words.bags or saved.words.bags)))
        state = state.with_hourglass(moved.hourglass)
        if isinstance(move, Play):
            return (_undone(state, move, env) if moved.is_undo else state).then()
        if moved.is_undo or moved.is_redo:
            return state.then()
        phases = moved.step.before.phase, state.table.phase
        if phases == ("playing", "final") and words.broken_off:
            final = FinalSquare(state, env)
            return final.joined(word_flow.taken_up(final.context.state, words.broken_off)).then()
        broken_off = left if phases == ("final", "playing") else words.broken_off
        return state.edited(words=state.draft.words.but(broken_off=broken_off)).then()

    def refitted(self, state: State, env: Env) -> Draft:
        table, draft, words = state.table, state.draft.but(peek=None), state.draft.words
        if draft.square not in SQUARES or table.phase != "playing":
            draft = draft.but(square=None)
        if not set(draft.picks) <= set(table.in_play):
            draft = draft.but(picks=())
        draft = draft.but(
            guesses={seat: name for seat, name in draft.guesses.items() if seat in table.in_play}
        )
        if table.options.app_holds_bag and table.phase != "over":  # when the scores count words too
            language = letters(state, env)
            bag = words.bags.get(language, Bag()).settled(language, env.rng, table.scores)
            draft = draft.but(words=words.but(bags={**words.bags, language: bag}))
        if isinstance(square := _square(state.but(draft=draft), env), WordSquare):
            return draft.but(words=draft.words.but(sheet=word_flow.refitted(square.context)))
        return draft

    def needs(self, state: State, env: Env) -> list[Job[Any]]:
        if isinstance(square := _square(state, env), WordSquare):
            return word_flow.needs(square.context)
        return [word_list_job(letters(state, env), env)]

    def notices(self) -> dict[str, Line]:
        reshuffled = Line(translate("Cards", "Those cards were used up, and have been shuffled again."))
        return {"reshuffled": reshuffled, **peek.notices(), **word_flow.notices()}

    def headings(self, state: State) -> tuple[str, str]:
        table, kind = state.table, _square_type(state).kind
        subtitle = (
            translate("Spraket", "turn {number}").format(number=table.rounds + 1)
            if kind == "turn"
            else square_name(kind)
        )
        corner = translate("Spraket", "Final at %n letter(s)", "", table.options.target)
        return "" if table.phase == "over" else subtitle, corner

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        square = _square(state, env)
        (stage, line), hourglass = square.shown(), state.hourglass if square.shows_hourglass() else None
        seats = _seats(square, plain.seats)
        public = replace(
            plain, stage=stage, line=plain.line if line is None else line, hourglass=hourglass, seats=seats
        )
        if isinstance(stage, Board):
            public = _racing(public, square, has_rolled=line is not None)
        return peek.view(state, who, env, word_flow.framed(public), square.secret())

    def is_between_rounds(self, state: State) -> bool:
        return _square_type(state) is BetweenSquares

    def star(self, step: Step[SpraketOptions]) -> int:
        return step.before.turn

    def match_point(self) -> tuple[str, ...]:
        return (
            translate("Calls", "{name} is one letter from the final!"),
            translate("Calls", "One more for {name}, and it is the final!"),
            translate("Calls", "{name} can smell the final!"),
        )

    def victory(self, state: State, plain: Victory) -> Victory:
        if not (state.last_play and isinstance(final := state.last_play.move, Final)):
            return plain
        placings = tuple(replace(each, extra=final.counts.get(each.number, 0)) for each in plain.placings)
        return replace(plain, placings=placings, caption=translate("Spraket", "Tiles + approved words"))

    def help_topic(self, state: State) -> str:
        return "final" if state.table.phase == "over" else _square_type(state).kind

"""Only when we ask: the table keeps its own turns and tiles, and calls up a square when it wants one."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from partytable.core.moves import Undo
from partytable.games.varsta_spraket.between_squares import AwaitingSquare, LandOn
from partytable.games.varsta_spraket.board_scene import Rest
from partytable.games.varsta_spraket.moves import SQUARES, CallFinal
from partytable.games.varsta_spraket.squares.base import Square, State
from partytable.games.varsta_spraket.squares.card_scene import briefing
from partytable.games.varsta_spraket.squares.final import FinalSquare, tiles_offer
from partytable.games.varsta_spraket.wording import WORDING, keyed_square, square_name
from partytable.i18n import translate
from partytable.play.answers import Answers, Write
from partytable.play.ask import Ask, waiting_for
from partytable.play.commands import Command, Make, Who
from partytable.play.offers import Offer, back, keyed, seat_offers
from partytable.play.state import Env, Outcome
from partytable.scene.moments import Answered
from partytable.scene.view import Call, View
from partytable.wording.moves import Line


class CallUp(Command):
    """From the laptop, which must then be told whose square it is."""

    kind: str | None


class Resting(AwaitingSquare):
    step: Literal["rest"] = "rest"
    called: Literal["dialect", "occupation", "duel", "examen", "word_creator"] | None = None

    @staticmethod
    def _calling(kind: str, who: Who) -> Offer:
        is_known = who.seat is not None or kind == "word_stress"  # which is everyone's
        command = LandOn(kind, who.seat) if is_known else CallUp(kind)
        return keyed(keyed_square(kind), command, "option", spot=kind, art=f"square-{kind}")

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        if (kind := self.called) and who.seat is None:
            seats = seat_offers(state, lambda seat: LandOn(kind, seat), state.table.in_play)
            undo = Offer(translate("Session", "Undo"), CallUp(None), "undo")
            return Ask(translate("Spraket", "Whose square is it?"), offers=[*seats, undo, back(CallUp(None))])
        # On a phone it takes two taps, since it stops everyone's game.
        final = keyed(WORDING.ending(), Make(CallFinal()), group=square_name("final") * (not who.is_host))
        squares = [self._calling(kind, who) for kind in SQUARES]
        return Ask(translate("Spraket", "Call up a square"), offers=[*squares, final])

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        return self.but(called=command.kind).then(state) if isinstance(command, CallUp) else None

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        if self.called and who.is_host:
            call = Call(translate("Spraket", "Whose square is it?"))
            return replace(plain, stage=briefing(self.called), headline=call, line=Line(), call=None)
        stage = Rest(plain.title, tuple((kind, square_name(kind)) for kind in SQUARES))
        return replace(plain, stage=stage, line=Line(plain.line.why * state.is_fresh), call=None)


class CountingTiles(Square):
    """Before the final, since nobody has kept count."""

    step: Literal["tiles"] = "tiles"
    tiles: Answers[int] = Field(default_factory=Answers[int])

    @property
    def kind(self) -> str:
        return "final"

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        seats, given = state.table.in_play, self.tiles.by_seat
        if who.seat is None:
            seat = self.tiles.next_for_the_host(seats, env)
            title = translate("Final", "Tiles: {name}").format(name=state.name(seat))
            done = translate("Prompt", "Done")
            offers = [
                tiles_offer(title, seat).but(label=done, role="confirm"),
                *self.tiles.undo_offers(state, who),
            ]
            if state.last and isinstance(state.last.move, CallFinal):  # the open field has Backspace
                offers.append(back(Make(Undo())))
            return Ask(title, offers=offers, stand_in_for="" if seat in env.phones else state.name(seat))
        title = translate("Final", "How many tiles do you have?")
        if who.seat not in given:
            return Ask(title, offers=[tiles_offer(title, who.seat).but(role="confirm")], is_asking=True)
        return Ask(
            translate("Final", "%n tile(s)", "", given[who.seat]),
            offers=[tiles_offer(translate("Cards", "Change"), who.seat)],
            status=waiting_for(state.name, self.tiles.waiting(seats)),
        )

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if isinstance(command, Write) and not command.text:
            return state.then()
        tiles = self.tiles.after(who, command)
        return self.but(tiles=tiles).fitted(state, env).then(state) if tiles else None

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        stage = Answered(state.table.in_play, frozenset(self.tiles.by_seat))
        call = Call(translate("Final", "The final! Count your tiles"))
        return replace(plain, stage=stage, headline=call, line=Line(), call=None)

    def fitted(self, state: State, env: Env) -> Square:
        seats = state.table.in_play
        if state.table.options.quiet and self.tiles.waiting(seats):
            return self.but(tiles=self.tiles.among(seats))
        return FinalSquare(tiles=self.tiles.among(seats).by_seat)

"""What the room sees of any match, around the game's own stage."""

from dataclasses import replace

from partytable.i18n import translate
from partytable.play import calls, victory
from partytable.play.commands import Who
from partytable.play.game import Game
from partytable.play.state import AnyMatch, Env
from partytable.scene.view import SeatView, Stage, View
from partytable.wording.moves import Line


def plain_seats(state: AnyMatch, *, everyone: bool = False) -> tuple[SeatView, ...]:
    """Whoever has gone home has left the TV too."""
    seats = (seat for seat in state.table.seats if everyone or not seat.out)
    away = translate("Session", "sits out")
    return tuple(SeatView(s.number, state.label(s.number), s.score, away * s.out, out=s.out) for s in seats)


def staging(view: View, state: AnyMatch, stage: Stage) -> View:
    """In place of the game's own."""
    seats = view.seats or plain_seats(state)
    return replace(view, stage=stage, seats=seats, track=None, headline=None, is_tall=False)


def shows_victory(state: AnyMatch, game: Game) -> bool:
    return state.table.phase == "over" and game.parts.flow.current(state).moment(state) not in (
        "result",
        "suspense",
    )


def match_view(state: AnyMatch, who: Who, env: Env, game: Game) -> View:
    flow, last = game.parts.flow, state.last
    step = flow.current(state)
    view = View(game.palette, game.title, *flow.headings(state), looks=state.table.looks)
    line, call = game.line(last) if last else Line(), calls.call(last, state.table, game.parts, view.corner)
    if step.moment(state) == "suspense":
        return step.view(state, who, env, replace(view, seats=plain_seats(state)))
    if state.is_sample:
        view = replace(view, corner=translate("Session", "A sample: nothing is saved"))
    if shows_victory(state, game):
        stage = victory.stage(state, shows_keys=bool(state.mode))
        return replace(view, stage=stage, line=Line("" if line.why == stage.caption else line.why))
    flights, splash = last.transfers if last else (), calls.splash(last, game.parts)
    if state.undone and state.ends_in_undo:
        flights = tuple(replace(t, source=t.to, to=t.source) for t in reversed(state.undone.transfers))
        splash = None
    view = replace(view, seats=plain_seats(state), line=line, hourglass=state.started, flights=flights)
    if not flow.score(state, state.table.turn):
        view = replace(view, seats=tuple(replace(seat, score=None) for seat in view.seats))
    view = step.view(state, who, env, replace(view, call=call, splash=splash))
    if state.is_sample and not view.track:  # the call would take the corner
        view = replace(view, call=None)
    return view

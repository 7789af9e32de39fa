"""What the room sees of any match, around the game's own stage."""

from dataclasses import replace
from typing import Any

from partytable.i18n import translate
from partytable.play import calls, victory
from partytable.play.commands import Who
from partytable.play.game import Game
from partytable.play.state import Env, MatchState
from partytable.scene.view import SeatView, View
from partytable.wording.moves import Line

State = MatchState[Any, Any]
# In these, the host may name a seat that is not at the table.
_MODES_WITH_ALL_SEATS = ("players", "add_point", "take_point")


def plain_seats(state: State) -> tuple[SeatView, ...]:
    """Whoever has gone home has left the TV too."""
    shows_all = state.mode and state.mode.name in _MODES_WITH_ALL_SEATS
    seats = (seat for seat in state.table.seats if shows_all or not seat.out)
    return tuple(SeatView(seat.number, state.name(seat.number), seat.score, out=seat.out) for seat in seats)


def match_view(state: State, who: Who, env: Env, game: Game) -> View:
    flow, last = game.parts.flow, state.last
    view = View(game.palette, game.title, *flow.headings(state), looks=state.table.looks)
    line, call = game.line(last) if last else Line(), calls.call(last, state.table, game.parts, view.corner)
    if flow.keeps_suspense(state):
        return flow.view(state, who, env, replace(view, seats=plain_seats(state)))
    if state.is_sample:
        view = replace(view, corner=translate("Session", "A sample: nothing is saved"))
    if flow.shows_victory(state):
        return replace(view, stage=flow.victory(state, victory.stage(state)), line=Line(line.why))
    flights, splash = last.transfers if last else (), calls.splash(last, game.parts)
    if state.undone and state.ends_in_undo:
        flights = tuple(replace(t, source=t.to, to=t.source) for t in reversed(state.undone.transfers))
        splash = None
    view = replace(view, seats=plain_seats(state), line=line, hourglass=state.started, flights=flights)
    view = flow.view(state, who, env, replace(view, call=call, splash=splash))
    if state.is_sample and not view.track:  # the call would take the corner
        view = replace(view, call=None)
    away = translate("Session", "sits out")
    seats = (SeatView(s.number, s.name, s.score, away, out=True) if s.out else s for s in view.seats)
    return replace(view, seats=tuple(seats))

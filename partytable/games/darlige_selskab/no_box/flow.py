"""How one round leads to the next, and back."""

from typing import Any

from partytable.games.darlige_selskab.held import Held
from partytable.games.darlige_selskab.moves import Round, SelskabOptions
from partytable.games.darlige_selskab.no_box.awaiting import Dealing
from partytable.games.darlige_selskab.no_box.playing import Playing
from partytable.games.darlige_selskab.no_box.turning import Turning
from partytable.games.darlige_selskab.no_box.won import Won, has_a_sentence
from partytable.games.darlige_selskab.rules import shortfall
from partytable.games.darlige_selskab.state import State
from partytable.games.darlige_selskab.verdict import Robbing
from partytable.i18n import translate
from partytable.play.state import Moved, Outcome
from partytable.play.steps import RoundStep
from partytable.wording.moves import Line

STEPS: Any = Dealing[Playing] | Playing | Turning[Playing] | Robbing[Turning[Playing]] | Won


def opening(state: State) -> RoundStep:
    if state.last is state.last_play and has_a_sentence(state):
        return Won(contest=Playing())
    return Dealing(contest=Playing()) if shortfall(state.table) else Playing()


def follow(state: State, moved: Moved[SelskabOptions, Any]) -> Outcome[State]:
    """The answers stay on the table when the judge leaves, and no undo uses a point card up."""
    played, rounds, now, saved = moved.step.move, moved.step.after.rounds, state.draft.contest, moved.draft
    if not isinstance(played, Round):
        return state.then()
    step: Any
    if moved.is_undo:
        is_known = saved.contest.held.card == played.card and isinstance(saved.contest, Turning)
        step = saved.reopened(state, moved.by) if is_known else Playing(held=Held.of(played))
        spare = now.spare.before(now.held, rounds)
    else:
        held, spare = now.spare.after(now.held, played, rounds)
        step = saved if moved.is_redo and saved.contest.held == held else Won(contest=Playing(held=held))
    return state.but(draft=step.around(step.contest.but(spare=spare))).then()


def notices() -> dict[str, Line]:
    return {
        "shuffling": Line(translate("Selskab", "Shuffling…")),
        "cannot_win": Line(translate("Selskab", "That player can no longer win. Pick another answer.")),
    }

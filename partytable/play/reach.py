"""What no phone may do to a match, remote or not."""

from collections.abc import Callable
from typing import Any

from partytable.core.moves import Amend, Move, Redo, Undo
from partytable.core.players import Players
from partytable.core.refusal import Refusal
from partytable.core.rules import Rules
from partytable.core.table import Table
from partytable.play.commands import Sender
from partytable.play.state import AnyMatch, Outcome


def _touched(state: AnyMatch, move: Move) -> list[int]:
    """The numbers of the earlier moves that it changes."""
    if isinstance(move, Amend):
        return [change.number for change in move.changes]
    step = state.last if isinstance(move, Undo) else state.undone if isinstance(move, Redo) else None
    return [step.number] if step else []


def _table_after(state: AnyMatch, move: Move, rules: Rules[Any]) -> Table[Any]:
    if isinstance(move, Undo):
        return state.last.before if state.last else state.table
    if isinstance(move, Redo):
        return state.undone.after if state.undone else state.table
    return state.table if isinstance(move, Amend) else rules.apply(state.table, move)[0]


def check(
    outcome: Outcome[AnyMatch],
    sender: Sender,
    rules: Rules[Any],
    players: Players,
    holds_secret: Callable[[int], bool],
) -> None:
    """It reaches no earlier evening, and brings its own person to no other seat's secret."""
    state, move = outcome.state, outcome.move
    assert move
    touched = [*_touched(state, move), *(_touched(state, Undo()) if outcome.replaces_last else ())]
    if any(number <= sender.earlier_moves for number in touched):
        raise Refusal("earlier_evening")
    if outcome.replaces_last:
        return
    tables = state.table, _table_after(state, move, rules)
    was, now = (players.at(table).chair_of(sender.person) for table in tables)
    is_elsewhere = now and (was is None or was.number != now.number)
    if now and is_elsewhere and now.number in state.table.scores and holds_secret(now.number):
        raise Refusal("holds_a_secret", seat=now.number)

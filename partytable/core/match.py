"""A match: the moves that stand, with undo, redo and amendments."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic

from partytable.core.looks import Look
from partytable.core.moves import Amend, Join, Move, Play, Redo, Undo, quoted
from partytable.core.refusal import Malformed, Refusal
from partytable.core.rules import Rules, Transfers
from partytable.core.table import OptionsT, Table

# An amendment replays the moves after it. Without a limit, a short record could cost quadratic time.
MAX_REPLAYED_MOVES = 50_000


@dataclass(frozen=True, eq=False)
class Step(Generic[OptionsT]):
    """A move and what it did. Steps link backwards, so that an undo costs nothing."""

    number: int  # the move's place among all moves of the record, from 1
    move: Move
    before: Table[OptionsT]
    after: Table[OptionsT]
    transfers: Transfers = ()
    previous: "Step[OptionsT] | None" = field(default=None, repr=False)


@dataclass(frozen=True)
class Misfit(Generic[OptionsT]):
    step: Step[OptionsT]
    refusal: Refusal


@dataclass(frozen=True)
class Revision(Generic[OptionsT]):
    """What an amendment would lead to, with the moves that no longer fit left out."""

    table: Table[OptionsT]
    last: Step[OptionsT] | None
    misfits: tuple[Misfit[OptionsT], ...]
    replayed: int


def latest_play(step: Step[OptionsT] | None) -> Step[OptionsT] | None:
    while step and not isinstance(step.move, Play):
        step = step.previous
    return step


def _with_turn(table: Table[OptionsT], turn: int) -> Table[OptionsT]:
    return replace(table, turn=turn) if turn in table.in_play else table


def standing(step: Step[OptionsT] | None) -> list[Step[OptionsT]]:
    """The moves that stand up to this one, as amended, oldest first."""
    steps = []
    while step:
        if not isinstance(step.move, Amend):
            steps.append(step)
        step = step.previous
    return steps[::-1]


def revise(
    rules: Rules[OptionsT], start: Table[OptionsT], latest: Step[OptionsT] | None, amend: Amend
) -> Revision[OptionsT]:
    """Try an amendment without making it.

    Every later move stays with the seat that made it, and so does the turn now: the room has
    played those turns, whatever the screen said. Only a turn that the latest move earned follows it.
    """
    changes = {change.number: change.to for change in amend.changes}
    earliest = min(changes)
    last, walked, later = latest, 0, []
    while last and last.number >= earliest:
        if not isinstance(last.move, Amend):
            later.append(last)
        last, walked = last.previous, walked + 1
    if unknown := set(changes) - {step.number for step in later}:
        raise Refusal("no_such_move", number=min(unknown))

    table = last.after if last else start
    misfits = []
    for step in reversed(later):
        move = step.move
        if step.number in changes:
            if (line := changes[step.number]) is None:
                continue
            move = _replacement(rules, line)
        before = _with_turn(table, step.before.turn)
        try:
            if (
                isinstance(move, Join)
                and not move.number
                and before.free_numbers[:1] != step.before.free_numbers[:1]
            ):
                # The later moves name seats by number, and would go to the wrong people.
                raise Refusal("renumbered", name=move.name)
            table, transfers = rules.apply(before, move)
        except Refusal as refusal:
            misfits.append(Misfit(replace(step, move=move, before=before), refusal))
        else:
            last = Step(step.number, move, before, table, transfers, last)
    follows = (
        last and last.number == later[0].number and (_earns_turn(rules, last) or _earns_turn(rules, later[0]))
    )
    return Revision(
        table if follows else _with_turn(table, (latest.after if latest else start).turn),
        last,
        tuple(misfits),
        walked,
    )


def _earns_turn(rules: Rules[OptionsT], step: Step[OptionsT] | None) -> bool:
    return bool(step and isinstance(step.move, Play) and rules.earned_turn(step.before, step.move))


def _replacement(rules: Rules[OptionsT], line: Mapping[str, Any]) -> Move:
    move = rules.parse(line)
    if isinstance(move, Undo | Redo | Amend):
        raise Malformed("bad_value", field="to.move", value=quoted(move.move))
    return move


class Match(Generic[OptionsT]):
    def __init__(
        self,
        rules: Rules[OptionsT],
        names: Sequence[str],
        options: Mapping[str, Any],
        numbers: Sequence[int] = (),
        looks: Sequence[Look] = (),
        people: Sequence[Sequence[str]] = (),
    ) -> None:
        self.rules = rules
        self.start = rules.start(names, options, numbers, looks, people)
        self.move_count = 0
        self.ends_in_undo = False
        self._done: list[Step[OptionsT]] = []
        self._undone: list[Step[OptionsT]] = []
        self._replayed = 0

    @property
    def last(self) -> Step[OptionsT] | None:
        """What an undo would take back."""
        return self._done[-1] if self._done else None

    @property
    def redoable(self) -> Step[OptionsT] | None:
        return self._undone[-1] if self._undone else None

    @property
    def table(self) -> Table[OptionsT]:
        return self._done[-1].after if self._done else self.start

    @property
    def last_play(self) -> Step[OptionsT] | None:
        return latest_play(self.last)

    def steps(self) -> list[Step[OptionsT]]:
        return standing(self.last)

    def apply(self, move: Move) -> Step[OptionsT]:
        """Returns the step that was made, undone or restored. A `Refusal` changes nothing."""
        if isinstance(move, Undo | Redo):
            undo = isinstance(move, Undo)
            source, to = (self._done, self._undone) if undo else (self._undone, self._done)
            if not source:
                raise Refusal(f"nothing_to_{move.move}")
            step = source.pop()
            to.append(step)
        else:
            step = self._amended(move) if isinstance(move, Amend) else self._made(move)
            self._done.append(step)
            self._undone.clear()
        self.move_count += 1
        self.ends_in_undo = isinstance(move, Undo)
        return step

    def _made(self, move: Move) -> Step[OptionsT]:
        after, transfers = self.rules.apply(self.table, move)
        return Step(self.move_count + 1, move, self.table, after, transfers, self.last)

    def _amended(self, amend: Amend) -> Step[OptionsT]:
        revision = revise(self.rules, self.start, self.last, amend)
        if revision.misfits:
            raise Refusal("misfit", number=revision.misfits[0].step.number)
        if self._replayed + revision.replayed > MAX_REPLAYED_MOVES:
            raise Refusal("too_many_amendments", limit=MAX_REPLAYED_MOVES)
        self._replayed += revision.replayed
        return Step(self.move_count + 1, amend, self.table, revision.table, (), revision.last)

    def keep_result(self, scores: Mapping[int, int]) -> None:
        """A stored result outranks today's rules, so that no later fix changes an old winner."""
        table = self.table
        if not self._done or scores.keys() != table.scores.keys():
            return
        if table.phase != "over" or table.scores != scores:
            kept = replace(table.with_scores(dict(scores)), phase="over", closed=True)
            self._done[-1] = replace(self._done[-1], after=kept)

"""Changes to past rounds and to scores that have not been made yet, and what they would lead to."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from partytable.core.match import Misfit, Step, revise, standing
from partytable.core.moves import Adjust, Amend, Change, Move, Play
from partytable.core.refusal import Refusal
from partytable.core.table import Table
from partytable.i18n import translate
from partytable.play.game import Game
from partytable.play.state import AnyMatch
from partytable.wording.moves import score_changes, seat_name, seat_names, signed


class Edit(NamedTuple):
    number: int
    was: Move
    to: Move | None  # `None` removes it


def editable(step: Step[Any]) -> bool:
    """Seats and options are changed from now on instead, at the table's menu."""
    return isinstance(step.move, Play | Adjust)


def _named_as(now: Table[Any], step: Step[Any]) -> Step[Any]:
    """A past round is looked for, and mended, by the names that the seats have now."""
    names = {seat.number: seat.name for seat in now.seats}

    def renamed(table: Table[Any]) -> Table[Any]:
        return replace(table, seats=tuple(replace(s, name=names.get(s.number, s.name)) for s in table.seats))

    return replace(step, before=renamed(step.before), after=renamed(step.after)) if editable(step) else step


def step_text(game: Game, step: Step[Any], now: Table[Any]) -> str:
    text = game.line(_named_as(now, step)).why
    return f"{step.after.rounds}. {text}" if isinstance(step.move, Play) else text


class Correction:
    """Phones play on and undo meanwhile, so an edit counts only while its move stands as it was."""

    def __init__(self, game: Game, state: AnyMatch, edits: Iterable[Edit], adjusts: Iterable[Adjust]) -> None:
        self._game, self._rules, self.before = game, game.parts.rules, state.table
        self.originals = originals = {step.number: step for step in standing(state.last)}
        self.changes = {n: to for n, was, to in edits if n in originals and originals[n].move == was != to}
        self.after = state.table
        self.misfits: tuple[Misfit[Any], ...] = ()
        self._revised = dict(originals)
        if self.changes and state.last:
            revision = revise(self._rules, originals[min(originals)].before, state.last, self._amendment())
            self.after, self.misfits = revision.table, revision.misfits
            self._revised |= {step.number: step for step in standing(revision.last)}
            self._revised |= {misfit.step.number: misfit.step for misfit in self.misfits}
        self.unadjusted = self.after.scores
        # Losses first, or a point that only changes hands could win the match on its way.
        self._adjusts = sorted((a for a in adjusts if a.by and a.seat in self.unadjusted), key=lambda a: a.by)
        for adjust in self._adjusts:
            self.after, _ = self._rules.apply(self.after, adjust)

    def _amendment(self) -> Amend:
        changes = (Change(number=n, to=to.line() if to else None) for n, to in sorted(self.changes.items()))
        return Amend(changes=tuple(changes))

    def moves(self) -> list[Move]:
        return [*([self._amendment()] if self.changes else []), *self._adjusts]

    def edits(self, more: dict[int, Move | None]) -> tuple[Edit, ...]:
        return tuple(Edit(n, self.originals[n].move, to) for n, to in (self.changes | more).items())

    def step(self, number: int) -> Step[Any]:
        """As it would be made after the changes so far."""
        return _named_as(self.before, self._revised[number])

    def is_removed(self, number: int) -> bool:
        return number in self.changes and self.changes[number] is None

    def salvaged(self, misfit: Misfit[Any]) -> Play | None:
        """The misfit less the part that no longer fits, if the rest is then legal."""
        step = misfit.step
        if not isinstance(step.move, Play):
            return None
        move = self._game.parts.editor.fitted(step.before, step.move)
        try:
            self._rules.apply(step.before, move)
        except Refusal:
            return None
        return move

    def evened_out(self) -> str:
        """Why a seat's score ends up otherwise than the change itself suggests."""
        for number, old in self.originals.items():
            if number in self.changes or (new := self._revised[number]) is old:
                continue
            was, now = score_changes(old.before, old.after), score_changes(new.before, new.after)
            for seat in (seat for seat in new.after.scores if was.get(seat, 0) != now.get(seat, 0)):
                text = translate("History", "{round} With the change, that gives {name} {now}, not {was}.")
                figures = {"now": signed(now.get(seat, 0)), "was": signed(was.get(seat, 0))}
                return text.format(
                    round=step_text(self._game, old, self.before), name=seat_name(self.after, seat), **figures
                )
        return ""

    def new_outcome(self) -> str:
        before, after = self.before, self.after
        if (before.phase, before.winners) == (after.phase, after.winners):
            return ""
        return {
            "playing": translate("History", "The match goes on."),
            "final": translate("Replay", "The final is next."),
            "over": translate("Replay", "Won by {names}.").format(names=seat_names(after, after.winners)),
        }[after.phase]

    def text(self, number: int) -> str:
        """In the words of the change, once it fits, and under the number that the history has."""
        original = self.originals[number]
        step = self._revised[number]
        if self.is_removed(number) or any(misfit.step.number == number for misfit in self.misfits):
            step = original
        step = replace(step, after=replace(step.after, rounds=original.after.rounds))
        return step_text(self._game, step, self.before)

"""A change to past rounds that is being worked out, and what it would lead to."""

from dataclasses import replace
from typing import Any

from partytable.core.match import Match, Misfit, Step
from partytable.core.moves import Adjust, Amend, Change, Move, Play
from partytable.core.refusal import Refusal
from partytable.i18n import translate
from partytable.play.game import Game
from partytable.wording.moves import score_changes, seat_name, signed


def editable(step: Step[Any]) -> bool:
    """Seats and options are changed from now on instead, at the table's menu."""
    return isinstance(step.move, Play | Adjust)


def step_text(game: Game, step: Step[Any]) -> str:
    text = game.line(step).why
    return f"{step.after.rounds}. {text}" if isinstance(step.move, Play) else text


class Correction:
    def __init__(self, game: Game, match: Match[Any]) -> None:
        self._game, self._match = game, match
        self.originals = {step.number: step for step in match.steps()}
        self.changes: dict[int, Move | None] = {}
        self.table = match.table
        self.misfits: tuple[Misfit[Any], ...] = ()
        self._revised = dict(self.originals)

    def caught_up(self) -> "Correction":
        """With the match as it is now, and the changes to those moves that still stand."""
        fresh = Correction(self._game, self._match)
        moves = {number: step.move for number, step in fresh.originals.items()}
        fresh.change({n: move for n, move in self.changes.items() if moves.get(n) == self.originals[n].move})
        return fresh

    def amendment(self) -> Amend:
        changes = (
            Change(number=n, to=move.line() if move else None) for n, move in sorted(self.changes.items())
        )
        return Amend(changes=tuple(changes))

    def change(self, changes: dict[int, Move | None]) -> None:
        """`None` removes a move."""
        merged = self.changes | changes
        self.changes = {
            number: move for number, move in merged.items() if move != self.originals[number].move
        }
        self.table, self.misfits, self._revised = self._match.table, (), dict(self.originals)
        if not self.changes:
            return
        revision = self._match.revise(self.amendment())
        self.table, self.misfits = revision.table, revision.misfits
        self._revised |= {misfit.step.number: misfit.step for misfit in revision.misfits}
        step = revision.last
        while step and step.number >= min(self.changes):
            self._revised[step.number] = step
            step = step.previous

    def step(self, number: int) -> Step[Any]:
        """As it would be made after the changes so far."""
        return self._revised[number]

    def removed(self, number: int) -> bool:
        return number in self.changes and self.changes[number] is None

    def salvaged(self, misfit: Misfit[Any]) -> Play | None:
        """The misfit less the part that no longer fits, if the rest is then legal."""
        step = misfit.step
        if not isinstance(step.move, Play):
            return None
        move = self._game.parts.editor.fitted(step.before, step.move)
        try:
            self._match.rules.apply(step.before, move)
        except Refusal:
            return None
        return move

    def told(self, misfit: Misfit[Any], move: Play) -> str:
        """The misfit's round in words, had it been this move."""
        after, transfers = self._match.rules.apply(misfit.step.before, move)
        return self._game.line(replace(misfit.step, move=move, after=after, transfers=transfers)).why

    def evened_out(self) -> list[str]:
        """Why a seat's score ends up otherwise than the change itself suggests."""
        notes = []
        for number, old in self.originals.items():
            if number in self.changes or (new := self._revised[number]) is old or self.misfits:
                continue
            was, now = score_changes(old.before, old.after), score_changes(new.before, new.after)
            for seat in (seat for seat in new.after.scores if was.get(seat, 0) != now.get(seat, 0)):
                text = translate("History", "{round} With the change, that gives {name} {now}, not {was}.")
                figures = {"now": signed(now.get(seat, 0)), "was": signed(was.get(seat, 0))}
                notes.append(
                    text.format(round=step_text(self._game, old), name=seat_name(new.after, seat), **figures)
                )
        return notes

    def explain(self, misfit: Misfit[Any]) -> str:
        original = self.originals[misfit.step.number]
        cause = self._game.parts.wording.refusal(misfit.refusal, misfit.step.before)
        return f"{step_text(self._game, original)}\n{cause}"

    def text(self, number: int) -> str:
        """In the words of the change, once it fits, and under the number that the history has."""
        original = self.originals[number]
        if self.removed(number) or any(misfit.step.number == number for misfit in self.misfits):
            return step_text(self._game, original)
        step = self.step(number)
        return step_text(self._game, replace(step, after=replace(step.after, rounds=original.after.rounds)))

"""Keeps a match and its journal in step with a session's state: the moves, the result and the draft."""

from typing import Any, Generic

from partytable.core.drafts import DraftLog, Json
from partytable.core.hourglass import SavedHourglass
from partytable.core.journal import Journal
from partytable.core.match import Match, Step
from partytable.core.model import Frozen
from partytable.core.moves import Move, Redo, Undo
from partytable.play.commands import Who
from partytable.play.state import AnyMatch, DraftT, MatchState, Moved, Outcome
from partytable.play.steps import GameFlow

# While the sand runs it is saved this often, so a crash gives back at most so much time, and a second.
SAND_SAVED_SECONDS = 3


class Saved(Frozen, Generic[DraftT]):
    """A `draft` event."""

    draft: DraftT | None = None
    glass: SavedHourglass | None = None
    untouched: bool = False


class Scorebook:
    def __init__(
        self, match: Match[Any], drafts: DraftLog, journal: Journal, flow: GameFlow[Any, Any]
    ) -> None:
        self.match = match
        self._drafts, self._journal, self._flow = drafts, journal, flow
        self._unwritten: list[Json] = []
        self._on_record = Saved[Any]()

    def _read(self, stored: Json, state: AnyMatch) -> Saved[Any]:
        """One that cannot be read costs no score, so it is dropped."""
        try:
            saved = Saved[dict[str, Any]].model_validate(stored)
            return saved.but(draft=self._flow.read(saved.draft or {}, state))
        except (ValueError, TypeError):
            return Saved[Any](draft=self._flow.opening(state))

    def opened(self) -> AnyMatch:
        """With the hourglass paused, so that nothing runs out while nobody looks."""
        state = self._seated(MatchState(None, table=self.match.table))
        saved = self._on_record = self._read(self._drafts.latest, state)
        untouched = saved.untouched or self._drafts.follows_a_move
        return state.but(draft=saved.draft, untouched=untouched).with_hourglass(saved.glass)

    def _seated(self, state: AnyMatch) -> AnyMatch:
        match = self.match
        return state.but(
            table=match.table,
            last=match.last,
            undone=match.redoable,
            moves=match.move_count,
            ends_in_undo=match.ends_in_undo,
        )

    def make(self, outcome: Outcome[Any], by: Who) -> tuple[Any, Moved[Any, Any] | None]:
        """The outcome's state after its move, and what the flow is to follow. Raises `Refusal`."""
        state, move = outcome.state, outcome.move
        assert move
        if outcome.replaces_last:
            _, before = self._apply(Undo(), None)
            self._unwritten += self._drafts.write(before)
        step, behind = self._apply(move, None if outcome.replaces_last else state)
        if self.match.table.phase == "over":
            standings = self.match.rules.standings(self.match.table)
            self._unwritten.append({"event": "result", **{k: standings[k] for k in ("scores", "winners")}})
        state = self._seated(state)
        saved, self._on_record = self._read(behind, state), self._read({}, state)
        is_undo, is_redo = isinstance(move, Undo), isinstance(move, Redo)
        moved = Moved(step, is_undo, is_redo, by, saved.draft, saved.glass, saved.untouched)
        return state, None if outcome.replaces_last else moved

    def _apply(self, move: Move, state: AnyMatch | None) -> tuple[Step[Any], Json]:
        step = self.match.apply(move)
        if state:  # as it stands at the move, for the move's undo
            self._note(self._saved(state), state)
        self._unwritten.append(move.line())
        return step, self._drafts.cross(step.number, undone=isinstance(move, Undo))

    def _saved(self, state: AnyMatch) -> Saved[Any]:
        is_opening = state.draft == self._flow.opening(state)  # most moves need no draft after them
        return self._on_record.but(
            draft=state.draft, glass=state.saved_hourglass, untouched=state.untouched and not is_opening
        )

    def _note(self, saved: Saved[Any], state: AnyMatch) -> None:
        if saved != self._on_record:
            self._on_record = saved
            fields = saved.but(draft=None).model_dump(mode="json", exclude_defaults=True)
            if saved.draft != self._flow.opening(state):
                fields = {"draft": state.draft.model_dump(mode="json", exclude_defaults=True), **fields}
            self._unwritten += self._drafts.write(fields)

    def save(self, state: Any) -> None:
        """The lines of one command reach the journal together."""
        saved, before = self._saved(state), self._on_record.glass
        if state.sand_runs and before and saved.glass and before.seconds == saved.glass.seconds:
            is_recent = 0 <= before.left - saved.glass.left < SAND_SAVED_SECONDS
            saved = saved.but(glass=before) if is_recent else saved
        self._note(saved, state)
        if self._unwritten:
            lines, self._unwritten = self._unwritten, []
            self._journal.append(*lines)

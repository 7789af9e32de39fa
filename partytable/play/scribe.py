"""What a session writes to its journal: the moves, the result, and the draft whenever it has changed."""

from typing import Any, Self

from pydantic import Field

from partytable.core.hourglass import MAX_SECONDS, MIN_SECONDS
from partytable.core.journal import Journal
from partytable.core.match import Match
from partytable.core.model import Frozen
from partytable.core.moves import Move
from partytable.play.sand_timer import SandTimer


class SavedGlass(Frozen):
    seconds: int = Field(ge=MIN_SECONDS, le=MAX_SECONDS)
    left: float = Field(ge=0, le=MAX_SECONDS)

    @classmethod
    def of(cls, timer: SandTimer) -> Self | None:
        """`None` if it has not been started."""
        saved = timer.saved()
        return cls.model_validate(saved) if saved else None


class Scribe:
    """Gathers the lines of one step of the host's, so that they reach the journal together."""

    def __init__(self, journal: Journal, draft_line: dict[str, Any]) -> None:
        self.saved_draft = draft_line
        self._journal = journal
        self._unsaved: list[dict[str, Any]] = []

    def note_move(self, move: Move) -> None:
        self._unsaved.append(move.line())

    def note_any_result(self, match: Match[Any]) -> None:
        if match.table.phase == "over":
            standings = match.rules.standings(match.table)
            self._unsaved.append({"event": "result", **{k: standings[k] for k in ("scores", "winners")}})

    def write(self, draft_line: dict[str, Any]) -> None:
        if self._unsaved:
            self.saved_draft = {"event": "draft"}  # a move clears the draft before it
        if draft_line != self.saved_draft:
            self._unsaved.append(draft_line)
            self.saved_draft = draft_line
        if self._unsaved:
            lines, self._unsaved = self._unsaved, []
            self._journal.append(*lines)

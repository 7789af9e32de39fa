"""The household's players, who sat at the table last, and who has been deleted."""

import unicodedata
from collections.abc import Sequence
from typing import ClassVar, Self

from pydantic import NaiveDatetime

from partytable.core.documents import Document
from partytable.core.model import Frozen
from partytable.core.moves import Name
from partytable.core.table import TEAM_JOINER, members


def name_key(name: str) -> str:
    """Åsa and åsa are one player."""
    return unicodedata.normalize("NFC", name).casefold()


class Deletion(Frozen):
    """The records stay as they are, for the others' sake. A later player of that name starts afresh."""

    key: str
    nth: int = 1  # 2 for the second Anna at a table
    until: NaiveDatetime | None = None  # the start of the player's last match, if there was one


class Players(Document):
    STEM: ClassVar[str] = "players"

    known: tuple[Name, ...] = ()  # the most recent first
    last_seats: tuple[Name, ...] = ()
    deleted: tuple[Deletion, ...] = ()

    def seated(self, seats: Sequence[str]) -> Self:
        present = [member for seat in seats for member in members(seat)]
        return self.but(known=tuple(dict.fromkeys([*present, *self.known])), last_seats=tuple(seats))

    def without(self, deletion: Deletion) -> Self:
        seen = 0

        def stays(name: str) -> bool:
            nonlocal seen
            seen += (same := name_key(name) == deletion.key)
            return not (same and seen == deletion.nth)

        seats = [TEAM_JOINER.join(filter(stays, members(seat))) for seat in self.last_seats]
        namesake_stays = deletion.nth > 1 or seen > 1
        return self.but(
            known=tuple(name for name in self.known if namesake_stays or name_key(name) != deletion.key),
            last_seats=tuple(filter(None, seats)),
            deleted=(*self.deleted, deletion) if deletion.until else self.deleted,
        )

    def with_back(self, deletion: Deletion, before: Self) -> Self:
        """Undoes `without`, and keeps whatever else has happened since."""
        if self == before.without(deletion):
            return before
        names = (name for name in before.known if name_key(name) == deletion.key)
        return self.but(
            known=tuple(dict.fromkeys([*self.known, *names])),
            deleted=tuple(other for other in self.deleted if other != deletion),
        )

    def merged(self, restored: Self) -> Self:
        """A player stays deleted only if the other side does not have that player either."""
        deleted = [
            deletion
            for one, other in ((self, restored), (restored, self))
            for deletion in one.deleted
            if deletion in other.deleted or deletion.key not in map(name_key, other.known)
        ]
        return self.but(
            known=tuple(dict.fromkeys(self.known + restored.known)),
            last_seats=self.last_seats or restored.last_seats,
            deleted=tuple(dict.fromkeys(deleted)),
        )

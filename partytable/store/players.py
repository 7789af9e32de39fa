"""The household's players, and who sat at the table last."""

from collections.abc import Sequence
from typing import ClassVar, Self

from partytable.core.cupboard import Document
from partytable.core.moves import Name
from partytable.core.table import members


class Players(Document):
    STEM: ClassVar[str] = "players"

    known: tuple[Name, ...] = ()  # the most recent first
    last_seats: tuple[Name, ...] = ()

    def seated(self, seats: Sequence[str]) -> Self:
        present = [member for seat in seats for member in members(seat)]
        return self.but(known=tuple(dict.fromkeys([*present, *self.known])), last_seats=tuple(seats))

    def merged(self, restored: Self) -> Self:
        known = tuple(dict.fromkeys(self.known + restored.known))
        return self.but(known=known, last_seats=self.last_seats or restored.last_seats)

"""How far each finished match has come. A record that was cut at a line's end cannot tell by itself."""

from collections.abc import Mapping
from typing import ClassVar, Self

from pydantic import Field

from partytable.core.documents import Document


class Endings(Document):
    STEM: ClassVar[str] = "endings"

    moves: dict[str, int] = Field(default_factory=dict)  # by the record's file name

    def finds_cut(self, name: str, moves: int) -> bool:
        """Records only grow, since an undo is a move too."""
        return moves < self.moves.get(name, 0)

    def noting(self, moves: Mapping[str, int]) -> Self:
        is_news = any(self.moves.get(name) != count for name, count in moves.items())
        return self.but(moves={**self.moves, **moves}) if is_news else self

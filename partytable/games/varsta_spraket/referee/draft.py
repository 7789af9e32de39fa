"""The tiles and words of the turn in progress."""

from partytable.core.model import Frozen
from partytable.core.moves import Count
from partytable.games.varsta_spraket.moves import Grid


class WordsDraft(Frozen):
    grid: Grid | None = None
    counts: tuple[tuple[int, Count], ...] = ()  # the final's approved words, by seat

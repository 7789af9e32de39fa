"""The square grid of letters, 4×4 or 5×5."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import isqrt
from typing import Self

from partytable.core.languages import Language
from partytable.words.errors import Problem, WordsError
from partytable.words.graph import Graph
from partytable.words.letters import JOKER
from partytable.words.rack import Rack
from partytable.words.tiles import Route, Step, read_tiles

SIZES = (4, 5)
SIDE = 4  # of the grid in Word Stress

# A word starts from a place outside the grid that touches every tile.
_OUTSIDE = -1


@cache
def _neighbours(size: int) -> tuple[tuple[int, ...], ...]:
    """For each place, and last for the outside."""
    places = range(size * size)
    inside = (
        tuple(b for b in places if max(abs(a // size - b // size), abs(a % size - b % size)) == 1)
        for a in places
    )
    return (*inside, tuple(places))


@cache
def _neighbour_bits(size: int) -> tuple[int, ...]:
    return tuple(sum(1 << place for place in near) for near in _neighbours(size)[:_OUTSIDE])


@dataclass(frozen=True)
class Grid:
    """Upper-case tiles, row by row."""

    tiles: str
    language: Language

    @classmethod
    def parse(cls, text: str, language: Language, size: int | None = None) -> Self:
        """With no `size`, the grid may have any of the SIZES."""
        tiles = read_tiles(text, language)
        if size and len(tiles) != size**2:
            raise WordsError(Problem.GRID_LENGTH, count=len(tiles), limit=size**2)
        if all(len(tiles) != side**2 for side in SIZES):
            raise WordsError(Problem.GRID_SIZE, count=len(tiles))
        return cls(tiles, language)

    @property
    def size(self) -> int:
        """The number of tiles along a side."""
        return isqrt(len(self.tiles))

    def words(self, graph: Graph) -> set[str]:
        from partytable.words.arrays import grid_words

        return grid_words(graph, self.tiles, _neighbour_bits(self.size))

    def routes(self, graph: Graph) -> Iterator[tuple[str, Route]]:
        """Each word with the way that `trace` gives it: the longest first, and then alphabetically."""
        from partytable.words.arrays import grid_routes

        return grid_routes(graph, self.tiles, _neighbour_bits(self.size))

    def trace(self, word: str) -> Route:
        # A word gets no further in the grid than on the same tiles loose. Knowing that ends the search early.
        letters = "".join(step.letter for step in Rack(self.tiles, self.language).trace(word))
        routes = (self._furthest(letters, jokers) for jokers in range(self.tiles.count(JOKER) + 1))
        places = max(routes, key=len)
        return tuple(
            Step(place, letter, self.tiles[place] == JOKER)
            for place, letter in zip(places, letters, strict=False)
        )

    def _furthest(self, letters: str, jokers: int) -> tuple[int, ...]:
        best: tuple[int, ...] = ()
        neighbours, seen = _neighbours(self.size), set()
        stack = [(best, _OUTSIDE, 0, jokers)]
        while stack:
            places, here, used, spare = stack.pop()
            if len(places) == len(letters):
                return places
            best = max(best, places, key=len)
            for place in reversed(neighbours[here]):
                tile, taken = self.tiles[place], used | 1 << place
                fits = tile == letters[len(places)] or (tile == JOKER and spare)
                if fits and taken != used and (place, taken) not in seen:
                    seen.add((place, taken))
                    stack.append(((*places, place), place, taken, spare - (tile == JOKER)))
        return best

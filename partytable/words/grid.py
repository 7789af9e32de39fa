"""The 4×4 grid of Word Stress."""

from dataclasses import dataclass
from typing import Self

from partytable.core.languages import Language
from partytable.words.errors import Problem, WordsError
from partytable.words.graph import Graph
from partytable.words.letters import JOKER
from partytable.words.rack import Rack
from partytable.words.tiles import Route, Step, read_tiles

SIDE = 4
GRID_TILES = SIDE * SIDE

_PLACES = range(GRID_TILES)
_NEIGHBOURS = [
    [b for b in _PLACES if a != b and abs(a // SIDE - b // SIDE) <= 1 and abs(a % SIDE - b % SIDE) <= 1]
    for a in _PLACES
]
_NEIGHBOUR_BITS = [sum(1 << place for place in near) for near in _NEIGHBOURS]
# A word starts from a place outside the grid that touches every tile.
_OUTSIDE = GRID_TILES
_NEIGHBOURS.append(list(_PLACES))


@dataclass(frozen=True)
class Grid:
    """Sixteen upper-case tiles, row by row."""

    tiles: str
    language: Language

    @classmethod
    def parse(cls, text: str, language: Language) -> Self:
        tiles = read_tiles(text, language)
        if len(tiles) != GRID_TILES:
            raise WordsError(Problem.GRID_LENGTH, count=len(tiles), limit=GRID_TILES)
        return cls(tiles, language)

    def words(self, graph: Graph) -> set[str]:
        from partytable.words.arrays import grid_words

        return grid_words(graph, self.tiles, _NEIGHBOUR_BITS)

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
        seen = set()
        stack = [(best, _OUTSIDE, 0, jokers)]
        while stack:
            places, here, used, spare = stack.pop()
            if len(places) == len(letters):
                return places
            best = max(best, places, key=len)
            for place in reversed(_NEIGHBOURS[here]):
                tile, taken = self.tiles[place], used | 1 << place
                fits = tile == letters[len(places)] or (tile == JOKER and spare)
                if fits and taken != used and (place, taken) not in seen:
                    seen.add((place, taken))
                    stack.append(((*places, place), place, taken, spare - (tile == JOKER)))
        return best

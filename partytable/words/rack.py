"""A seat's own tiles in the final, which can be laid in any order."""

from dataclasses import dataclass
from typing import Self

from partytable.core.languages import Language
from partytable.words.errors import Problem, WordsError
from partytable.words.graph import Graph
from partytable.words.letters import ALPHABETS, JOKER
from partytable.words.tiles import Route, Step, read_tiles

MAX_RACK = 40


@dataclass(frozen=True)
class Rack:
    """Upper-case tiles."""

    tiles: str
    language: Language

    @classmethod
    def parse(cls, text: str, language: Language) -> Self:
        tiles = read_tiles(text, language)
        if not tiles:
            raise WordsError(Problem.NO_TILES)
        if len(tiles) > MAX_RACK:
            raise WordsError(Problem.TOO_MANY_TILES, count=len(tiles), limit=MAX_RACK)
        return cls(tiles, language)

    def words(self, graph: Graph) -> set[str]:
        from partytable.words.arrays import rack_words

        return rack_words(graph, self.tiles)

    def trace(self, word: str) -> Route:
        left = list(self.tiles)
        steps = []
        for letter in word:
            tile = letter.upper() if letter.upper() in left else JOKER
            if letter not in ALPHABETS[self.language] or tile not in left:
                break
            place = left.index(tile)
            left[place] = ""
            steps.append(Step(place, letter.upper(), tile == JOKER))
        return tuple(steps)

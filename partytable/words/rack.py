"""A seat's own tiles in the final, which can be laid in any order."""

from dataclasses import dataclass
from typing import Self

from partytable.core.languages import Language
from partytable.words.errors import Problem, WordsError
from partytable.words.graph import ANY_LETTER, WORD_ENDS, Graph, branches, letter_bits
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
        cells, children, bits = graph.cells, branches(graph.language), letter_bits(graph.language)
        left = {letter: self.tiles.count(letter.upper()) for letter in bits}
        found: set[str] = set()

        # A joker is spent only on a letter that has run out, so each word is reached once.
        def walk(node: int, mask: int, held: int, jokers: int, word: str) -> None:
            for offset, letter, bit in children[mask]:
                if held & bit:
                    still_held, spare = held if left[letter] > 1 else held ^ bit, jokers
                elif jokers:
                    still_held, spare = held, jokers - 1
                else:
                    continue
                child = cells[node + offset]
                child_mask = cells[child]
                if child_mask & WORD_ENDS:
                    found.add(word + letter)
                if child_mask & (ANY_LETTER if spare else still_held):
                    left[letter] -= 1
                    walk(child, child_mask, still_held, spare, word + letter)
                    left[letter] += 1

        held = sum(bit for letter, bit in bits.items() if left[letter])
        walk(graph.root, cells[graph.root], held, self.tiles.count(JOKER), "")
        return found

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

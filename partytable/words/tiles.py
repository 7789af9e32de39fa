"""What a grid and a rack have in common: reading typed tiles, and a word's way over them."""

from collections.abc import Hashable
from typing import NamedTuple, Protocol

from partytable.core.languages import Language
from partytable.words.errors import Problem, WordsError
from partytable.words.graph import Graph
from partytable.words.letters import ALPHABETS, JOKER, composed

MAX_JOKERS = 3


class Step(NamedTuple):
    """The tile at `place`, counted from 0, read as the upper-case `letter`."""

    place: int
    letter: str
    joker: bool


Route = tuple[Step, ...]


class Tiles(Hashable, Protocol):
    @property
    def tiles(self) -> str: ...

    def words(self, graph: Graph) -> set[str]:
        """Every word of the graph that these tiles hold."""

    def trace(self, word: str) -> Route:
        """The way of a spelled word, with as few jokers as can be; or as far as it gets."""


def read_tiles(text: str, language: Language) -> str:
    """Typed tiles in upper case, however many. Fit for checking a field while it is being typed."""
    alphabet = ALPHABETS[language]
    tiles = "".join(composed(text).split()).replace("é", "e").replace("É", "E")
    if foreign := set(tiles) - {JOKER, *alphabet, *alphabet.upper()}:
        raise WordsError(Problem.FOREIGN_LETTER, letter=min(foreign, key=tiles.index), language=language)
    if tiles.count(JOKER) > MAX_JOKERS:
        raise WordsError(Problem.TOO_MANY_JOKERS, count=tiles.count(JOKER), limit=MAX_JOKERS)
    return tiles.upper()

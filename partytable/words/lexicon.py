"""A language's words, and which of them the app may bring up by itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from partytable.assets import RESOURCES
from partytable.core.languages import Language
from partytable.words.errors import Problem, WordsError
from partytable.words.graph import Graph, mapped_graph


@dataclass(frozen=True)
class Lexicon:
    """`words` and `added` decide what is listed, and may be the user's own. The rest is always ours."""

    words: Graph
    everyday: Graph
    offensive: Graph
    leads: Graph
    """The words that may start a compound."""
    tails: Graph
    """The short words that may end one."""
    accents: Mapping[str, str] = field(compare=False)
    """By spelled word, for those that are written with an accent."""
    added: tuple[Graph, ...] = ()

    @property
    def language(self) -> Language:
        return self.words.language

    def __contains__(self, word: str) -> bool:
        return any(word in graph for graph in (self.words, *self.added))

    def shown(self, word: str) -> str:
        """A spelled word as it is written: "entren" gives "entrén"."""
        return self.accents.get(word, word)


@cache
def bundled(language: Language) -> Lexicon:
    folder = RESOURCES / "words"
    names = ("words", "everyday", "offensive", "leads", "tails")
    graphs = {name: mapped_graph(folder / f"{language}-{name}.graph", language) for name in names}
    path = folder / f"{language}-accents.txt"
    try:
        pairs = path.read_text("utf-8").split()
        accents = dict(zip(pairs[::2], pairs[1::2], strict=True))
    except (OSError, ValueError):
        raise WordsError(Problem.LIST_DAMAGED, file=path.name) from None
    return Lexicon(**graphs, accents=accents, added=())

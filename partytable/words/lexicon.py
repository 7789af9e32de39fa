"""A language's words, and which of them the app may bring up by itself."""

from dataclasses import dataclass
from functools import cache

from partytable.assets import RESOURCES
from partytable.core.languages import Language
from partytable.words.graph import Graph, mapped_graph


@dataclass(frozen=True)
class Lexicon:
    """`words` decides what is listed. It may be the user's own; the other two graphs are always ours."""

    words: Graph
    everyday: Graph
    offensive: Graph

    @property
    def language(self) -> Language:
        return self.words.language

    def may_volunteer(self, word: str) -> bool:
        """Only words that we have screened: nothing is known of the rest of a user's list."""
        return word in bundled(self.language).words and word not in self.offensive


@cache
def bundled(language: Language) -> Lexicon:
    names = ("words", "everyday", "offensive")
    return Lexicon(*(mapped_graph(RESOURCES / "words" / f"{language}-{n}.graph", language) for n in names))

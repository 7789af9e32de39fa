"""A set of words as a graph of letters, in an array of numbers that is searched where it lies.

A node is a mask, followed by the place of one child for each letter in the mask. The mask's lowest bit says
that a word ends here; the bits above it are the language's letters in code point order. A file is such an
array of little-endian 32-bit numbers, starting with MAGIC and the place of the root.
"""

import mmap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from partytable.core.languages import Language
from partytable.words.errors import Problem, WordsError
from partytable.words.letters import ALPHABETS

MAGIC = int.from_bytes(b"PTW1", "little")
WORD_ENDS = 1
ANY_LETTER = 2**30 - 1 - WORD_ENDS


@cache
def letter_bits(language: Language) -> dict[str, int]:
    return {letter: 2 << index for index, letter in enumerate(sorted(ALPHABETS[language]))}


@dataclass(frozen=True, eq=False)
class Graph:
    language: Language
    cells: memoryview
    root: int

    def __contains__(self, word: str) -> bool:
        bits, node = letter_bits(self.language), self.root
        for letter in word:
            mask, bit = self.cells[node], bits.get(letter, 0)
            if not mask & bit:
                return False
            node = self.cells[node + 1 + (mask & (bit - 1) & ANY_LETTER).bit_count()]
        return bool(self.cells[node] & WORD_ENDS)

    def __iter__(self) -> Iterator[str]:
        cells, bits = self.cells, letter_bits(self.language).items()
        stack = [(self.root, "")]
        while stack:
            node, word = stack.pop()
            mask = cells[node]
            if mask & WORD_ENDS:
                yield word
            for offset, letter in enumerate([letter for letter, bit in bits if mask & bit], 1):
                stack.append((cells[node + offset], word + letter))


def mapped_graph(path: Path, language: Language) -> Graph:
    try:
        with path.open("rb") as file:
            cells = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)).cast("I")
        magic, root = cells[:2]
        # The root is the last node, so a file that was cut short has lost it.
        if magic == MAGIC and root + (cells[root] & ANY_LETTER).bit_count() == len(cells) - 1:
            return Graph(language, cells, root)
    except (OSError, ValueError, TypeError, IndexError):
        pass
    raise WordsError(Problem.LIST_DAMAGED, file=path.name)

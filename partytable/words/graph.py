"""A set of words as a graph of letters, in an array of numbers that is searched where it lies.

A node is a mask, followed by the place of one child for each letter in the mask. The mask's lowest bit says
that a word ends here; the bits above it are the language's letters in code point order. A file is such an
array of little-endian 32-bit numbers, starting with MAGIC and the place of the root.
"""

import mmap
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Protocol

from partytable.core.languages import Language
from partytable.words.errors import Problem, WordsError
from partytable.words.letters import ALPHABETS

MAGIC = int.from_bytes(b"PTW1", "little")
WORD_ENDS = 1
ANY_LETTER = 2**30 - 1 - WORD_ENDS
LONGEST_WORD = 63


class Cells(Protocol):
    def __getitem__(self, place: int, /) -> int: ...


@cache
def letter_bits(language: Language) -> dict[str, int]:
    return {letter: 2 << index for index, letter in enumerate(sorted(ALPHABETS[language]))}


def up_to(bit: int) -> int:
    """The letters up to this one. Those of them that a node has count the way to this letter's child."""
    return (2 * bit - 1) & ANY_LETTER


class _Branches(dict[int, tuple[tuple[int, str, int], ...]]):
    """For a mask: each child's distance from the node, its letter and its bit."""

    def __init__(self, language: Language) -> None:
        self._bits = letter_bits(language)

    def __missing__(self, mask: int) -> tuple[tuple[int, str, int], ...]:
        letters = [(letter, bit) for letter, bit in self._bits.items() if mask & bit]
        self[mask] = found = tuple((offset, *pair) for offset, pair in enumerate(letters, 1))
        return found


branches = cache(_Branches)


@dataclass(frozen=True, eq=False)
class Graph:
    language: Language
    cells: Cells
    root: int

    def __contains__(self, word: str) -> bool:
        bits, node = letter_bits(self.language), self.root
        for letter in word:
            mask, bit = self.cells[node], bits.get(letter, 0)
            if not mask & bit:
                return False
            node = self.cells[node + (mask & up_to(bit)).bit_count()]
        return bool(self.cells[node] & WORD_ENDS)

    def __iter__(self) -> Iterator[str]:
        cells, children = self.cells, branches(self.language)
        stack = [(self.root, "")]
        while stack:
            node, word = stack.pop()
            mask = cells[node]
            if mask & WORD_ENDS:
                yield word
            for offset, letter, _ in children[mask]:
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


class _GrowingCells(dict[int, int]):
    """The cells for sorted words, worked out as a search reaches them, so that opening builds nothing.

    A node's place spells out its first word and its depth. It is the same whoever asks first, which makes
    the cells safe to share between threads.
    """

    _NODE_SIZE = 32

    def __init__(self, words: list[str], language: Language) -> None:
        self._words = words
        self._bits = letter_bits(language)

    def __missing__(self, node: int) -> int:
        words = self._words
        index, depth = divmod(node // self._NODE_SIZE, LONGEST_WORD + 1)
        prefix = words[index][:depth]
        mask, child = 0, node
        if words[index] == prefix:
            mask, index = WORD_ENDS, index + 1
        while index < len(words) and words[index].startswith(prefix):
            letter = words[index][depth]
            mask |= self._bits[letter]
            child += 1
            self[child] = (index * (LONGEST_WORD + 1) + depth + 1) * self._NODE_SIZE
            index = bisect_left(words, prefix + chr(ord(letter) + 1), index)
        self[node] = mask
        return mask


def sorted_graph(words: list[str], language: Language) -> Graph:
    """`words` are sorted, distinct, at least one, in the language's letters and at most LONGEST_WORD long."""
    return Graph(language, _GrowingCells(words, language), 0)

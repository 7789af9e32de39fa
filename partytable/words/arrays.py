"""The heavy work on graphs, one word length at a time, in numpy. Import this late: numpy is slow to load."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from partytable.core.languages import Language
from partytable.words.errors import Cancelled
from partytable.words.graph import ANY_LETTER, WORD_ENDS, Graph, letter_bits
from partytable.words.letters import ALPHABETS, JOKER

Numbers = NDArray[np.int64]


class _Frontier:
    """The beginnings of words that a search has reached, all of one length: a row for each."""

    def __init__(self, graph: Graph, letters: str, longest: int) -> None:
        """`letters` are those that `advance` chooses among."""
        self._codes = np.frombuffer(letters.encode("latin-1"), np.uint8)
        self.bits, self._up_to = _letter_table(graph.language).take(self._codes, axis=1)
        self._cells = np.frombuffer(graph.cells, np.int32)
        self._nodes = np.array([graph.root])
        self.masks = self._cells[self._nodes]
        self._text = np.frombuffer(b" " * (longest + 1), np.uint8)[None]
        self._length = 0
        self._levels = [(self._text, self.masks)]

    def advance(self, allowed: NDArray[np.bool]) -> tuple[Numbers, Numbers]:
        """Goes on wherever `allowed[letter, row]`. Gives the old row and the letter of each new row."""
        choices, rows = np.divmod(allowed.ravel().nonzero()[0], len(self.masks))
        if len(rows):
            offsets = np.bitwise_count(self.masks[rows] & self._up_to[choices])
            # Indexing with any other type of number takes a slower way through numpy.
            self._nodes = self._cells[self._nodes[rows] + offsets.astype(np.intp)].astype(np.intp)
            self.masks = self._cells[self._nodes]
            self._text = self._text.take(rows, 0)
            self._text[:, self._length] = self._codes[choices]
            self._length += 1
            self._levels.append((self._text, self.masks))
        return rows, choices

    def words(self) -> set[str]:
        text, masks = map(np.concatenate, zip(*self._levels, strict=True))
        return set(text.compress(masks & WORD_ENDS, 0).tobytes().decode("latin-1").split())


@cache
def _letter_table(language: Language) -> NDArray[np.int32]:
    """By Latin-1 code: the letter's bit, and the bits of all letters up to it. A line break ends a word."""
    table = np.zeros((2, 256), np.int32)
    for letter, bit in {**letter_bits(language), "\n": WORD_ENDS}.items():
        table[:, ord(letter)] = bit, (2 * bit - 1) & ANY_LETTER
    return table


def grid_words(graph: Graph, tiles: str, neighbours: Sequence[int]) -> set[str]:
    """`neighbours` has, for each tile, a bit for every tile that it touches."""
    # A move is a tile read as a letter, so a joker is as many moves as the alphabet has letters.
    alphabet = ALPHABETS[graph.language]
    frontier = _Frontier(graph, tiles.lower().replace(JOKER, alphabet), len(tiles))
    places = np.arange(len(tiles)).repeat([len(alphabet) if tile == JOKER else 1 for tile in tiles])
    tile_bits = (1 << places).astype(np.uint16)
    near = np.array(neighbours, np.uint16)[places]
    move_letters, move_tiles = frontier.bits[:, None], tile_bits[:, None]
    free = reach = np.array([2 ** len(tiles) - 1], np.uint16)
    while len(free):
        allowed = (move_letters & frontier.masks).astype(bool) & (move_tiles & reach).astype(bool)
        rows, moves = frontier.advance(allowed)
        free = free[rows] ^ tile_bits[moves]
        reach = free & near[moves]
    return frontier.words()


def rack_words(graph: Graph, tiles: str) -> set[str]:
    letters = ALPHABETS[graph.language]
    frontier = _Frontier(graph, letters, len(tiles))
    left = np.array([[tiles.count(letter.upper()) for letter in letters]], np.int8)
    jokers = np.array([tiles.count(JOKER)], np.int8)
    while len(left):
        playable = (left.T > 0) | (jokers > 0)
        rows, choices = frontier.advance(playable & (frontier.bits[:, None] & frontier.masks != 0))
        left = left.take(rows, 0)
        played = (np.arange(len(rows)), choices)
        left[played] -= 1
        # A joker is spent only on a letter that has run out, so each word is reached once.
        jokers = jokers[rows] - (left[played] < 0)
    return frontier.words()


def build_graph(lines: bytes, language: Language, cancelled: Callable[[], bool]) -> tuple[Graph, int]:
    """The graph of Latin-1 words that each end in a line break, and the number of different ones.

    Equal endings are not shared as in the files that ship: that would save memory, but cost seconds.
    """
    bit_of = _letter_table(language)[0]
    text = np.frombuffer(lines, np.uint8)
    # For each word not yet ended: where it has got to, and which node of this level that is.
    cursors = np.append(0, np.flatnonzero(text == ord("\n"))[:-1] + 1)
    nodes = np.zeros(len(cursors), np.int64)
    levels: list[NDArray[np.int32]] = []
    child_slots: Numbers = np.zeros(0, np.int64)
    width, size, count = 1, 0, 0
    while width:
        if cancelled():
            raise Cancelled
        bits = bit_of.take(text.take(cursors))
        masks = np.zeros(width, np.int32)
        np.bitwise_or.at(masks, nodes, bits)
        children = np.bitwise_count(masks & ANY_LETTER).astype(np.int64)
        first_child = children.cumsum() - children
        places = first_child + np.arange(width)
        if levels:
            levels[-1][child_slots] = size + places
        level = np.zeros(width + children.sum(), np.int32)
        level[places] = masks
        levels.append(level)
        child_slots = np.flatnonzero(level == 0)
        width, size, count = len(child_slots), size + len(level), count + int((masks & WORD_ENDS).sum())

        going = np.flatnonzero(bits != WORD_ENDS)
        nodes, bits, cursors = nodes.take(going), bits.take(going), cursors.take(going) + 1
        nodes = first_child.take(nodes) + np.bitwise_count(masks.take(nodes) & (bits - 1) & ANY_LETTER)
    return Graph(language, np.concatenate(levels).data, 0), count

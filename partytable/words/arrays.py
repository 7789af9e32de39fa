"""The heavy work on graphs, one word length at a time, in numpy. Import this late: numpy is slow to load."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from partytable.core.languages import Language
from partytable.words.errors import Cancelled
from partytable.words.graph import ANY_LETTER, WORD_ENDS, Graph, letter_bits
from partytable.words.letters import ALPHABETS, JOKER
from partytable.words.tiles import Route, Step

Numbers = NDArray[np.int64]

# Python objects are made this many at a time, since the window's thread must wait for each call to end.
_BATCH = 2000
# Bits for tiles lie above those for letters, so that one comparison tells whether a move has both.
_TILE_SHIFT = 32


class _Frontier:
    """The beginnings of words that a search has reached, all of one length: a row for each."""

    def __init__(self, graph: Graph, letters: str, longest: int) -> None:
        """`letters` are those that `advance` chooses among."""
        self._codes = np.frombuffer(letters.encode("latin-1"), np.uint8)
        self.bits, self._up_to = _letter_table(graph.language).take(self._codes, axis=1)
        self._cells = np.frombuffer(graph.cells, np.int32)
        self._nodes = np.array([graph.root])
        self.masks = np.array([graph.cells[graph.root]])
        self._text = np.frombuffer(b" " * (longest + 1), np.uint8)[None]
        self.levels = [(self._text, self.masks)]

    def advance(self, allowed: NDArray[np.bool]) -> tuple[Numbers, Numbers]:
        """Goes on wherever `allowed[letter, row]`. Gives the old row and the letter of each new row."""
        found, width = allowed.ravel().nonzero()[0], len(self.masks)
        if not len(found):
            return found, found
        choices = found // width  # several times as fast as divmod
        rows = found - choices * width
        offsets = np.bitwise_count(self.masks[rows] & self._up_to[choices])
        # Indexing with any other type of number takes a slower way through numpy.
        self._nodes = nodes = self._cells[self._nodes[rows] + offsets].astype(np.intp)
        self.masks = masks = self._cells[nodes].astype(np.int64)
        self._text = text = self._text.take(rows, 0)
        text[:, len(self.levels) - 1] = self._codes[choices]
        self.levels.append((text, masks))
        return rows, choices

    def words(self) -> set[str]:
        text, masks = map(np.concatenate, zip(*self.levels, strict=True))
        text = text.compress(masks & WORD_ENDS, 0)
        words: set[str] = set()
        for start in range(0, len(text), _BATCH):
            words.update(_decoded(text[start : start + _BATCH]))
        return words


def _decoded(text: NDArray[np.uint8]) -> list[str]:
    return text.tobytes().decode("latin-1").split()


@cache
def _letter_table(language: Language) -> Numbers:
    """By Latin-1 code: the letter's bit, and the bits of all letters up to it. A line break ends a word."""
    table = np.zeros((2, 256), np.int64)
    for letter, bit in {**letter_bits(language), "\n": WORD_ENDS}.items():
        table[:, ord(letter)] = bit, (2 * bit - 1) & ANY_LETTER
    return table


@lru_cache(maxsize=64)
def _move_table(
    neighbours: tuple[int, ...], jokers: tuple[int, ...], letters: int
) -> tuple[Numbers, Numbers, Numbers]:
    """For each move: its place, that place's bit, and the bits of its neighbours.

    A move is a tile read as a letter, so a joker is as many moves as the alphabet has letters.
    """
    places = np.arange(len(neighbours))
    places = places.repeat([letters if place in jokers else 1 for place in places])
    return places, 1 << (places + _TILE_SHIFT), np.array(neighbours)[places] << _TILE_SHIFT


def _walk(
    graph: Graph, tiles: str, neighbours: tuple[int, ...]
) -> tuple[_Frontier, Numbers, list[tuple[Numbers, Numbers]]]:
    """Every way through the grid that starts a word. With it each move's place, and each level's advance."""
    alphabet = ALPHABETS[graph.language]
    frontier = _Frontier(graph, tiles.lower().replace(JOKER, alphabet), len(tiles))
    jokers = tuple(place for place, tile in enumerate(tiles) if tile == JOKER) if JOKER in tiles else ()
    places, tile_bits, near = _move_table(neighbours, jokers, len(alphabet))
    needs = (frontier.bits | tile_bits)[:, None]
    free = reach = np.array([(2 ** len(tiles) - 1) << _TILE_SHIFT])
    advances: list[tuple[Numbers, Numbers]] = []
    while True:
        rows, moves = frontier.advance(needs & (reach | frontier.masks) == needs)
        if not len(rows):
            return frontier, places, advances
        advances.append((rows, moves))
        free = free[rows] ^ tile_bits[moves]
        reach = free & near[moves]


def grid_words(graph: Graph, tiles: str, neighbours: tuple[int, ...]) -> set[str]:
    """`neighbours` has, for each tile, a bit for every tile that it touches."""
    return _walk(graph, tiles, neighbours)[0].words()


def grid_routes(graph: Graph, tiles: str, neighbours: tuple[int, ...]) -> Iterator[tuple[str, Route]]:
    """Of a word's ways, the one with the fewest jokers, and then the earliest tiles."""
    frontier, places, advances = _walk(graph, tiles, neighbours)
    alphabet = ALPHABETS[graph.language].upper()
    letters = tiles.replace(JOKER, alphabet)
    steps = [Step(at, one, tiles[at] == JOKER) for at, one in zip(places.tolist(), letters, strict=True)]
    ranks = np.array([alphabet.index(letter) for letter in letters], np.uint8)
    is_joker = np.array([step.joker for step in steps])
    for length in range(len(advances), 0, -1):
        text, masks = frontier.levels[length]
        ends = rows = np.flatnonzero(masks & WORD_ENDS)
        ways = np.empty((length, len(ends)), np.uint8)
        for level in reversed(range(length)):
            parents, moves = advances[level]
            ways[level], rows = moves[rows], parents[rows]
        spellings = ranks[ways]
        order = np.lexsort((*ways[::-1], is_joker[ways].sum(0, np.uint8), *spellings[::-1]))
        spellings, is_first = spellings[:, order], np.ones(len(order), bool)
        is_first[1:] = (spellings[:, 1:] != spellings[:, :-1]).any(0)
        chosen = order[is_first]
        for start in range(0, len(chosen), _BATCH):
            batch = chosen[start : start + _BATCH]
            for word, way in zip(_decoded(text[ends[batch]]), ways.T[batch].tolist(), strict=True):
                yield word, tuple([steps[move] for move in way])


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
    bit_of = _letter_table(language)[0].astype(np.int32)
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

"""Packs words into the file that `partytable.words.graph` maps. The format is described there."""

import struct
from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from partytable.core.languages import Language
from partytable.words.graph import MAGIC, WORD_ENDS, letter_bits


def pack(words: Iterable[str], language: Language) -> bytes:
    bits = letter_bits(language)
    cells = [MAGIC, 0]
    placed: dict[tuple[int, ...], int] = {}

    def place(endings: list[str]) -> int:
        """Where the node for these sorted endings is. Equal nodes are stored once."""
        mask = WORD_ENDS if "" in endings[:1] else 0
        children = []
        for letter, group in groupby(filter(None, endings), itemgetter(0)):
            mask |= bits[letter]
            children.append(place([ending[1:] for ending in group]))
        node = (mask, *children)
        if node not in placed:
            placed[node] = len(cells)
            cells.extend(node)
        return placed[node]

    cells[1] = place(sorted(set(words)))
    return struct.pack(f"<{len(cells)}I", *cells)

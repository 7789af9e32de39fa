"""Ten times the moves should cost ten times the time. Run: python -m benchmarks.records"""

import json
import tempfile
from pathlib import Path
from statistics import mean
from time import perf_counter

from partytable.catalog import RULES
from partytable.store.matches import MatchStore
from partytable.store.record import read_record
from partytable.store.saver import Saver

SIZES = (2_000, 20_000)
# A third of the moves are undos, and some of those are redone.
PATTERN = [
    json.loads(line)
    for line in (
        '{"move": "round", "losers": [1]}',
        '{"move": "round", "losers": [2, 3]}',
        '{"move": "undo"}',
        '{"move": "undo"}',
        '{"move": "redo"}',
        '{"move": "adjust", "seat": 4, "by": 1}',
    )
]


def _seconds(moves: int) -> tuple[float, float]:
    """To play and save them one by one, and to read them back."""
    with tempfile.TemporaryDirectory() as folder:
        opened = MatchStore(Path(folder), RULES, Saver()).create(
            "cowardly-bat", ["Åsa", "Bo", "Cai", "Dina"], {}
        )
        began = perf_counter()
        for number in range(moves):
            line = PATTERN[number % len(PATTERN)]
            opened.record.take(line)
            opened.file.append(line)
        played = perf_counter()
        assert read_record(opened.file.path, RULES).match.move_count == moves
        return played - began, perf_counter() - played


def measure() -> list[tuple[str, str]]:
    _seconds(100)
    # The small record is run as often as makes both take about as long, which evens out the machine's swings.
    runs = [_seconds(SIZES[0]) for _ in range(SIZES[1] // SIZES[0])]
    few, many = map(mean, zip(*runs, strict=True)), _seconds(SIZES[1])
    return [
        (f"{verb} {SIZES[0]} and {SIZES[1]} moves, undos included", f"{a:.2f} s and {b:.2f} s, {b / a:.1f}×")
        for verb, a, b in zip(("Play and save", "Replay"), few, many, strict=True)
    ]


if __name__ == "__main__":
    for label, figure in measure():
        print(f"{label:<62}{figure}")

"""Each command in a new process, on a small input and a large one. Run: python -m benchmarks.commands"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.decks import generate
from benchmarks.records import PATTERN

RUNS = 3


def _seconds(*arguments: object, given: str = "") -> str:
    def once() -> float:
        command, began = [sys.executable, "-m", "partytable", *map(str, arguments)], time.perf_counter()
        subprocess.run(command, input=given, text=True, capture_output=True, check=True)
        return time.perf_counter() - began

    return f"{median(once() for _ in range(RUNS)):.2f} s"


def _record(path: Path, moves: int) -> Path:
    header = {"partytable": 1, "game": "cowardly-bat", "seats": list("ABCDEFGHIJ")}
    path.write_text("".join(f"{json.dumps(line)}\n" for line in (header, *islice(cycle(PATTERN), moves))))
    return path


def measure() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as name:
        folder, words = Path(name), ("words", "--lang", "sv")
        for moves, size in ((20, "1920x1080"), (20_000, "3840x2160")):
            record = _record(folder / "match.jsonl", moves)
            yield f"replay, {moves:,} moves", _seconds("replay", record)
            yield (
                f"render them at {size}",
                _seconds("render", record, "-o", folder / "tv.png", "--size", size),
            )
        for count in (1, 1_000):
            deal = [sys.executable, "-m", "partytable", *words, "--deal", str(count)]
            grids = subprocess.run(deal, text=True, capture_output=True, check=True).stdout
            yield f"words, in {count:,} grids", _seconds(*words, "--grid", "-", given=grids)
        for cards in (100, 63_080):
            yield f"deck, {cards:,} point cards", _seconds("deck", generate(folder / "deck.json", cards))
        for text in ("Mormor tog med _.", "Mormor tog med _. " * 110):
            said = _seconds("say", text, "--lang", "sv", "-o", folder / "said.wav")
            yield f"say, {len(text):,} characters", said


if __name__ == "__main__":
    for label, figure in measure():
        print(f"{label:<62}{figure}", flush=True)

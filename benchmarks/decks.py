"""How quickly decks are imported, searched, edited and dealt: `python -m benchmarks.decks [FILE]`."""

import json
import os
import statistics
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from random import Random

from benchmarks import deck_screens
from partytable.cards.card import POINT, typed_card
from partytable.cards.export import deck_csv
from partytable.cards.pack import line_of, text_in
from partytable.cards.pile import Pile, id_of
from partytable.cards.search import CardIndex
from tests.cards.containers import delimited, docx, json_objects, ods, odt, rtf, xls, xlsx
from tests.cards.imports import import_deck

CARDS = 6_308
_WORDS = "farmor sauna hemlighet først aldrig øl why the ferry neighbour midsommar är på".split()  # noqa: SIM905


def generate(path: Path, cards: int) -> Path:
    """Shaped like JSON Against Humanity's full file: 205 packs, with four answer cards to a prompt."""
    rng = Random(cards)
    packs = [{"name": f"Pack {number}", "white": [], "black": []} for number in range(205)]
    for number in range(cards):
        pack = number % len(packs)
        text = f"{' '.join(rng.choices(_WORDS, k=rng.randint(4, 16)))} {number} _."
        packs[pack]["black"].append({"text": text, "pick": 1, "pack": pack})
        packs[pack]["white"] += [{"text": " ".join(rng.choices(_WORDS, k=5)), "pack": pack}] * 4
    path.write_text(json.dumps(packs, ensure_ascii=False), encoding="utf-8")
    return path


def _timed(work: Callable[[], object]) -> str:
    """Medians of five. Processor time is the one to trust on a busy machine."""
    runs = []
    for _ in range(5):
        clock, processor = time.perf_counter(), time.process_time()
        work()
        runs.append((time.perf_counter() - clock, time.process_time() - processor))
    clock, processor = (statistics.median(times) * 1000 for times in zip(*runs, strict=True))
    return f"{clock:.1f} ms ({processor:.1f} ms of processor time)"


def _rows(path: Path, scratch: Path) -> list[tuple[str, str]]:
    deck = import_deck(path).deck
    lines = deck.lines(POINT)
    exported = scratch / "export.csv"
    exported.write_bytes(deck_csv(deck.holding(deck.packs), "sv"))
    index, edit, rng = CardIndex(lines), typed_card("An edited _."), Random(1)
    ids = [id_of(text_in(line)) for line in lines]
    half, last = Pile(drawn=" ".join(ids[::2])), Pile(drawn=" ".join(ids[1:]))
    work: dict[str, Callable[[], object]] = {
        f"import {path.name}": lambda: import_deck(path),
        "import the point cards' CSV export": lambda: import_deck(exported),
        "search": lambda: index.search("the a"),
        "edit a card": lambda: deck.replacing(POINT, {text_in(lines[-1]): line_of(edit)}),
        "draw and serialise, half used": lambda: half.draw(ids, rng).pile.model_dump_json(),
        "draw and serialise, the last card": lambda: last.draw(ids, rng).pile.model_dump_json(),
    }
    return [(f"{len(lines):,} cards: {name}", _timed(job)) for name, job in work.items()]


def _cost(path: Path) -> tuple[float, float]:
    """Seconds of processor time, the office reader's too, and our own process's MB at the peak."""
    start = sum(os.times()[:4])
    import_deck(path)
    seconds = sum(os.times()[:4]) - start
    # Tracing is slow, so it has a run of its own.
    tracemalloc.start()
    import_deck(path)
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    return seconds, peak


def growth(scratch: Path, cards: int = CARDS) -> list[tuple[str, str]]:
    """At ten times the cards, neither time nor memory should grow more than fifteenfold."""
    figures = []
    for write in (delimited, json_objects, xlsx, xls, ods, docx, odt, rtf):
        rng, path, costs = Random(1), scratch / "growth", []
        for count in (10, cards, cards * 10):  # The first only loads the format's library.
            rows = [[f"{' '.join(rng.choices(_WORDS, k=10))} {number} _.", "1"] for number in range(count)]
            path.write_bytes(write([["Text", "Pick"], *rows]))
            costs.append(_cost(path))
        _, (seconds, peak), (more_seconds, more_peak) = costs
        time_taken = f"{seconds:.2f} to {more_seconds:.2f} s (×{more_seconds / seconds:.1f})"
        memory = f"{peak:.0f} to {more_peak:.0f} MB (×{more_peak / peak:.1f})"
        figures.append((f"ten times {cards:,} cards: {write.__name__}", f"{time_taken}, {memory}"))
    return figures


def measure(path: Path | None = None) -> list[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        paths = [path] if path else [generate(scratch / f"{n}.json", n) for n in (CARDS, CARDS * 10)]
        rows = [row for each in paths for row in _rows(each, scratch)]
        return [*rows, *(() if path else growth(scratch)), *deck_screens.measure(paths[-1], scratch / "home")]


if __name__ == "__main__":
    for label, figure in measure(Path(sys.argv[1]) if len(sys.argv) > 1 else None):
        print(f"{label:<62}{figure}")

"""The word search beside pyggle, on the same lists and grids. Run: python -m benchmarks.words"""

import gc
import os
import random
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, process_time, sleep, thread_time
from typing import Any, NamedTuple

from partytable.core.languages import LANGUAGES, Language
from partytable.words.bag import deal_grid, full_bag
from partytable.words.grid import SIDE, SIZES, Grid
from partytable.words.letters import JOKER
from partytable.words.lexicon import bundled
from partytable.words.own_list import read_own_list
from partytable.words.rack import Rack
from partytable.words.referee import Referee

GRIDS = 200
OPENINGS = 5
FRAME_MS = 1000 / 60


class Row(NamedTuple):
    name: str
    result: str
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        verdict = f"{self.target}: {'met' if self.met else 'MISSED'}" if self.target else ""
        return f"{self.name:<42} {self.result:<46} {verdict}".rstrip()


def timed(work: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    """Milliseconds of this process's CPU time, which other programs disturb less than the clock's."""
    start = process_time()
    result = work(*arguments)
    return 1000 * (process_time() - start), result


def spread(name: str, work: Callable[[Any], Any], inputs: Iterable[Any], limit: float = 0) -> Row:
    times = [timed(work, one)[0] for one in inputs]
    result = f"{median(times):.2f} ms; 95th percentile {quantiles(times, n=20)[-1]:.1f} ms"
    return Row(name, result, f"under {limit:.1f} ms", median(times) < limit) if limit else Row(name, result)


def random_tiles(language: Language, count: int, jokers: int) -> list[str]:
    rng, bag = random.Random(1), full_bag(language).replace(JOKER, "")
    drawn = (rng.sample(bag, count - jokers) + [JOKER] * jokers for _ in range(GRIDS))
    return ["".join(rng.sample(tiles, count)) for tiles in drawn]


def beside_pyggle(language: Language) -> list[Row]:
    pyggle = import_module("pyggle")
    graph = bundled(language).words
    gc.disable()  # In pyggle's favour: the collector would keep walking its million objects.
    load, peer = timed(pyggle.Boggle, [["a"]], list(graph))

    def solve(tiles: str, size: int) -> Any:
        peer.board = [list(tiles[start : start + size].lower()) for start in range(0, len(tiles), size)]
        return peer.solve()

    def race(name: str, size: int, turn: int) -> Row:
        """The two take turns, so that both meet the same load on the machine."""
        ours, theirs, grids = [], [], random_tiles(language, size**2, jokers=0)
        for start in range(0, GRIDS, turn):
            theirs += [timed(solve, tiles, size) for tiles in grids[start : start + turn]]
            ours += [timed(Grid(tiles, language).words, graph) for tiles in grids[start : start + turn]]
        if [words for _, words in ours] != [set(words) for _, words in theirs]:
            raise AssertionError("pyggle finds other words")
        our_time, their_time = (median(time for time, _ in runs) for runs in (ours, theirs))
        result = f"{our_time:.2f} ms; pyggle {their_time:.2f} ms: {their_time / our_time:.1f}×"
        return Row(f"{language}: {size}×{size}, {name}", result, "at least 4×", their_time >= 4 * our_time)

    turns = (("ten at a turn", 10), ("one at a turn", 1))
    races = [race(name, size, turn) for size in SIZES for name, turn in turns]
    gc.enable()
    command = [sys.executable, "-m", "benchmarks.words", "--open", language]
    root = Path(__file__).resolve().parent.parent
    runs = [subprocess.check_output(command, cwd=root, text=True).split() for _ in range(OPENINGS)]
    opening, *memory = (median(map(float, column)) for column in zip(*runs, strict=True))
    start = f"{opening:.2f} ms; pyggle {load:.0f} ms: {opening / load:.2%}"
    rows = [*races, Row(f"{language}: open the list", start, "under 1%", opening < load / 100)]
    if memory:
        result = f"{memory[0]:.1f} MiB; after two-joker grids {memory[1]:.1f} MiB"
        rows.append(Row(f"{language}: memory added", result, "the first under 10 MiB", memory[0] < 10))
    return rows


def open_afresh(language: Language) -> None:
    """Runs in a new process. Prints the time to open and, on Linux, the memory that the list adds in use."""
    import_module("numpy")  # The app has it already, for its charts.
    statm = Path("/proc/self/statm")

    def resident() -> float:
        return int(statm.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20

    before = resident() if statm.exists() else None
    opening, lexicon = timed(bundled, language)
    print(opening)
    if before is not None:
        for jokers in (0, 2):
            for tiles in random_tiles(language, SIDE**2, jokers):
                Grid(tiles, language).words(lexicon.words)
            print(resident() - before)


def in_play() -> list[Row]:
    referee, rng = Referee(bundled("sv")), random.Random(1)
    graph = referee.lexicon.words
    one, two = ([Grid(tiles, "sv") for tiles in random_tiles("sv", SIDE**2, n)] for n in (1, 2))
    racks = [Rack(tiles, "sv") for tiles in random_tiles("sv", 15, jokers=2)[:50]]
    large = [Grid(tiles, "sv") for tiles in random_tiles("sv", 25, jokers=2)]
    long = Rack("HUNDMATSSKÅLARNA", "sv")
    return [
        spread("sv: grid with one joker", lambda grid: grid.words(graph), one),
        spread("sv: grid with two jokers", lambda grid: grid.words(graph), two, limit=FRAME_MS),
        spread("sv: what we missed, two jokers", referee.missed, two),
        spread("sv: judge a word, two jokers", lambda grid: referee.judge("kameler", grid), two),
        spread("sv: all of a rack of 15, two jokers", lambda rack: rack.words(graph), racks),
        spread("sv: its best missed word", referee.best_missed, racks),
        spread("sv: deal a good grid", lambda _: deal_grid("sv", rng), range(GRIDS)),
        spread(
            "sv: look for a compound's parts",
            lambda rack: referee.judge("hundmatsskålarna", rack),
            [long] * 50,
        ),
        spread("sv: 5×5 with two jokers", lambda grid: grid.words(graph), large),
    ]


def beside_a_window() -> list[Row]:
    """Solves large grids in a thread, while this one wakes every millisecond as a window's would.

    Its wait for the interpreter's lock is counted in the solver's CPU time, and also by the clock, which
    includes whatever else the machine is doing.
    """
    from partytable.widgets.background import SWITCH_SECONDS

    referee = Referee(bundled("sv"))
    grids = [Grid(tiles, "sv") for tiles in random_tiles("sv", 25, jokers=2)[:50]]
    solving = []

    def solve() -> None:
        for grid in grids:
            start = thread_time()
            referee.missed(grid)
            referee.volunteered(grid)
            solving.append(1000 * (thread_time() - start))

    sys.setswitchinterval(SWITCH_SECONDS)
    gc.disable()  # as in the app
    solver = threading.Thread(target=solve)
    solver.start()
    gaps = []
    while solver.is_alive():
        cpu, clock = process_time(), perf_counter()
        sleep(0.001)
        gaps.append((1000 * (process_time() - cpu), 1000 * (perf_counter() - clock)))
    gc.enable()
    cpu, clock = map(max, zip(*gaps, strict=True))
    work = f"{median(solving):.0f} ms; at most {max(solving):.0f} ms"
    wait = f"{cpu:.1f} ms; by the clock {clock:.1f} ms"
    return [
        Row("sv: 5×5, two jokers, all words and paths", work),
        Row("sv: the window's longest wait meanwhile", wait, f"under {FRAME_MS:.1f} ms", cpu < FRAME_MS),
    ]


def own_list() -> list[Row]:
    words = list(bundled("sv").words)
    random.Random(1).shuffle(words)
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for count in (75_000, 750_000):
            path = Path(folder) / "words.txt"
            path.write_text("\n".join(words[:count]), "utf-8")
            rows.append(
                Row(f"open an own list of {count:,} words", f"{timed(read_own_list, path, 'sv')[0]:.0f} ms")
            )
    return rows


def measure() -> list[Row]:
    races = (row for language in LANGUAGES for row in beside_pyggle(language))
    return [*in_play(), *own_list(), *races, *beside_a_window()]


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--open", "sv" | "da" | "en" as chosen]:
            open_afresh(chosen)
        case _:
            measured = measure()
            print(*measured, sep="\n")
            sys.exit(not all(row.met for row in measured))

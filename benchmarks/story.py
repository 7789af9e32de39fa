"""What 5,000 stored matches cost the story: `python -m benchmarks.story`."""

import json
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from partytable.app.main import open_window
from partytable.app.panel.scene_widget import SceneWidget
from partytable.house.household import Household
from partytable.store.backup import back_up
from partytable.store.restore import Restore
from partytable.story.commands import StoryCommands
from partytable.story.spreadsheet import matches_csv

MATCHES = 5_000
_GAMES = ("darlige-selskab", "cowardly-bat", "varsta-spraket")  # those that `_round` writes moves for
_NAMES = ("Åsa", "Bo", "Cai", "Dina", "Emil", "Freja", "Gun", "Hans", "Ida", "Jens", "Karin", "Lars")


def _round(game: str, number: int, rng: Random) -> dict[str, Any]:
    other = (number + rng.randint(1, 4)) % 5 + 1  # than the seat whose turn it is
    if game == "darlige-selskab":
        return {"move": "round", "winner": other, "sentence": f"Grandma brought {rng.random():.4f} pies."}
    if game == "cowardly-bat":
        return {"move": "round", "cards": {seat: rng.choice(("beast", "bat", "bird")) for seat in "12345"}}
    return {"move": "dialect", "guessers": [other]}


def fill(folder: Path, count: int = MATCHES) -> None:
    """Finished matches of five seats and twenty rounds, five to an evening."""
    rng = Random(count)
    folder.mkdir(parents=True)
    for number in range(count):
        game = rng.choice(_GAMES)
        started = datetime(2020, 1, 1, 19) + timedelta(days=2 * (number // 5), minutes=50 * (number % 5))
        header = {"partytable": 1, "game": game, "seats": rng.sample(_NAMES, 5), "options": {"target": 99}}
        rounds = [_round(game, index, rng) for index in range(20)]
        lines = [header | {"started": started.isoformat()}, *rounds, {"move": "end"}]
        (folder / f"{number}.jsonl").write_text("".join(f"{json.dumps(line)}\n" for line in lines))


def _ms(work: Callable[[], object]) -> float:
    """Processor time, which a busy machine disturbs least."""
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def _open_all_time(home: Path) -> tuple[str, StoryCommands]:
    """A timer that wants to tick every 5 ms shows how long the window is kept waiting."""
    window = open_window(Household.open(home))
    story, loop, ticker = window.story, QEventLoop(), QTimer(interval=5)
    QApplication.processEvents()
    ticks = [time.perf_counter()]
    ticker.timeout.connect(lambda: ticks.append(time.perf_counter()))
    story.browser.archive.loaded.connect(lambda: QTimer.singleShot(50, loop.quit))
    ticker.start()
    start = time.process_time()
    story.all_time()
    loop.exec()
    ticker.stop()
    window.close()
    longest = max(after - before for before, after in pairwise(ticks))
    took = f"{ticks[-1] - ticks[0]:.1f} s ({time.process_time() - start:.1f} s of processor time)"
    return f"{took}; the window waited {longest * 1000:.0f} ms at most", story


def measure() -> list[tuple[str, str]]:
    os.environ.setdefault("PARTYTABLE_SILENT", "1")
    _app = QApplication.instance() or QApplication(["partytable", "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as folder:
        home, other, backup = (Path(folder) / name for name in ("home", "other", "backup.zip"))
        fill(home / "matches")
        rows = [("open all time, with no cache", _open_all_time(home)[0])]
        figure, story = _open_all_time(home)
        rows.append(("open all time, from the cache", figure))
        runner, chronicle = story.browser.runner, story.browser.browsing.source.chronicle
        assert len(chronicle.matches) == MATCHES

        tv = SceneWidget(on_tv=True)
        tv.setFixedSize(1920, 1080)
        tv.follow(runner)
        tv.show()
        QApplication.processEvents()

        def frame(*keys: str) -> None:
            for key in keys:
                runner.press(key)
            tv.repaint()

        first = max(_ms(lambda: frame("Right")) for _ in range(2))
        rows.append(("the slowest tab's first frame at 1080p", f"{first:.0f} ms"))
        rows.append(
            ("a later frame of the table", f"{statistics.median(_ms(frame) for _ in range(20)):.1f} ms")
        )
        tv.close()
        restore = Restore(other, Household.open(other).match_store)
        work: dict[str, Callable[[], object]] = {
            "CSV": lambda: matches_csv(chronicle),
            "back up": lambda: back_up(home, backup),
            "restore into an empty folder": lambda: restore.unpack(backup),
        }
        rows += [(f"{name}, in the background", f"{_ms(job) / 1000:.2f} s") for name, job in work.items()]
    return [(f"{MATCHES:,} matches: {name}", figure) for name, figure in rows]


if __name__ == "__main__":
    for label, figure in measure():
        print(f"{label:<66}{figure}")

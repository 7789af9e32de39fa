"""Ten phones on loopback, against the real windows and clock. Run: python -m benchmarks.phones"""

import json
import subprocess
import sys
import tempfile
import time
from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, QSocketNotifier, QTimer

from benchmarks.frames import Rows, idle, paints, percentiles, resident, start_qt
from benchmarks.phone_crowd import SEATS, WATCHED_SECONDS
from partytable.app.main import PhonesAt, open_window
from partytable.app.window import MainWindow
from partytable.games.cowardly_bat.steps import MoveOn
from partytable.house.household import Household
from partytable.phones.chores import SetRemote
from partytable.phones.files import served_files
from tests import people


def _let(crowd: subprocess.Popen, task: str) -> list:
    loop, done = QEventLoop(), QSocketNotifier(crowd.stdout.fileno(), QSocketNotifier.Type.Read)
    done.activated.connect(loop.quit)
    print(task, file=crowd.stdin, flush=True)
    loop.exec()
    done.setEnabled(False)
    return json.loads(crowd.stdout.readline())


def _start(window: MainWindow, game: str, **options: object) -> None:
    people.start(window.games.by_id[game], SEATS, options, window.household.documents)
    window.navigator.activate(game)


def _tv_paints(window: MainWindow) -> list[float]:
    """When each ended. `perf_counter` and `monotonic` are one clock on Linux, in every process."""
    return [end for scene, _, end in paints if scene is window.screens.tv.scene]


def _taps(window: MainWindow, crowd: subprocess.Popen, task: str, label: str) -> Rows:
    changes, runner = [], window.navigator.runner
    submit = runner.session.submit

    def noted(request, env):
        if request.who.seat:
            changes.append(time.monotonic())
        return submit(request, env)

    def move_on():
        """Or each of Bat's reveals would take twelve seconds. The latest tap's timing must be over."""
        is_quiet = changes and time.monotonic() - changes[-1] > 2 * WATCHED_SECONDS
        if is_quiet and any(one.command == MoveOn() for one in runner.offers):
            runner.send(MoveOn())

    runner.session.submit = noted
    hurry = QTimer(interval=500)
    hurry.timeout.connect(move_on)
    hurry.start()
    taps = _let(crowd, task)
    hurry.stop()
    ends = _tv_paints(window)
    on_tv = [
        (ends[bisect(ends, change)] - sent) * 1000
        for change, (sent, _, is_shown) in zip(changes, taps, strict=True)
        if is_shown
    ]
    others = [(arrived - sent) * 1000 for sent, arrived, _ in taps if arrived > sent]
    return [
        (label, percentiles(on_tv)),
        ("  and to the last of the other phones", percentiles(others)),
    ]


def _hands(window: MainWindow, crowd: subprocess.Popen) -> Rows:
    _start(window, "darlige-selskab", no_box=True, target=99)
    return _taps(window, crowd, "hands", "The same with ten hands of Det Dårlige Selskab")


def _words(window: MainWindow, crowd: subprocess.Popen) -> Rows:
    def frames_a_second(seconds: int) -> str:
        ends = [end for end in _tv_paints(window) if end > time.monotonic() - seconds]
        gaps = [(after - before) * 1000 for before, after in pairwise(ends)]
        return f"{len(ends) / seconds:.1f} a second; apart: {percentiles(gaps)}"

    _start(window, "varsta-spraket", seconds=110, letters="sv")
    waits = _let(crowd, "words")
    busy = frames_a_second(89)
    idle(11)
    kept = sum(map(len, window.navigator.runner.session.state.draft.sheet.lists.values()))
    return [
        ("Two words a second from each phone for 90 s", f"{kept} of {len(waits)} kept"),
        ("  until each is saved and answered", percentiles([wait * 1000 for wait in waits])),
        ("  the TV's frames meanwhile", busy),
        ("  and with no words", frames_a_second(10)),
    ]


def _long_evening(window: MainWindow, crowd: subprocess.Popen) -> Rows:
    window.household.services.prefer(motion=False)
    window.phones.guests.do(SetRemote(1, is_remote=True))
    _start(window, "darlige-selskab", target=9)
    sizes = []
    for _ in range(5):
        _let(crowd, "rounds")
        paints.clear()
        sizes.append(f"{resident():.0f}")
    return [("Memory every 250 rounds, after 250 to warm up", ", ".join(sizes) + " MiB")]


def measure() -> Iterator[tuple[str, str]]:
    start_qt()
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent) as folder:
        household = Household.open(Path(folder))
        household.services.prefer(language="en")
        window = open_window(household, PhonesAt("127.0.0.1", 0))
        _start(window, "cowardly-bat")
        command = [sys.executable, "-m", "benchmarks.phone_crowd", window.phones.link]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as crowd:
            idle(3)
            yield from _taps(
                window, crowd, "taps", "A tap to the repainted 1080p TV (median 16.7, 99% 33 ms)"
            )
            for part in (_hands, _words, _long_evening):
                yield from part(window, crowd)
        window.close()
    size = sum(len(body) for body, _ in served_files().values())
    yield "Every file that is served (under 300 kB)", f"{size / 1000:.0f} kB"


if __name__ == "__main__":
    for label, figure in measure():
        print(f"{label:<62}{figure}", flush=True)

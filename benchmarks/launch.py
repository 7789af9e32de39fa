"""Start-up time and memory at rest, beside a bare PySide6 window. Run: python -m benchmarks.launch"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

RUNS = 15
STORED_MATCHES = 5000

# Runs in a fresh interpreter, around either app: says when it first paints, and what it holds at rest.
WATCHER = """
import os, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

def resident(pid):
    return int(open(f"/proc/{pid}/statm").read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20

def rest():
    children = open(f"/proc/self/task/{os.getpid()}/children").read().split()
    print(resident("self"), sum(map(resident, children)), flush=True)
    os._exit(0)

def painted(seen=[]):
    if not seen:
        seen.append(True)
        print(flush=True)
        QTimer.singleShot(int(sys.argv[1]), rest)
"""
BARE = """
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QLabel, QMainWindow

class Label(QLabel):
    def paintEvent(self, event):
        super().paintEvent(event)
        painted()

app, window = QApplication([]), QMainWindow()
for name in "abc":
    dock = QDockWidget(name)
    dock.setWidget(Label(name))
    window.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, dock)
window.resize(1366, 736)
window.show()
app.exec()
"""
OURS = """
import gc
from partytable.cli import import_qt, main

import_qt()
gc.disable()  # the command does both before it imports the app
from partytable.app.panel.scene_widget import SceneWidget

paint = SceneWidget.paintEvent
SceneWidget.paintEvent = lambda scene, event: (paint(scene, event), painted())[0]
main(sys.argv[2:])
"""


def _launch(program: str, home: Path, rest_ms: int = 0, *arguments: str) -> tuple[float, float, float]:
    """Seconds to the first paint, and MiB at rest in the process and in its children."""
    screens = os.path.relpath(Path(__file__).with_name("laptop.json"))
    environment = os.environ | {
        "PARTYTABLE_HOME": str(home),
        "QT_QPA_PLATFORM": f"offscreen:configfile={screens}",
    }
    for name in ("PARTYTABLE_SILENT", "PYTHONDONTWRITEBYTECODE"):  # as an installed app starts
        environment.pop(name, None)
    command = [sys.executable, "-c", WATCHER + program, str(rest_ms), *arguments]
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as app:
        assert app.stdout
        app.stdout.readline()
        seconds = time.perf_counter() - began
        own, children = map(float, app.stdout.readline().split())
    return seconds, own, children


def _record(rounds: int) -> str:
    header = {"partytable": 1, "game": "cowardly-bat", "seats": ["Åsa", "Bo", "Cai", "Dina", "Emil"]}
    moves = [{"move": "round", "losers": [1 + number % 5]} for number in range(rounds)]
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in (header, *moves))


def measure() -> list[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        new, old, match = Path(folder, "new"), Path(folder, "old"), Path(folder, "match.jsonl")
        match.write_text(_record(10), encoding="utf-8")
        (old / "matches").mkdir(parents=True)
        for number in range(STORED_MATCHES):
            (old / "matches" / f"{number}.jsonl").write_text(_record(10), encoding="utf-8")
        for name in ("settings", "sound", "layout", "players"):
            (old / f"{name}.json").write_text('{"version": 1}')
        cases = ((BARE, new), (OURS, new), (OURS, old))
        times = [[_launch(*case)[0] for case in cases] for _ in range(RUNS + 1)][
            1:
        ]  # in turns, after a warm-up
        bare, ours, crowded = (median(column) for column in zip(*times, strict=True))
        _, bare_memory, _ = _launch(BARE, new, 2000)
        _, start_screen, _ = _launch(OURS, new, 2000)
        _, playing, sound = _launch(OURS, new, 5000, str(match))
    return [
        ("Start to first paint, bare window", f"{bare:.2f} s"),
        ("  Partytable (at most 3×)", f"{ours:.2f} s, {ours / bare:.2f}×"),
        (
            f"  with saved settings and {STORED_MATCHES} stored matches",
            f"{crowded:.2f} s, {crowded / bare:.2f}×",
        ),
        ("Memory at rest, bare window", f"{bare_memory:.0f} MiB"),
        ("  the start screen (at most 2.5×)", f"{start_screen:.0f} MiB, {start_screen / bare_memory:.2f}×"),
        ("  a match (at most 2.5×)", f"{playing:.0f} MiB, {playing / bare_memory:.2f}×"),
        ("  the sound process beside it", f"{sound:.0f} MiB"),
    ]


if __name__ == "__main__":
    for label, figure in measure():
        print(f"{label:<62}{figure}")

"""Key presses, the hourglass and rest, in the real windows. Run: python -m benchmarks.frames"""

import gc
import os
import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from types import SimpleNamespace

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from partytable.app.panel.scene_widget import SceneWidget
from partytable.cli import import_qt
from partytable.play.navigation import Place
from partytable.scene import motion
from tests.host import CROWD, NAMES, Host, settle
from tests.people import having_played

FRAME_MS = 1000 / 60
PRESSES = 300
PLAY = {
    "darlige-selskab": {"target": 9999},
    "cowardly-bat": {},
    "varsta-spraket": {"target": 9999},
    "letter-grid": {"rounds": None},
}
PLAYING_ROLES = ("main", "confirm", "seat", "option")
Rows = list[tuple[str, str]]

paints: list[tuple[SceneWidget, float, float]] = []  # each with its start and its end


def watch_painting() -> None:
    paint = SceneWidget.paintEvent

    def timed(scene, event):
        began = time.perf_counter()
        paint(scene, event)
        paints.append((scene, began, time.perf_counter()))

    SceneWidget.paintEvent = timed


def idle(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


@contextmanager
def app_in(home: Path | None = None, *, moving: bool = True) -> Iterator[Host]:
    """On a laptop and a 1080p TV. A new household is saved to the disk that the checkout is on."""
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent) as folder:
        host = Host(home or Path(folder)).open(tv=True, motion=moving)
        yield host
        host.close()


def percentiles(milliseconds: list[float]) -> str:
    return f"{median(milliseconds):.1f} ms, 99%: {quantiles(milliseconds, n=100)[98]:.1f} ms"


def _let_motion_end(host: Host) -> None:
    """Without waiting for it: at the table, a round takes longer than its motion."""
    ahead = motion.time.perf_counter() + 60 - time.perf_counter()
    motion.time = SimpleNamespace(perf_counter=lambda: time.perf_counter() + ahead)
    while host.window.screens.tv.scene.moving or host.page.panel.scene.moving:
        idle(0.005)


def _next_key(host: Host, rng: random.Random) -> str:
    """Any that plays on, after a pause, or after the sand."""
    while True:
        host.wait(30 if host.state.sand_runs else 2)
        while host.runner.jobs:
            idle(0.005)
        if host.runner.is_typing:
            host.runner.type(str(rng.randint(1, 9)))
            return "Return"
        keyed = [one for one in host.offers if one.enabled and one.key]
        offers = [one for one in keyed if one.role in PLAYING_ROLES]
        if offers := offers or [one for one in keyed if one.role == "choice"][:2]:
            return rng.choice(offers).key.replace("Enter", "Return")


def _press(host: Host, key: str) -> None:
    QTest.keyClick(host.window.front.windowHandle(), QKeySequence(key)[0].key())


def _click(host: Host, key: str) -> None:
    """On its button. What has none, such as a field's Enter, is pressed."""
    buttons = (button for button in host.page.panel.bar.buttons if button.isVisible() and button.isEnabled())
    if button := next((one for one in buttons if one.offer.key == key.replace("Return", "Enter")), None):
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    else:
        _press(host, key)


def timed_presses(
    host: Host, keys: Iterator[str], count: int, send=_press
) -> tuple[list[float], list[float]]:
    """Milliseconds until the TV is repainted, and until every scene is, for keys that change the picture."""
    on_tv, on_all, has_tv = [], [], host.services.room.has_tv
    while len(on_tv) < count:
        key = next(keys)
        _let_motion_end(host)
        before = host.view
        paints.clear()
        began = time.perf_counter()
        send(host, key)
        if host.view == before:
            continue
        while len({scene for scene, _, _ in paints}) < 1 + has_tv:
            QApplication.processEvents()
        ends = {scene.on_tv: end for scene, _, end in reversed(paints)}
        on_tv.append((ends[has_tv] - began) * 1000)
        on_all.append((max(ends.values()) - began) * 1000)
        settle()
    return on_tv, on_all


def _playing(game: str, names: tuple[str, ...], send, *, full_screen: bool = False) -> list[str]:
    rng = random.Random(1)
    with app_in() as host:
        host.start(game, names, **PLAY[game])
        scene = host.window.screens.tv.scene
        if full_screen:
            host.window.screens.choose(None)
            host.window.move(scene.screen().geometry().topLeft())
            settle()
            host.press("F11")
            scene = host.page.panel.scene
        idle(2)
        assert scene.height() == 1080
        keys = iter(lambda: _next_key(host, rng), None)
        return [percentiles(times) for times in timed_presses(host, keys, PRESSES, send)]


def _game(game: str) -> Rows:
    on_tv, on_both = _playing(game, NAMES, _press)
    return [
        (f"  {game}", on_tv),
        ("    and the laptop's scene too", on_both),
        ("    both, with ten seats", _playing(game, CROWD, _press)[1]),
        ("    both, by mouse", _playing(game, NAMES, _click)[1]),
        ("    as the only screen, with F11", _playing(game, NAMES, _press, full_screen=True)[0]),
    ]


def _first_screens() -> Rows:
    """Its dock, its colours and its record are all new."""
    rows = []
    with app_in() as host:
        host.services.documents.save(having_played(NAMES))
        idle(2)
        for number, game in enumerate(PLAY, 1):
            host.games.go(Place.HOME)
            host.wait(2)
            _, (set_up, match) = timed_presses(host, iter([str(number), "Return"]), 2)
            assert host.running
            rows.append((f"  {game}", f"{set_up:.0f} ms; {match:.0f} ms"))
    return rows


def _hourglass(width: int, height: int, share: float) -> Rows:
    with app_in() as host:
        host.start("varsta-spraket").press("W", "Space")
        host.wait(4)
        scene = SceneWidget(on_tv=True)
        scene.resize(width, height)
        scene.follow(host.runner)
        scene.show()
        clock = QTimer(interval=10)
        clock.timeout.connect(lambda: setattr(host, "now", host.now + 0.02))
        clock.start()
        idle(1.5)
        paints.clear()
        idle(4)
        clock.stop()
        frames = [(end - start) * 1000 for painted, start, end in paints if painted is scene]
        scene.hide()
    return [(f"A frame of the hourglass at {height}p (under {FRAME_MS * share:.1f} ms)", percentiles(frames))]


def _rest() -> Rows:
    with app_in() as host:
        host.start("darlige-selskab").press("2", "3")
        host.wait(12)
        idle(5)
        paints.clear()
        began = time.process_time()
        idle(5)
        used = (time.process_time() - began) * 1000
    return [("At rest in a match, for 5 s", f"{len(paints)} repaints, {used:.1f} ms of CPU")]


def resident(process: str = "self") -> float:
    gc.collect()
    return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def _long_evening() -> Rows:
    sizes = []
    with app_in(moving=False) as host:
        host.start("cowardly-bat", rounds=20)
        for number in range(2501):
            if host.table.phase == "over":
                host.press("Enter", pause=2)
            host.make("round", losers=[1 + number % 5])
            host.wait(6)
            if number % 500 == 0:
                idle(2)
                sizes.append(resident())
    return [
        ("Memory every 500 rounds, after 500 to warm up", ", ".join(f"{s:.0f}" for s in sizes[1:]) + " MiB")
    ]


def start_qt() -> None:
    import_qt()
    os.environ.update(PARTYTABLE_SILENT="1", WAKEPY_FAKE_SUCCESS="1")
    screens = os.path.relpath(Path(__file__).parent.parent / "tests" / "screens.json")
    QApplication(["partytable", "-platform", f"offscreen:configfile={screens}"])
    watch_painting()


def measure() -> Iterator[tuple[str, str]]:
    start_qt()
    yield "The first time: to a game's set-up; to its first round", ""
    yield from _first_screens()
    yield f"Key to repainted 1080p TV, saved (99% within {FRAME_MS:.1f} ms)", ""
    for game in PLAY:
        yield from _game(game)
    yield from _hourglass(1920, 1080, 1 / 4)
    yield from _hourglass(3840, 2160, 1 / 2)
    yield from _rest()
    yield from _long_evening()


if __name__ == "__main__":
    for label, figure in measure():
        print(f"{label:<62}{figure}", flush=True)

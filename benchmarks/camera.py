"""A photo's way from a phone to the real TV window, with the real reader. Run: python -m benchmarks.camera"""

import os
import tempfile
import time
from itertools import chain, pairwise
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.card_photos import Print, photographed
from benchmarks.frames import Rows, idle, paints, percentiles, watch_painting
from partytable.app.main import PhonesAt, open_window
from partytable.app.window import MainWindow
from partytable.assets import RESOURCES
from partytable.cards.ours import our_deck
from partytable.house.household import Household
from partytable.play.commands import TV
from tests import people
from tests.host import NAMES
from tests.phones.caller import Caller

GAME = "darlige-selskab"
PHOTOS = 12


def _photos() -> list[bytes]:
    font, rng = next(RESOURCES.rglob("Inter-SemiBold.[ot]tf")), Random(1)
    texts = [text for text in our_deck("da").cards().texts() if "{" not in text]
    return [photographed([Print(text, font)], rng) for text in rng.sample(texts, PHOTOS)]


def _painted(window: MainWindow, since: float) -> list[float]:
    return [end for scene, began, end in paints if scene is window.screens.tv.scene and began >= since]


def _gaps(ends: list[float]) -> list[float]:
    return [(after - before) * 1000 for before, after in pairwise(ends)]


def _send(window: MainWindow, judge: Caller, photo: bytes) -> tuple[float, float | None, list[float]]:
    """Seconds to the painted photo and card, and the frames between. An unsure photo becomes no card."""
    runner, camera, staged = window.navigator.runner, judge.offer("Photograph the card"), {}

    def note() -> None:
        staged.setdefault(type(runner.session.view(TV).stage).__name__, time.perf_counter())

    runner.changed.connect(note)
    sent = time.perf_counter()
    assert judge.send_photo(camera, photo) == ""
    while runner.jobs:
        idle(0.05)
    idle(0.1)
    runner.changed.disconnect(note)
    frames = _painted(window, staged["Exhibit"])
    card = _painted(window, staged["PointCard"])[0] if "PointCard" in staged else None
    judge.tap("Put the card away")
    return frames[0] - sent, card and card - sent, _gaps([end for end in frames if end <= (card or end)])


def measure() -> Rows:
    os.environ.update(PARTYTABLE_SILENT="1", WAKEPY_FAKE_SUCCESS="1")
    screens = os.path.relpath(Path(__file__).parent.parent / "tests" / "screens.json")
    QApplication(["partytable", "-platform", f"offscreen:configfile={screens}"])
    watch_painting()
    photos = _photos()
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent) as folder:
        household = Household.open(Path(folder))
        household.services.prefer(language="en")
        window = open_window(household, PhonesAt("127.0.0.1", 0))
        people.start(window.games.by_id[GAME], NAMES, {}, household.documents)
        window.navigator.activate(GAME)
        judge = Caller(window.phones.link).tap(NAMES[0])
        idle(8)  # as the hands are dealt, and the reader starts
        moving = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
        moving.timeout.connect(window.screens.tv.scene.update)
        moving.start()
        shown, read, gaps = zip(*(_send(window, judge, photo) for photo in photos), strict=True)
        judge.send_photo(judge.offer("Photograph the card"), photographed([], Random(1)))
        idle(3)
        since = time.perf_counter()
        idle(4)
        at_rest = _gaps(_painted(window, since))
        moving.stop()
        household.services.album.reader.close()
        window.close()
    read = [seconds for seconds in read if seconds]
    return [
        (
            "Sent to the photo on a 1080p TV (0.3 s)",
            f"median {median(shown):.2f} s, slowest {max(shown):.2f} s",
        ),
        (
            f"Sent to the card (2 s), {len(read)} of {PHOTOS}",
            f"median {median(read):.2f} s, slowest {max(read):.2f} s",
        ),
        ("Whole repaints asked for every 16 ms, apart while reading", percentiles(list(chain(*gaps)))),
        ("  and with a photo that is not being read", percentiles(at_rest)),
    ]


if __name__ == "__main__":
    for label, figure in measure():
        print(f"{label:<62}{figure}")

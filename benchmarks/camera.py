"""A photo's way from a phone to the real TV window, with the real reader. Run: python -m benchmarks.camera"""

import tempfile
import time
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer

from benchmarks.card_photos import Print, photographed
from benchmarks.frames import Rows, idle, paints, percentiles, resident, start_qt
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
PHOTOS = 8


def _photos() -> list[bytes]:
    font, rng = next(RESOURCES.rglob("Inter-SemiBold.[ot]tf")), Random(1)
    texts = [card.text for card in our_deck("da").cards() if "{" not in card.text]
    return [photographed([Print(text, font)], rng) for text in rng.sample(texts, PHOTOS)]


def _painted(window: MainWindow, since: float) -> list[float]:
    return [end for scene, began, end in paints if scene is window.screens.tv.scene and began >= since]


def _gaps(ends: list[float]) -> list[float]:
    return [(after - before) * 1000 for before, after in pairwise(ends)]


class Way(NamedTuple):
    """In seconds from the sending. An unsure photo becomes no card."""

    photo: float
    work: float  # the app's processor time, until the photo is staged
    card: float | None
    gaps: list[float]  # between the frames meanwhile, in ms


def _send(window: MainWindow, judge: Caller, photo: bytes) -> Way:
    runner, camera, staged = window.navigator.runner, judge.offer("Photograph the card"), {}

    def note() -> None:
        stage = type(runner.session.view(TV).stage).__name__
        staged.setdefault(stage, (time.perf_counter(), time.process_time()))

    runner.changed.connect(note)
    sent, worked = time.perf_counter(), time.process_time()
    assert judge.send_photo(camera, photo) == ""
    while runner.jobs:
        idle(0.05)
    idle(0.5)
    runner.changed.disconnect(note)
    frames = _painted(window, staged["Exhibit"][0])
    card = _painted(window, staged["PointCard"][0])[0] if "PointCard" in staged else None
    judge.tap("Put the card away")
    idle(0.5)
    gaps = _gaps([end for end in frames if end <= (card or end)])
    return Way(frames[0] - sent, staged["Exhibit"][1] - worked, card and card - sent, gaps)


def _spread(seconds: list[float]) -> str:
    return f"median {median(seconds):.2f} s, slowest {max(seconds):.2f} s"


def measure() -> Rows:
    start_qt()
    photos = _photos()
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent) as folder:
        household = Household.open(Path(folder))
        household.services.prefer(language="en")
        window = open_window(household, PhonesAt("127.0.0.1", 0))
        people.start(window.games.by_id[GAME], NAMES, {}, household.documents)
        window.navigator.activate(GAME)
        judge = Caller(window.phones.link).tap(NAMES[0])
        idle(8)  # as the hands are dealt, and the reader starts
        ways = [_send(window, judge, photo) for photo in photos]
        moving = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
        moving.timeout.connect(window.screens.tv.scene.update)
        moving.start()
        gaps = [gap for photo in photos[:3] for gap in _send(window, judge, photo).gaps]
        judge.send_photo(judge.offer("Photograph the card"), photographed([], Random(1)))
        idle(3)
        since = time.perf_counter()
        idle(4)
        at_rest = _gaps(_painted(window, since))
        moving.stop()
        children = (task.read_text().split() for task in Path("/proc/self/task").glob("*/children"))
        reader = sum(resident(child) for some in children for child in some)  # the sound is off
        household.services.album.reader.close()
        window.close()
    read = [way.card for way in ways if way.card]
    return [
        ("Sent to the photo on a 1080p TV (0.3 s)", _spread([way.photo for way in ways])),
        ("  the app's processor time in that", _spread([way.work for way in ways])),
        (f"Sent to the card (2 s), {len(read)} of {PHOTOS}", _spread(read)),
        ("Whole repaints asked for every 16 ms, apart while reading", percentiles(gaps)),
        ("  and with a photo that is not being read", percentiles(at_rest)),
        ("The reader's process, after these", f"{reader:.0f} MiB"),
    ]


if __name__ == "__main__":
    for label, figure in measure():
        print(f"{label:<62}{figure}")

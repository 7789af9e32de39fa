"""The story of a winter with its photos, and of 5,000 matches. Run: python -m benchmarks.story"""

import json
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtCore import QEventLoop, QTimer

from benchmarks.card_photos import Print, photographed
from benchmarks.frames import Rows, app_in, idle, percentiles, start_qt, timed_presses
from partytable.assets import RESOURCES
from partytable.cards.photos.photo import Photo
from partytable.cards.photos.store import FOLDER
from partytable.cards.photos.taking import take
from partytable.house.household import Household
from partytable.play.navigation import Errand, Place
from partytable.store.backup import back_up
from partytable.store.restore import Restore
from partytable.story.pages.page import Enter
from partytable.story.spreadsheet import matches_csv
from tests.host import Host

HOUSEHOLDS = {"A winter: 300 matches, 2,000 photos": (300, 2_000), "5,000 matches": (5_000, 0)}
PRESSES = 100
_GAMES = ("darlige-selskab", "cowardly-bat", "varsta-spraket")  # those that `_round` writes moves for
_NAMES = ("Åsa", "Bo", "Cai", "Dina", "Emil", "Freja", "Gun", "Hans", "Ida", "Jens", "Karin", "Lars")


def _photos(folder: Path, count: int) -> Iterator[str]:
    """One photo of a whole table, with another ending each time, so that each has a name of its own."""
    card = Print("Grandma brought _.", next(RESOURCES.rglob("Inter-SemiBold.[ot]tf")))
    jpeg = take(photographed([card], Random(1)), crop=False).jpeg
    folder.mkdir(parents=True)
    for number in range(count):
        photo = Photo(jpeg + b"%d" % number)
        (folder / photo.name).write_bytes(photo.jpeg)
        yield photo.name


def _round(game: str, number: int, rng: Random, photos: Iterator[str]) -> dict[str, Any]:
    other = (number + rng.randint(1, 4)) % 5 + 1  # than the seat whose turn it is
    if game == "darlige-selskab":
        sentence = f"Grandma brought {rng.random():.4f} pies."
        return {"move": "round", "winner": other, "sentence": sentence, "photo": next(photos, None)}
    if game == "cowardly-bat":
        return {"move": "round", "cards": {seat: rng.choice(("beast", "bat", "bird")) for seat in "12345"}}
    return {"move": "dialect", "guessers": [other]}


def fill(home: Path, count: int, photo_count: int = 0) -> None:
    """Finished matches of five seats and twenty rounds, five to an evening. The last evening is tonight."""
    now, rng, photos = datetime.now(), Random(count), _photos(home / FOLDER, photo_count)
    (home / "matches").mkdir(parents=True)
    for number in range(count):
        game = _GAMES[number % len(_GAMES)]
        started = now - timedelta(days=2 * (number // 5), seconds=number % 5)
        header = {"partytable": 1, "game": game, "seats": rng.sample(_NAMES, 5), "options": {"target": 99}}
        rounds = [_round(game, index, rng, photos) for index in range(20)]
        lines = [header | {"started": started.isoformat()}, *rounds, {"move": "end"}]
        path = home / "matches" / f"{started:%Y-%m-%d %H%M%S}.jsonl"
        path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    assert next(photos, None) is None


def _opening(host: Host, errand: Errand) -> str:
    """From the start screen. A timer that wants to tick every 5 ms shows how long the window stands still."""
    host.games.go(Place.HOME)
    loop, ticker, ticks = QEventLoop(), QTimer(interval=5), [time.perf_counter()]

    def tick() -> None:
        ticks.append(time.perf_counter())
        if browser.browsing.page and not browser.archive.busy:
            loop.quit()

    ticker.timeout.connect(tick)
    ticker.start()
    host.games.go(errand)
    browser = host.window.story.browser
    loop.exec()
    ticker.stop()
    longest = max(after - before for before, after in pairwise(ticks))
    return f"{ticks[-1] - ticks[0]:.2f} s; the window waited {longest * 1000:.0f} ms at most"


def _leafing(host: Host, errand: Errand) -> Iterator[str]:
    """Rows, stars, turns of the page, other evenings and steps back, at random."""
    rng, browser = Random(1), host.window.story.browser
    while True:
        host.wait(2)
        keys = [
            offer.key
            for offer in host.offers
            if offer.key and offer.enabled and not offer.field
            if offer.role in ("main", "option", "next", "previous", "up", "down")
            or isinstance(offer.command, Enter)
            or (offer.role == "back" and len(browser.browsing.pages) > 1)
        ]
        if browser.is_shown and keys:
            yield rng.choice(keys)
        else:
            _opening(host, errand)


def _seconds(work: Callable[[], object]) -> str:
    began = time.perf_counter()
    work()
    return f"{time.perf_counter() - began:.2f} s"


def _household(folder: Path, matches: int, photos: int) -> Rows:
    home, other, backup = (folder / name for name in ("home", "other", "backup.zip"))
    fill(home, matches, photos)
    with app_in(home) as host:
        idle(2)
        rows = [("open all time, with no cache", _opening(host, Errand.ALL_TIME))]
    with app_in(home) as host:
        idle(2)
        for errand in (Errand.ALL_TIME, Errand.TONIGHT, Errand.QUOTES, Errand.CEREMONY):
            rows.append((f"open {errand.name.lower().replace('_', ' ')}", _opening(host, errand)))
            on_tv, _ = timed_presses(host, _leafing(host, errand), PRESSES)
            rows.append(("  a key there, to the TV", percentiles(on_tv)))
        chronicle = host.window.story.browser.browsing.source.chronicle
    assert len(chronicle.matches) == matches
    restore = Restore(other, Household.open(other).match_store)
    return [
        *rows,
        ("CSV, in the background", _seconds(lambda: matches_csv(chronicle))),
        ("back up, likewise", _seconds(lambda: back_up(home, backup))),
        ("  its size", f"{backup.stat().st_size / 2**20:.0f} MiB"),
        ("restore into an empty folder, likewise", _seconds(lambda: restore.unpack(backup))),
    ]


def measure() -> Iterator[tuple[str, str]]:
    start_qt()
    for name, sizes in HOUSEHOLDS.items():
        yield name, ""
        with tempfile.TemporaryDirectory() as folder:
            yield from ((f"  {label}", figure) for label, figure in _household(Path(folder), *sizes))


if __name__ == "__main__":
    for label, figure in measure():
        print(f"{label:<62}{figure}", flush=True)

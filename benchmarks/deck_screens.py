"""Whether the window stays smooth with a large deck: the longest that it stands still during each step."""

import os
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from random import Random

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from partytable.cards.card import POINT
from partytable.cards.manager.dialog import CardManager
from partytable.cards.manager.import_dialog import ImportDialog
from partytable.cards.pack import text_in
from partytable.catalog import GAMES
from partytable.core.drafts import DraftLog
from partytable.core.journal import NoJournal
from partytable.core.match import Match
from partytable.games.darlige_selskab.cards import game_cards
from partytable.house.household import Household
from partytable.house.runner import Runner
from partytable.play.match_flow import match_session
from partytable.widgets.background import SWITCH_SECONDS
from partytable.widgets.theme import apply_theme
from partytable.widgets.worker import Worker


def _now() -> tuple[float, float]:
    return time.perf_counter() * 1000, time.process_time() * 1000


def _watch(owner: QObject, *steps: Callable[[], object]) -> str:
    """Takes a step each 4 ms, and then ticks on until the owner's workers are done."""
    loop, waiting, ticks = QEventLoop(), list(steps), [_now()]

    workers: list[Worker] = []

    def tick() -> None:
        ticks.append(_now())
        if waiting:
            waiting.pop(0)()
            workers[:] = owner.findChildren(Worker) if not waiting else []
        elif not any(isValid(worker) and worker.busy for worker in workers):
            QApplication.sendPostedEvents()  # the last repaint
            ticks.append(_now())
            loop.quit()

    timer = QTimer(interval=4, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    clock, processor = (
        f"{max(later - earlier for earlier, later in pairwise(times)):.0f} ms of {times[-1] - times[0]:.0f}"
        for times in zip(*ticks, strict=True)
    )
    return f"{clock} ({processor} in processor time)"


def _manager(household: Household, window: QWidget) -> CardManager:
    return CardManager(game_cards(household.services.documents), Random(1), window)


def _import(path: Path, home: Path, window: QWidget) -> dict[str, str]:
    manager = _manager(Household.open(home), window)
    _watch(window, manager.open)
    figures = {"preview the file": _watch(window, lambda: manager.take([path]))}
    figures["keep it"] = _watch(window, manager.findChild(ImportDialog).import_button.click)
    _watch(window, lambda: manager.shelf.choose_only_own(True), manager.reject)
    return figures


def _manage(home: Path, window: QWidget) -> dict[str, str]:
    household = Household.open(home)
    figures = {"open the manager": _watch(window, lambda: _manager(household, window).open())}
    manager = window.findChildren(CardManager)[-1]
    table, search, editor = manager.cards.table, manager.cards.search, manager.editor
    edit = {text_in(manager.editor.deck.lines(POINT)[0]): "A new _.\t1\t\t"}
    bar = table.verticalScrollBar()
    steps = {
        "scroll, in 50 leaps": [lambda n=n: bar.setValue(bar.maximum() * n // 49) for n in range(50)],
        "type a search": [lambda key=key: QTest.keyClick(search, key) for key in "the a"],
        "select all that was found": [table.selectAll],
        "edit a card": [lambda: editor.change(lambda deck: deck.replacing(POINT, edit), "")],
        "undo": [manager.undo_button.click],
    }
    figures |= {name: _watch(window, *each) for name, each in steps.items()}
    manager.reject()
    return figures


def _deal(home: Path) -> dict[str, str]:
    game = GAMES["darlige-selskab"]
    match = Match(game.parts.rules, ["Åsa", "Bo", "Cai"], {})
    services = Household.open(home).services
    runner = Runner(match_session(game, match, DraftLog(), NoJournal(), services.env()), services)
    return {
        "deal the evening's first card": _watch(runner, lambda: runner.press("Space")),
        "deal another": _watch(runner, lambda: runner.press("K")),
    }


def measure(path: Path, home: Path) -> list[tuple[str, str]]:
    """Each part opens the household anew, so that it starts from the disk."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _app = QApplication.instance() or QApplication([])
    apply_theme()
    sys.setswitchinterval(SWITCH_SECONDS)  # as the app does
    window = QWidget()
    figures = _import(path, home, window) | _manage(home, window) | _deal(home)
    return [(f"longest standstill: {name}", figure) for name, figure in figures.items()]

"""A seeded monkey at the real windows: python -m tests.monkey [--actions N] [--seed S]"""

import argparse
import os
import random
import sys
import tempfile
import traceback
from collections import Counter, deque
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QPushButton,
)

from partytable.core.languages import LANGUAGES
from partytable.core.moves import MAX_SEATS
from partytable.play.put_right import PutRight
from partytable.play.rearranging import Leave
from partytable.setup.lineup import Lineup
from tests.host import CROWD, Host, settle
from tests.phones.caller import Caller

ANY_KEYS = (
    *"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+-?",
    *(
        "Space",
        "Enter",
        "Esc",
        "Backspace",
        "Left",
        "Right",
        "Up",
        "Down",
        "Tab",
        "PgUp",
        "PgDown",
        "Ctrl+Z",
        "Ctrl+Y",
    ),
)
APP_KEYS = (
    *(f"F{n}" for n in (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)),
    "Ctrl+1",
    "Ctrl+2",
    "Ctrl+3",
    "Ctrl+4",
    "Ctrl+,",
)
TEXTS = (
    *CROWD,
    "",
    " ",
    "3",
    "12",
    "0",
    "I love _.",
    "_ & _ <i>",
    "kamel köl",
    "LEMAPÅKÖRITLYLDA",
    "{name} %1 %n",
)
# These leave the round, or open a menu, and would otherwise crowd out the play.
RARE_KEYS = {"Esc", "?", "T", "M", "Q", "I", "Backspace"}


class Monkey:
    def __init__(self, host, seed):
        self.host = host
        self.rng = random.Random(seed)
        self.trail = deque(maxlen=25)
        self.done = Counter()
        self.callers = []
        self._checked = None
        self._actions = 0

    def act(self):
        host, rng = self.host, self.rng
        if popup := QApplication.activePopupWidget():
            popup.close()
        if not QApplication.focusWindow():
            (host.dialog or host.window.front).activateWindow()
            settle()
        # Painting is half of the cost, so it is on for ten actions in forty.
        self._actions += 1
        for window in (host.window, host.window.full_screen, host.window.screens.tv):
            window.setUpdatesEnabled(self._actions % 40 < 10)
        if host.dialog:
            deeds = {self.poke_dialog: 1}
        else:
            typing = isinstance(QApplication.focusWidget(), QLineEdit)
            deeds = {
                self.type_text: 80 if typing else 0,
                self.offered_key: 70,
                self.any_key: 9,
                self.app_key: 2,
                self.click_scene: 5,
                self.click_control: 4,
                self.let_time_pass: 4,
                self.switch_language: 0.5,
                self.move_docks: 0.8,
                self.change_screens: 0.5,
                self.restart: 0.1,
            }
        if host.services.room.invitation:
            deeds[self.tap_a_phone] = sum(deeds.values()) * 0.3
        deed = rng.choices(list(deeds), list(deeds.values()))[0]
        self.trail.append(deed.__name__)
        self.done[deed.__name__] += 1
        deed()
        settle()
        self.check()

    def press(self, key):
        self.trail.append(key)
        self.host.press(key, pause=self.rng.choice((0.1, None, None)))

    def offered_key(self):
        offered = [action for action in self.host.offers if action.enabled and (action.key or action.spot)]
        if not offered:
            return
        action = self.rng.choices(offered, [0.2 if a.key in RARE_KEYS else 1 for a in offered])[0]
        if not action.key or QKeySequence(action.key)[0].key() == Qt.Key.Key_unknown:  # only a click sends it
            self.trail.append(action.key or action.spot)
            self.host.runner.press(action.key or action.spot)
        else:
            self.host.hold(action.key) if action.role == "hold" and self.rng.random() < 0.5 else self.press(
                action.key
            )

    def any_key(self):
        self.press(self.rng.choice(ANY_KEYS))

    def app_key(self):
        self.press(self.rng.choice(APP_KEYS))

    def type_text(self):
        lineup = self.host.draft
        if isinstance(lineup, Lineup) and len(lineup.chairs) > self.rng.randint(2, MAX_SEATS):
            self.host.runner.send(Leave(lineup.chairs[0].ids))
            self.press("Enter")
            return
        self.trail.append(text := self.rng.choice(TEXTS))
        self.host.type(text, enter=self.rng.random() < 0.9)

    def _click_somewhere(self, widget):
        spot = QPoint(self.rng.randrange(max(1, widget.width())), self.rng.randrange(max(1, widget.height())))
        self.host.click(widget, spot)

    def click_scene(self):
        scene = self.host.page.panel.scene
        scene.repaint()
        keys = [spot.key for spot in scene.hotspots()]
        if scene.isVisible() and keys and scene.updatesEnabled() and self.rng.random() < 0.3:
            self.host.drag(self.rng.choice(keys), self.rng.choice(keys))
        elif scene.isVisible():
            self._click_somewhere(scene)

    def _click_within(self, window):
        controls = [*window.findChildren(QAbstractButton), *window.findChildren(QAbstractItemView)]
        controls = [
            c for c in controls if c.isVisible() and c.isEnabled() and not c.visibleRegion().isEmpty()
        ]
        # A menu runs an event loop of its own, which nobody would end.
        controls = [c for c in controls if not (isinstance(c, QPushButton) and c.menu())]
        if controls:
            control = self.rng.choice(controls)
            self.trail.append(f"{type(control).__name__} {control.accessibleName()}")
            if isinstance(control, QAbstractItemView):
                self._click_somewhere(control.viewport())
            else:
                self.host.click(control)

    def click_control(self):
        self._click_within(self.host.window.front)

    def poke_dialog(self):
        dialog, chance = self.host.dialog, self.rng.random()
        if isinstance(dialog, QFileDialog) or chance < 0.2:
            dialog.close()
        elif chance < 0.75:
            self._click_within(dialog)
        elif chance < 0.85 and (combos := dialog.findChildren(QComboBox)):
            combo = self.rng.choice(combos)
            combo.setCurrentIndex(self.rng.randrange(max(1, combo.count())))
        else:
            self.any_key()

    def let_time_pass(self):
        self.host.wait(self.rng.choice((1, 4, 40)))
        self.host.window.scoreboard.refresh()
        self.host.window.rounds.refresh()

    def switch_language(self):
        self.host.games.set_language(self.rng.choice(LANGUAGES))

    def move_docks(self):
        window = self.host.window
        dock = self.rng.choice(window.desk.layout.docks)
        toggle_floating = lambda: dock.setFloating(not dock.isFloating())  # noqa: E731
        self.rng.choice(
            (dock.close, dock.toggleViewAction().trigger, toggle_floating, window.desk.reset_layout)
        )()

    def change_screens(self):
        screens = self.host.window.screens
        if self.rng.random() < 0.3:
            screens.lose_screen()
            screens.place_tv()
        else:
            screens.choose(self.rng.choice(("tv", None, None)))

    def tap_a_phone(self):
        rng, link = self.rng, self.host.window.phones.link
        self.callers = [caller for caller in self.callers if f":{caller.port}/" in link]
        if len(self.callers) < 5:
            self.callers.append(Caller(link, rng.choice(LANGUAGES)))
        caller = rng.choice(self.callers)
        if (pad := caller.pad) is None:
            self.callers.remove(caller)
            return
        offers = pad["offers"]
        offer = rng.choices(
            offers, [1 if o["place"] == "choice" and not o["group"] else 0.3 for o in offers]
        )[0]
        if rng.random() < 0.1 and not self.host.dialog:  # someone else is quicker
            self.offered_key()
        if self.host.window.phones.link != link:
            return
        self.trail.append(offer["label"])
        said = caller.send(offer, rng.choice(TEXTS))
        assert isinstance(said, str) or said == {"error": "unknown_phone"}
        self.done["taps refused" if said else "taps taken"] += 1

    def restart(self):
        before = {session.game.id: session.table for session in self.host.games.matches()}
        self.host.restart(tv=self.rng.random() < 0.3, motion=self.rng.random() < 0.3)
        assert {session.game.id: session.table for session in self.host.games.matches()} == before

    def check(self):
        """The saved record replays to what is on the screen."""
        host, session = self.host, self.host.running
        if session is None or not session.stored:
            return
        scene = host.page.panel.scene
        assert scene.mapTo(scene.window(), scene.rect().center()).x() > 0, "the active game is behind a tab"
        assert scene.view == host.host_view
        shown = {seat.number: seat.score for seat in scene.view.seats}
        if isinstance(host.state.mode, PutRight):  # it shows "before → after"
            shown |= {seat.number: int(seat.tag.split()[0]) for seat in scene.view.seats if seat.tag}
        assert all(score in (None, session.table.scores[seat]) for seat, score in shown.items())
        assert not shown or shown.keys() >= set(session.table.in_play)
        if self._checked != (session, session.match.move_count):
            self._checked = (session, session.match.move_count)
            self.done["moves checked"] += 1
            record = host.saved()
            assert (record.fault, record.torn_line) == (None, None)
            assert record.match.table == session.table


def run(host, actions, seed, faults):
    monkey = Monkey(host, seed)
    for number in range(actions):
        try:
            monkey.act()
        except Exception:
            faults.append(traceback.format_exc())
        assert not faults, f"seed {seed}, action {number}, after {list(monkey.trail)}:\n{faults[0]}"
    return monkey.done


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ.update(PARTYTABLE_SILENT="1", WAKEPY_FAKE_SUCCESS="1")
    screens = os.path.relpath(Path(__file__).with_name("screens.json"))
    QApplication(["partytable", "-platform", f"offscreen:configfile={screens}"])
    faults = []
    sys.excepthook = lambda *error: faults.append("".join(traceback.format_exception(*error)))

    def warned(kind, _, text):
        if kind != QtMsgType.QtDebugMsg and not text.startswith("This plugin does not support"):
            faults.append(f"Qt: {text}\n{''.join(traceback.format_stack(limit=8))}")

    qInstallMessageHandler(warned)
    with tempfile.TemporaryDirectory() as folder:
        host = Host(Path(folder), arguments.seed).open()
        try:
            print(dict(run(host, arguments.actions, arguments.seed, faults)))
        except AssertionError as fault:
            print(fault)
            return 1
        finally:
            host.close()
    print(f"{arguments.actions} actions: no exception, no Qt warning, and the record always matched")
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""Someone at the laptop: presses real keys in the real windows, and reads what is painted."""

import random
import re
from datetime import datetime, timedelta
from itertools import product

from PySide6.QtCore import QEvent, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from partytable.app.main import open_window
from partytable.catalog import GAMES, RULES
from partytable.core.preferences import Preferences
from partytable.house.household import Household
from partytable.house.services import Network, Services
from partytable.play.commands import TV, Make
from partytable.play.guard import GUARD_SECONDS, QUICK_ROLES
from partytable.play.navigation import ToFile
from partytable.scene.canvas import HEIGHT
from partytable.scene.layers import paint_scene, scene_space
from partytable.store.record import read_record
from partytable.widgets.collector import collect_if_due
from tests import people

NAMES = ("Åsa", "Bo", "Cai", "Dina", "Emil")
CROWD = (
    "Åsa <3",
    "<b>Bo",
    "R&B",
    "Anna",
    "Anna",
    "Anna-Karin Bergström-Lindqvist",
    "🎉",
    "Gun",
    "Hans",
    "Ida",
)
# Chromium counts 127.0.0.1 as secure, which a real phone would not, so pages are opened under a name.
LOOPBACK = Network(lambda: ["127.0.0.1"], ("party.test",))
SIZES = ((1280, 720), (3840, 2160), (1366, 768), (1024, 768))


def settle():
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    collect_if_due()  # as the app does before its event loop sleeps


def repaint(widget):
    """Also in a window that was spared its painting while nobody looked."""
    widget.window().setUpdatesEnabled(True)
    widget.repaint()


def written_in(view, preferences, size=SIZES[0], now=0, *, has_keys=False):
    """The texts of a screen of that size, with no pixels to pay for."""
    nowhere = QImage(1, 1, QImage.Format.Format_RGB32)
    canvas = paint_scene(nowhere, view, QSize(*size), preferences, now, has_keys=has_keys)
    return [written for written in canvas.written if written.text.strip()]


def assert_readable(view, preferences, sizes=SIZES, now=0, keys=(True, False)):
    """No text is under 2.6% of the height, or outside the margin, at any size, with keys or without."""
    for (width, height), has_keys in product(sizes, keys):
        units = HEIGHT * width / height
        for written in written_in(view, preferences, (width, height), now, has_keys=has_keys):
            where, box = f"{written.text!r} at {width}×{height}, {has_keys=}", written.box
            assert written.fitted.size >= 0.026 * HEIGHT, f"tiny: {where}"
            assert box.left() >= 0.045 * units and box.right() <= 0.955 * units, f"outside: {where}"
            assert box.top() >= 0.045 * HEIGHT and box.bottom() <= 0.955 * HEIGHT, f"outside: {where}"


def own_words(view, *besides, now=0):
    """The words on a separate TV, less names, numbers, tiles and `besides`: the texts of the card or sheet.

    A label that stands by several seats is read once, and so counts once.
    """

    def words(text):
        return re.findall(r"[^\W\d_]+(?:['’-][^\W\d_]+)*", text.casefold())

    names = ("Partytable", *(game.title for game in GAMES.values()), *(seat.name for seat in view.seats))
    given = sorted((" ".join(words(text)) for text in (*names, *besides)), key=len, reverse=True)
    found = []
    for text in dict.fromkeys(written.text for written in written_in(view, Preferences(), now=now)):
        rest = " ".join(words(text))
        if len(text) == 1 or (text.endswith("…") and any(one.startswith(rest) for one in given)):
            continue
        for one in (one for one in given if one and one in rest):
            rest = re.sub(rf"(?<!\S){re.escape(one)}(['’]?s)?(?!\S)", "", rest)
        found += rest.split()
    return found


def assert_calm(view, *besides, most=12, now=0):
    words = own_words(view, *besides, now=now)
    assert len(words) <= most, f"{len(words)} words: {' '.join(words)}"


class Games:
    """The window's navigator, open matches and settings, under one name."""

    def __init__(self, window):
        self._parts = (window.navigator, window.games, window.settings)

    def __getattr__(self, name):
        return getattr(next(part for part in self._parts if hasattr(part, name)), name)

    def open_file(self, path):
        self.go(ToFile(path))


class Host:
    def __init__(self, folder, seed=1):
        self.folder = folder
        self.now = 1000.0
        self.presses = 0
        self._latest = None
        self.rng = random.Random(seed)
        self.window = None

    def open(self, *, tv=False, language="en", motion=False):
        household = Household.open(
            self.folder, Services(clock=lambda: self.now, time=self.time, rng=self.rng, network=LOOPBACK)
        )
        household.services.prefer(use_tv=tv, language=language, motion=motion)
        self._open(household)
        settle()
        return self

    def _open(self, household):
        self.window = open_window(household)
        settle()
        self.window.activateWindow()

    def time(self):
        return datetime.now() + timedelta(seconds=self.now - 1000)

    def close(self):
        if self.window:
            window, self.window = self.window, None
            for dialog in QApplication.topLevelWidgets():
                if dialog.isModal():
                    dialog.close()
            window.quit_unasked()
            for widget in self._windows(window):
                widget.deleteLater()
            settle()

    def _windows(self, main):
        return [main.screens.tv, main.full_screen, main]

    def restart(self, **options):
        self.close()
        return self.open(**options)

    @property
    def games(self):
        return Games(self.window)

    @property
    def services(self):
        return self.window.household.services

    @property
    def runner(self):
        return self.window.navigator.runner

    @property
    def state(self):
        return self.runner.session.state

    @property
    def draft(self):
        return self.state.draft

    @property
    def chairs(self):
        """Their names, in the set-up."""
        return tuple(chair.name for chair in self.draft.chairs)

    @property
    def view(self):
        """The room's."""
        return self.runner.session.view(TV) if self.services.room.has_tv else self.host_view

    @property
    def host_view(self):
        return self.runner.laptop.view()

    @property
    def offers(self):
        return self.runner.offers

    @property
    def prompt(self):
        """What stands beside the field, if that is open."""
        return self.runner.laptop.layout.field.field.prompt if self.runner.is_typing else None

    @property
    def left(self):
        """Seconds in the hourglass."""
        return round(self.state.hourglass.left(self.now), 3)

    @property
    def running(self):
        return self.games.running

    def make(self, move, **fields):
        self.runner.send(Make(self.running.match.rules.parse({"move": move, **fields})))
        settle()

    @property
    def table(self):
        return self.running.table

    @property
    def scores(self):
        return [score for _, score in sorted(self.table.scores.items())]

    @property
    def page(self):
        return self.window.desk.pages[self.games.active]

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def line(self):
        return " ".join(self.view.line).strip()

    def open_panels(self):
        """Scores and Rounds, as from the menu."""
        for dock in self.window.desk.layout.docks[-2:]:
            if dock.isHidden():
                dock.toggleViewAction().trigger()
        settle()
        self.window.scoreboard.refresh()
        self.window.rounds.refresh()
        settle()

    def saved(self):
        """The active match as its file has it."""
        return read_record(self.games.by_id[self.games.active].stored.file.path, RULES)

    def _send(self, send, name):
        combination = QKeySequence({"Enter": "Return"}.get(name, name))[0]
        window = QApplication.focusWindow() or self.window.windowHandle()
        send(window, combination.key(), combination.keyboardModifiers())
        settle()

    def _pause_before(self, place):
        offer = self.runner.laptop.offer_for(place)
        is_quick = offer and offer.role in QUICK_ROLES
        is_again = self._latest and self._latest[0] == place and not is_quick
        return max(0.5, self._latest[1] + GUARD_SECONDS - self.now) if is_again else 0.5

    def press(self, *names, pause=None):
        """Keys by name, such as "3", "Enter" or "Ctrl+Z", each after a pause that makes it no slip."""
        for name in names:
            self.wait(self._pause_before(name) if pause is None else pause)
            self._latest = name, self.now
            self.presses += 1
            self._strike(name)

    def _strike(self, name):
        self._send(QTest.keyClick, name)

    def hold(self, name):
        self.wait(0.5)
        self._send(QTest.keyPress, name)

    def release(self, name):
        self._send(QTest.keyRelease, name)

    def type(self, text, *, enter=True):
        if text:
            self._latest = None
            self._write(text)
        settle()
        if enter:
            self.press("Enter")

    def _write(self, text):
        for letter in text:
            assert QApplication.focusWidget(), "nothing has the focus"
            key = ord(letter.upper()) if letter.isascii() else Qt.Key.Key_unknown
            event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, letter)
            QApplication.sendEvent(QApplication.focusWidget(), event)

    def paste(self, text):
        """Like `type`, at the cost of one letter."""
        self._latest = None
        QApplication.focusWidget().insert(text)
        self.press("Enter")

    def click(self, widget, position=None, pause=GUARD_SECONDS):
        self.wait(pause)
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=position or widget.rect().center())
        settle()

    def click_button(self, key):
        bar = self.page.panel.bar
        self.click(next(button for button in bar.buttons if button.isVisible() and button.offer.key == key))

    def spot(self, key):
        """The middle of what the scene shows for that key."""
        scene = self.page.panel.scene
        repaint(scene)
        wanted = self.runner.laptop.offer_for(key)
        return (
            next(spot for spot in scene.hotspots() if self.runner.laptop.offer_for(spot.key) == wanted)
            .rect.center()
            .toPoint()
        )

    def click_scene(self, *keys):
        for key in keys:
            self.click(self.page.panel.scene, self.spot(key))

    def click_text(self, text):
        """As a mouse user does: on the words, in the scene or on a button."""
        panel = self.page.panel
        repaint(panel.scene)
        for button in panel.bar.buttons:
            if button.isVisible() and button.isEnabled() and button.offer.caption == text:
                self.click(button)
                return
        box = [written.box for written in panel.scene.written if written.text == text][-1]
        self.click(panel.scene, scene_space(QSizeF(panel.scene.size()))[0].map(box.center()).toPoint())

    def drag(self, key, onto):
        scene, start, end = self.page.panel.scene, self.spot(key), self.spot(onto)
        QTest.mousePress(scene, Qt.MouseButton.LeftButton, pos=start)
        QTest.mouseMove(scene, end)
        QTest.mouseRelease(scene, Qt.MouseButton.LeftButton, pos=end)
        settle()

    def choose(self, *beginnings):
        """Presses the key of the offer whose label begins so."""
        for beginning in beginnings:
            if not any(offer.label.startswith(beginning) for offer in self.offers):
                self.press(self.runner.laptop.layout.menu.key)
            self.press(next(offer.key for offer in self.offers if offer.label.startswith(beginning)))

    def wait(self, seconds):
        """Lets the injected clock run."""
        while seconds > 1e-9:
            step = min(0.5, seconds)
            self.now, seconds = self.now + step, seconds - step
            self.runner.wake()

    def set_up(self, game, names=NAMES):
        """From the start screen, with nobody remembered, to just before the match starts."""
        self.press(str(list(GAMES).index(game) + 1))
        for name in names:
            self.paste(name)
            if not self.runner.is_typing:  # a namesake
                self.press(self.offers[1].key)

    def start(self, game, names=NAMES, **options):
        """Straight to round one, for tests that are not about the set-up."""
        people.start(self.games.by_id[game], names, options, self.services.documents)
        self.games.activate(game)
        settle()
        return self

    def texts(self, *, tv=False):
        """All that is painted in the laptop's scene, or in the TV's."""
        scene = self.window.screens.tv.scene if tv else self.page.panel.scene
        repaint(scene)
        return [written.text for written in scene.written if written.text]

    def shown(self, *, tv=False):
        return "\n".join(self.texts(tv=tv))

    def assert_readable(self, sizes=SIZES):
        for view, has_keys in ((self.host_view, True), (self.view, False)):
            assert_readable(view, self.services.preferences, sizes, self.now, [has_keys])

    def assert_calm(self, *besides, most=12):
        assert_calm(self.view, *besides, most=most, now=self.now)

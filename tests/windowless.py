"""A host with all of the app but its window: the same screens, files, phones and card dialogs, for less.

Whatever the window has a say in, such as a click, a notice or the focus, fails here and needs one.
"""

from functools import cached_property, partial

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from partytable.app.dialogs.opener import Dialogs
from partytable.app.places import start_navigator
from partytable.app.shortcuts import SHORTCUTS
from partytable.house.live_settings import LiveSettings
from partytable.house.open_matches import OpenMatches
from partytable.play.commands import Shown
from partytable.play.navigation import Errand
from partytable.scene.canvas import Canvas
from partytable.scene.keys import REDO_KEY
from partytable.scene.layers import scene_layers, scene_space, text_scale
from partytable.story.commands import StoryCommands
from partytable.story.tonight import reading_tonight
from tests.host import SIZES, Host, settle


def _needs_a_window(*_, **__):
    raise AssertionError("this test needs a window")


class Parts(QWidget):
    """What the main window holds, less its panels. It is never shown."""

    def __init__(self, household):
        super().__init__()
        self.household = household
        self.games = OpenMatches(household)
        self.navigator = start_navigator(household, self.games)
        self.settings = LiveSettings(household.services)
        self.settings.changed.connect(self.navigator.redraw)
        self.dialogs = Dialogs(self.navigator, household, self.settings, lambda: self)
        self.navigator.actions |= {
            Errand.CARDS: self.dialogs.cards,
            Errand.TONIGHT: lambda: self.story.tonight(),
            Errand.ALL_TIME: lambda: self.story.all_time(),
            Errand.QUOTES: lambda: self.story.quotes(),
            Errand.CEREMONY: lambda: self.story.ceremony(),
            Errand.PHONES: lambda: self.phones.toggle_code(),
            Errand.NEXT_LANGUAGE: self.settings.next_language,
        }

    @cached_property
    def story(self):
        house = self.navigator, self.games, self.household
        return StoryCommands(*house, _needs_a_window, _needs_a_window, self)

    @cached_property
    def phones(self):
        from partytable.phones.laptop.phones import Phones

        tonight = partial(reading_tonight, self.games, self.household)
        phones = Phones(self.navigator, self.games, self.household, tonight, self)
        phones.questions.setParent(self)
        return phones

    def quit_unasked(self):
        if "phones" in vars(self):
            self.phones.close()
        self.navigator.close()
        self.household.saver.catch_up()
        self.household.services.speaker.close()


class Windowless(Host):
    def _open(self, household):
        services = household.services
        services.room.has_tv = services.preferences.use_tv
        self.window = parts = Parts(household)
        parts.settings.apply()
        parts.games.resume()
        if services.preferences.use_phones:
            parts.phones.resume()
        self.runner.send(Shown())

    def _windows(self, parts):
        return [parts]

    def _strike(self, name):
        if self.dialog:
            super()._strike(name)
        elif name in SHORTCUTS:
            self.services.guard.forget()
            self.games.go(SHORTCUTS[name])
        else:
            assert name in ("Enter", "Esc") or not self.runner.is_typing, "the window's field takes that key"
            assert "Ctrl+" not in name or name == REDO_KEY, "only a window knows a key's other names"
            self.runner.press(name)
        settle()

    def hold(self, name):
        self.wait(0.5)
        self._strike(name)

    def release(self, name):
        self.runner.release(name)
        settle()

    def _write(self, text):
        """Over what the field opened with, and after what has been typed since."""
        if self.dialog:
            super()._write(text)
            return
        field, typed = self.runner.laptop.layout.field.field, self.runner.laptop.text
        text = text if typed == field.text else typed + text
        assert field.takes(text), "only a window can refuse a letter"
        self.runner.type(text)

    def paste(self, text):
        self.type(text)

    def texts(self, *, tv=False):
        view, room = self.view if tv else self.host_view, self.services.room
        preferences, (_, whole) = self.services.preferences, scene_space(QSizeF(*SIZES[0]))
        layers = scene_layers(view, whole, preferences, None, room.warning, room.aside, has_keys=not tv)
        looks = {"looks": view.looks, "keys": view.keys, "text_scale": text_scale(preferences)}
        nowhere = QImage(1, 1, QImage.Format.Format_RGB32)
        with QPainter(nowhere) as painter:
            canvas = Canvas(painter, view.palette, now=self.now, has_keys=not tv, **looks)
            for layer in layers:
                layer.paint(canvas)
        return [written.text for written in canvas.written if written.text]

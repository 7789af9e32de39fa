"""Decides which screen is the TV, and follows the cable in and out."""

from PySide6.QtCore import QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QWidget

from partytable.app.placing import fill, send_to
from partytable.app.tv import TvWindow
from partytable.house.navigator import Navigator
from partytable.house.services import Services
from partytable.play.commands import Interrupted, Shown

# One plug is a burst of changes, and the window manager moves windows about during it.
SETTLE_MS = 250


class Screens(QObject):
    changed = Signal()

    def __init__(self, navigator: Navigator, services: Services, laptop: QWidget) -> None:
        super().__init__(laptop)
        self.tv = TvWindow()
        self._navigator, self._services = navigator, services
        self._laptop = laptop
        self._filled: tuple[str, QRect] | None = None
        self._settled = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settled.timeout.connect(self.place_tv)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._added)
        app.screenRemoved.connect(self.lose_screen)
        for screen in app.screens():
            screen.geometryChanged.connect(self.expect_change)
        navigator.switched.connect(self._follow)

    @property
    def tv_name(self) -> str | None:
        return self._filled[0] if self._filled else None

    def _follow(self) -> None:
        if self._filled:
            self.tv.scene.follow(self._navigator.runner)

    def expect_change(self) -> None:
        self._navigator.runner.conceal()
        self._settled.start()

    def _added(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self.expect_change)
        self.expect_change()

    def lose_screen(self) -> None:
        """At once, before the window manager drops the TV window over the laptop's."""
        self._hide()
        self._navigator.runner.send(Interrupted())
        self._settled.start()

    def _hide(self) -> None:
        self._filled = None
        self._services.room.has_tv = False
        self.tv.hide()

    def others(self) -> list[QScreen]:
        """The screens that neither hold the laptop's window nor mirror it."""
        own = self._laptop.screen().geometry()
        return [screen for screen in QGuiApplication.screens() if not screen.geometry().intersects(own)]

    def place_tv(self) -> None:
        preferences, others = self._services.preferences, self.others()
        others.sort(key=lambda screen: screen.name() != preferences.tv_screen)
        if not (others and preferences.use_tv and self._laptop.isVisible()):
            self._hide()
        elif self._filled != (others[0].name(), others[0].geometry()) or not self.tv.isVisible():
            self._filled = (others[0].name(), others[0].geometry())
            self._services.room.has_tv = True
            self._follow()
            active = QApplication.activeWindow()
            fill(self.tv, others[0])
            if active and active is not self.tv:
                active.activateWindow()  # not every desktop heeds that the TV wants no focus
        self._navigator.runner.send(Shown())
        self.changed.emit()

    def choose(self, name: str | None) -> None:
        """The laptop's own screen can be chosen too: then the two windows change places."""
        self._navigator.runner.conceal()
        self._services.prefer(use_tv=name is not None, tv_screen=name)
        others = self.others()
        if name == self._laptop.screen().name() and others:
            self._hide()
            send_to(self._laptop, others[0])
            self._settled.timeout.connect(self._laptop.showNormal, Qt.ConnectionType.SingleShotConnection)
            self._settled.start()
        else:
            self.place_tv()

    def toggle_blank(self) -> None:
        self.tv.scene.setVisible(self.tv.blank)
        self._navigator.runner.send(Interrupted() if self.tv.blank else Shown())
        self.changed.emit()

    def close(self) -> None:
        self._settled.stop()
        self._hide()

"""Puts a window on a screen, in the way that the system needs."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from partytable import system


def fill(window: QWidget, screen: QScreen, *, clear_of_the_dock: bool = False) -> None:
    """It does not ask for the focus, as `showFullScreen` would."""
    window.hide()  # a window manager leaves a full-screen window where it is, so it is placed while hidden
    window.setWindowState(Qt.WindowState.WindowNoState)
    if system.current.full_screen_is_a_space:
        bare = Qt.WindowType.FramelessWindowHint | Qt.WindowType.NoDropShadowWindowHint
        window.setWindowFlags(window.windowFlags() | bare)
        window.setScreen(screen)
        window.setGeometry(screen.availableGeometry() if clear_of_the_dock else screen.geometry())
    else:
        window.setScreen(screen)
        window.setGeometry(screen.geometry())
        window.setWindowState(Qt.WindowState.WindowFullScreen)
    window.show()


def keep_out_of_spaces(window: QWidget) -> None:
    """The green button then only enlarges it. In a Space of its own, it could black out the TV."""
    if system.current.full_screen_is_a_space:
        flags = window.windowFlags() | Qt.WindowType.CustomizeWindowHint
        window.setWindowFlags(flags & ~Qt.WindowType.WindowFullscreenButtonHint)


def unminimise(window: QWidget) -> None:
    """One that was maximised stays so, which it would not with `showNormal`."""
    if window.isMinimized():
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)


def send_to(window: QWidget, screen: QScreen) -> None:
    """It may fill that screen, until `showNormal` is called once things have settled."""
    if system.can_place_windows(QGuiApplication.platformName()):
        room = screen.availableGeometry()
        window.showNormal()
        window.resize(window.size().boundedTo(room.size()))
        window.move(room.topLeft())
    else:
        window.setScreen(screen)
        window.showFullScreen()

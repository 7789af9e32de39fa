"""Pauses the game while something covers the only screen."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from partytable.house.navigator import Navigator
from partytable.play.commands import Interrupted, Shown


class CoverWatch(QObject):
    """An event filter for the laptop's windows. It sees every modal dialog, and a minimised window."""

    def __init__(self, navigator: Navigator, parent: QObject) -> None:
        super().__init__(parent)
        self._navigator = navigator

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.WindowStateChange and isinstance(watched, QWidget):
            covered = watched.isMinimized()
        elif kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            covered = kind == QEvent.Type.WindowBlocked
        else:
            return False
        if not self._navigator.runner.services.room.has_tv:
            self._navigator.runner.send(Interrupted() if covered else Shown())
        return False

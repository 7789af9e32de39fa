"""The mouse on a scene: it clicks and drags hotspots, and on the TV it hides when it rests."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from partytable.scene.canvas import Hotspot

REST_MS = 2000


class Pointer(QObject):
    clicked = Signal(str, QPointF)  # a key, and where
    released = Signal(str)
    dropped = Signal(str, str)  # the key that was dragged, and the one that it was let go on

    def __init__(self, scene: QWidget, spot_at: Callable[[QPointF], Hotspot | None]) -> None:
        """`spot_at` gives a hotspot in the widget's own coordinates."""
        super().__init__(scene)
        self._scene, self._spot_at = scene, spot_at
        self._hides = False
        self._held: Hotspot | None = None
        self._from = QPointF()
        self._ghost: QLabel | None = None
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self.rest)
        scene.setMouseTracking(True)

    def hide_at_rest(self, hides: bool) -> None:
        self._hides = hides
        self.rest()

    def rest(self) -> None:
        self._scene.setCursor(Qt.CursorShape.BlankCursor if self._hides else Qt.CursorShape.ArrowCursor)

    def press(self, at: QPointF) -> None:
        self._held, self._from = self._spot_at(at), at
        if not (self._held and self._held.draggable):
            self.clicked.emit(self._held.key if self._held else "", at)

    def move(self, at: QPointF) -> None:
        held = self._held
        self._scene.setCursor(
            Qt.CursorShape.PointingHandCursor if held or self._spot_at(at) else Qt.CursorShape.ArrowCursor
        )
        if self._hides:
            self._rest.start()
        is_far = (at - self._from).manhattanLength() >= QApplication.startDragDistance()
        if held and held.draggable and is_far and not self._ghost:
            picture, self._ghost = self._scene.grab(held.rect.toRect()), QLabel(self._scene)
            self._ghost.setPixmap(picture)
            self._ghost.show()
        if held and self._ghost:
            self._ghost.move((held.rect.topLeft() + at - self._from).toPoint())

    def release(self, at: QPointF) -> None:
        held, ghost, self._held, self._ghost = self._held, self._ghost, None, None
        if held and ghost:
            ghost.deleteLater()
            self.dropped.emit(held.key, target.key if (target := self._spot_at(at)) else "")
        elif held and held.draggable:
            self.clicked.emit(held.key, at)
        elif held:
            self.released.emit(held.key)

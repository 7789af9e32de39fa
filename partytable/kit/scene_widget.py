"""Shows a controller's scene, and repaints only while something moves."""

from PySide6.QtCore import QRect, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from partytable.kit.actions import Action
from partytable.kit.canvas import Canvas
from partytable.kit.controller import Controller
from partytable.kit.motion import Motion
from partytable.kit.scene import backdrop, paint_scene, scene_space
from partytable.kit.view import View

FRAME_MS = 16
SAND_FRAME_MS = 33


class SceneWidget(QWidget):
    clicked = Signal()

    def __init__(self, *, on_tv: bool = False) -> None:
        super().__init__()
        self.on_tv = on_tv
        self.controller: Controller | None = None
        self.view: View | None = None
        self.canvas: Canvas | None = None  # of the latest whole frame
        self.shows_hints = False
        self.warning = ""
        self._hints: list[Action] = []
        self._motion = Motion()
        self._held = ""
        self._stale = True
        self._frame = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._frame.timeout.connect(self._next_frame)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(320, 200)

    def follow(self, controller: Controller) -> None:
        if controller is not self.controller:
            if self.controller:
                self.controller.changed.disconnect(self.refresh)
            self.controller = controller
            controller.changed.connect(self.refresh)
            self._motion.settle()
        self.refresh()

    def refresh(self) -> None:
        if self.controller is None:
            return
        self.view = view = self.controller.view() if self.on_tv else self.controller.host_view()
        self._hints = self.controller.actions() if self.shows_hints else []
        self.setAccessibleName(" ".join(filter(None, (view.title, view.subtitle))))
        self.setAccessibleDescription(" ".join(view.line))
        self._stale = True
        self.update()

    def _live_area(self) -> QRect:
        if self.canvas is None or self.canvas.live is None:
            return QRect()
        transform, _ = scene_space(QSizeF(self.size()))
        return transform.mapRect(self.canvas.live[0]).toAlignedRect()

    def _next_frame(self) -> None:
        if self._motion.moving:
            self._stale = True
            self.update()
        else:
            self.update(self._live_area())

    def showEvent(self, event: QShowEvent) -> None:
        self._motion.settle()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.controller is None or self.view is None:
            return
        services, size, ratio = self.controller.services, QSizeF(self.size()), self.devicePixelRatioF()
        with QPainter(self) as painter:
            pixels = (size * ratio).toSize()
            painter.drawImage(QRectF(self.rect()), backdrop(self.view.palette, *pixels.toTuple()))
            live = self.canvas and self.canvas.live
            if live and not self._stale and self._live_area().contains(event.rect()):
                painter.setTransform(scene_space(size)[0])
                live[1](Canvas(painter, self.view.palette, now=services.clock()))
            else:
                self._motion.begin_frame(enabled=services.preferences.motion)
                self.canvas = paint_scene(
                    painter,
                    size,
                    self.view,
                    services.preferences,
                    now=services.clock(),
                    motion=self._motion,
                    key_hints=self._hints,
                    warning=self.warning,
                )
                self._stale = False
        if self._motion.moving or (self.canvas and self.canvas.live):
            self._frame.start(FRAME_MS if self._motion.moving else SAND_FRAME_MS)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.controller and self.canvas and event.button() == Qt.MouseButton.LeftButton:
            point = scene_space(QSizeF(self.size()))[0].inverted()[0].map(event.position())
            self._held = next((key for rect, key in self.canvas.hotspots[::-1] if rect.contains(point)), "")
            self.clicked.emit()
            self.controller.press(self._held)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has acted, and something else may be under the pointer by now."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.controller:
            self.controller.release(self._held)

"""Shows a runner's scene. It repaints only the parts that change, and only while they do."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QPointF,
    QRect,
    QRectF,
    QSizeF,
    Qt,
    QTimer,
    Signal,
    SignalInstance,
)
from PySide6.QtGui import (
    QHideEvent,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
    QShowEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from partytable.app.panel.pointer import Pointer
from partytable.core.moves import MAX_SEATS
from partytable.house.runner import Runner
from partytable.i18n import current_language
from partytable.play.commands import TV, Dropped
from partytable.scene.backdrop import backdrop
from partytable.scene.canvas import Canvas, Hotspot, Written
from partytable.scene.hints import BACK, CHOICE, MAIN, MORE, SEATS, UNDO, Hint
from partytable.scene.keys import seat_key
from partytable.scene.layers import Layer, scene_layers, scene_space, text_scale
from partytable.scene.motion import Motion
from partytable.scene.view import View

FRAME_MS = 16
SLOW_FRAME_MS = 33  # for the sand, and for the laptop's copy of what the room sees on the TV


def _hints(runner: Runner) -> list[Hint]:
    """Where room is short, the menu outlasts the main action, since all the rest is there."""
    if runner.is_typing:  # the field stands in their room
        return []
    _, seats, choices, back, more, _ = runner.laptop.layout
    undo = next((offer for offer in runner.offers if offer.role == "undo"), None)
    hints = [Hint(o.key, o.label, CHOICE if place else MAIN, o.enabled) for place, o in enumerate(choices)]
    ways_out = ((undo, UNDO), (back, BACK), (more, MORE))
    hints += [Hint(o.key, o.label, need, o.enabled, is_way_out=True) for o, need in ways_out if o]
    if deeds := [offer.deed for offer in seats if offer.enabled and offer.deed]:
        keys = sorted(offer.seat or MAX_SEATS for offer in seats)
        hints.insert(
            0, Hint(f"{seat_key(keys[0])}–{seat_key(keys[-1])}", deeds[0].format(name="").strip(" :"), SEATS)
        )
    return hints


class SceneWidget(QWidget):
    clicked = Signal()
    resized = Signal()

    def __init__(self, *, on_tv: bool = False) -> None:
        super().__init__()
        self.on_tv = on_tv
        self.runner: Runner | None = None
        self.view: View | None = None
        self.shows_hints = False
        self._layers: dict[Hashable, Layer] = {}
        self._areas: dict[Hashable, QRect] = {}  # of the layers at rest, in pixels
        self._painted: dict[Hashable, Canvas] = {}
        self._motions: dict[Hashable, Motion] = defaultdict(Motion)
        self._moving: dict[Hashable, QRegion] = {}  # and where each is to be repainted for that
        self._is_settling = True
        self._look: object = None  # what every part depends on
        self._transform = QTransform()
        self._backdrop: tuple[object, QImage] | None = None
        self.pointer = Pointer(self, self._spot_at)
        self.pointer.hide_at_rest(on_tv)
        self.pointer.clicked.connect(self._click)
        self.pointer.released.connect(lambda key: self.runner and self.runner.release(key))
        self.pointer.dropped.connect(self._drop)
        self._frame = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._frame.timeout.connect(self._next_frame)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(320, 200)

    @property
    def written(self) -> list[Written]:
        return [
            text for name in self._layers if name in self._painted for text in self._painted[name].written
        ]

    @property
    def moving(self) -> bool:
        return bool(self._moving)

    def hotspots(self) -> list[Hotspot]:
        """Those that do something now, in the widget's coordinates, the frontmost first."""
        offers = self.runner.offers if self.runner else []
        live = {name for one in offers if one.enabled or one.excuse for name in (one.key, one.spot)}
        spots = (
            spot for name in self._layers if name in self._painted for spot in self._painted[name].hotspots
        )
        return [spot._replace(rect=self._transform.mapRect(spot.rect)) for spot in spots if spot.key in live][
            ::-1
        ]

    def _spot_at(self, position: QPointF) -> Hotspot | None:
        return next((spot for spot in self.hotspots() if spot.rect.contains(position)), None)

    def hints_area(self) -> QRect:
        return self._areas.get("hints", QRect())

    def _changes(self, runner: Runner) -> SignalInstance:
        return runner.changed_for_the_room if self.on_tv else runner.changed

    def follow(self, runner: Runner) -> None:
        if runner is not self.runner:
            if self.runner:
                self._changes(self.runner).disconnect(self._follow_change)
            self.runner = runner
            self._changes(runner).connect(self._follow_change)
            self._settle()
        self.refresh()

    def _follow_change(self) -> None:
        self.refresh()
        if self.on_tv:  # the room first: the laptop's scene and buttons follow
            QCoreApplication.sendPostedEvents(self.window(), QEvent.Type.UpdateRequest)

    def _settle(self) -> None:
        """What is shown next has already happened."""
        self._motions.clear()
        self._moving.clear()
        self._look, self._is_settling = None, True

    def refresh(self) -> None:
        if self.runner is None:
            return
        if not self.on_tv:
            self.runner.laptop.is_bare = self.shows_hints
        self.view = view = self.runner.session.view(TV) if self.on_tv else self.runner.laptop.view()
        self.setAccessibleName(" ".join(filter(None, (view.title, view.subtitle))))
        self.setAccessibleDescription(" ".join(view.line))
        preferences = self.runner.services.preferences
        self._transform, whole = scene_space(QSizeF(self.size()))
        hints, room = _hints(self.runner) if self.shows_hints else None, self.runner.services.room
        layers = scene_layers(
            view, whole, preferences, hints, room.warning, room.aside, has_keys=not self.on_tv
        )
        look = (view.palette, view.looks, preferences, current_language(), self.size())
        if look != self._look:
            self._look = look
            self.update()
        new = {layer.name: layer for layer in layers}
        changed = {name for name in new | self._layers if new.get(name) != self._layers.get(name)}
        self._update(changed)  # where they were
        for name in self._layers.keys() - new.keys():
            self._moving.pop(name, None)
            self._motions[name].forget()
        self._layers = new
        self._areas = {layer.name: self._in_pixels(layer.area) for layer in layers}
        self._update(changed)

    def _in_pixels(self, area: QRectF) -> QRect:
        return self._transform.mapRect(area).toAlignedRect() & self.rect()

    def _update(self, names: Iterable[Hashable]) -> None:
        for name in names:
            if name in self._layers:
                self.update(self._moving.get(name, QRegion()).united(self._areas[name]))

    def _next_frame(self) -> None:
        self._update(name for name, layer in self._layers.items() if layer.live)
        for stirred in self._moving.values():
            self.update(stirred)

    def _follow_motion(self, layer: Layer, painted: QRegion) -> None:
        """What this frame did not cover is still a frame behind."""
        stirred = self._moving.pop(layer.name, QRegion()).subtracted(painted)
        anywhere = self.rect() if layer.roams else self._areas[layer.name]
        for reach in self._motions[layer.name].reaches:
            stirred = stirred.united(anywhere if reach is None else self._in_pixels(reach))
        if not stirred.isEmpty():
            self._moving[layer.name] = stirred

    def showEvent(self, event: QShowEvent) -> None:
        self._settle()

    def hideEvent(self, event: QHideEvent) -> None:
        self._backdrop = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()
        self.resized.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.runner is None or self.view is None:
            return
        services, palette, region = self.runner.services, self.view.palette, event.region()
        preferences, now = services.preferences, services.clock()
        wanted = (palette, (QSizeF(self.size()) * self.devicePixelRatioF()).toSize())
        if self._backdrop is None or self._backdrop[0] != wanted:
            self._backdrop = (wanted, backdrop(*wanted))
        with QPainter(self) as painter:
            painter.drawImage(QRectF(self.rect()), self._backdrop[1])
            painter.setTransform(self._transform)
            for name, layer in self._layers.items():
                area = self._areas[name]
                if not (name in self._moving or area.isEmpty() or region.intersects(area)):
                    continue
                motion = self._motions[name]
                motion.begin_frame(enabled=preferences.motion and not self._is_settling)
                canvas = Canvas(
                    painter,
                    palette,
                    motion,
                    now=now,
                    text_scale=text_scale(preferences),
                    looks=self.view.looks,
                    keys=self.view.keys,
                    has_keys=not self.on_tv,
                )
                layer.paint(canvas)
                self._painted[name] = canvas
                if motion.reaches or name in self._moving:
                    self._follow_motion(layer, region)
        self._is_settling = False
        if self._moving or any(layer.live for layer in self._layers.values()):
            is_watched = self.on_tv or not services.room.has_tv
            self._frame.start(FRAME_MS if self._moving and is_watched else SLOW_FRAME_MS)

    def _click(self, key: str, at: QPointF) -> None:
        self.clicked.emit()
        if self.runner:
            on_screen = self.mapToGlobal(at)
            self.runner.press(key, (on_screen.x(), on_screen.y()))

    def _drop(self, key: str, target: str) -> None:
        self.clicked.emit()
        if self.runner:
            self.runner.send(Dropped(key, target))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointer.press(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The guard says whether a second click counts."""
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer.move(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pointer.release(event.position())

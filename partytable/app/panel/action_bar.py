"""The large buttons under a scene, each with its key."""

import math

from PySide6.QtCore import QRectF, Qt, Signal, SignalInstance
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from partytable.play.offers import Offer
from partytable.scene.canvas import Canvas, inset, tint
from partytable.scene.colours import CONTROL, DISABLED, HOME, HOVER, SEAT_COLOURS, SURFACE, TEXT
from partytable.scene.fonts import BOLD
from partytable.scene.keys import key_name

GAP = 8
PAD = 12


class KeyButton(QAbstractButton):
    """Draws its label itself, so that `&` and `<b>` in a name stay what they are."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.offer: Offer | None = None
        self.accent = HOME.accent
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_offer(self, offer: Offer, accent: str) -> None:
        if (offer, accent) != (self.offer, self.accent):
            self.offer, self.accent = offer, accent
            self.setAccessibleName(offer.label)
            self.setAccessibleDescription(key_name(offer.key))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        offer = self.offer
        if offer is None:
            return
        size = self.font().pixelSize() + 1
        with QPainter(self) as painter:
            canvas = Canvas(painter, floor=12)
            rect = inset(QRectF(self.rect()), 1)
            colour = self.accent if offer.seat is None else SEAT_COLOURS[offer.seat]
            fill = QColor(HOVER if self.underMouse() or self.isDown() else CONTROL)
            fill = tint(colour, 0.22) if offer.chosen else fill if offer.enabled else tint(CONTROL, 0.35)
            outline = TEXT if self.hasFocus() else colour if offer.chosen else ""
            canvas.box(rect, fill, 10, QPen(QColor(outline), 2) if outline else "")

            height = size + 10
            key_width = height if offer.seat is not None else canvas.keycap_width(offer.key, height)
            room = rect.width() - key_width - 22
            label = canvas.measure(offer.label, room, rect.height() - 4, size, BOLD)
            left = rect.center().x() - (key_width + 8 + label.width) / 2
            with canvas.moved(rect.center(), opacity=1 if offer.enabled else 0.45):
                if offer.seat is None:
                    canvas.keycap(left, rect.center().y(), offer.key, height)
                else:
                    canvas.badge(QRectF(left, rect.center().y() - height / 2, height, height), offer.seat)
            box = QRectF(left + key_width + 8, rect.top() + 2, room, rect.height() - 4)
            canvas.text(box, offer.label, size, TEXT if offer.enabled else DISABLED, BOLD)


class ActionBar(QWidget):
    pressed = Signal(str)
    released = Signal(str)

    def __init__(self, scene: QWidget) -> None:
        super().__init__()
        self._scene = scene  # Tab leads from it to the buttons
        self.buttons: list[KeyButton] = []
        self._rows: list[list[Offer]] = []
        self.setAutoFillBackground(True)
        palette = self.palette()
        palette.setColor(self.backgroundRole(), QColor(SURFACE))
        self.setPalette(palette)

    def show_offers(self, offers: list[Offer], accent: str) -> None:
        unique = {offer.key: offer for offer in reversed(offers)}  # the first one has the key
        shown = [a for a in offers if unique[a.key] is a and a.place in ("bar", "choice")]
        first = [offer for offer in shown if offer.seat is not None]
        first = first or shown[: math.ceil(len(shown) / 2) if len(shown) > 4 else len(shown)]
        self._rows = [row for row in (first, [offer for offer in shown if offer not in first]) if row]
        while len(self.buttons) < len(shown):
            self.buttons.append(self._new_button())
        ordered = [offer for row in self._rows for offer in row]
        for index, button in enumerate(self.buttons):
            if index < len(ordered):
                button.show_offer(ordered[index], accent)
            elif button.hasFocus():
                button.clearFocus()
            button.setVisible(index < len(ordered))
        # Always two rows high, so that the scene above never jumps.
        self.setFixedHeight(2 * (self.font().pixelSize() * 3 + PAD) + GAP)
        self._place()

    def _new_button(self) -> KeyButton:
        button = KeyButton(self)

        def send(signal: SignalInstance, *, held: bool) -> None:
            if button.offer and button.offer.held == held:
                signal.emit(button.offer.key)

        button.clicked.connect(lambda: send(self.pressed, held=False))
        button.pressed.connect(lambda: send(self.pressed, held=True))
        button.released.connect(lambda: send(self.released, held=True))
        self.setTabOrder(self.buttons[-1] if self.buttons else self._scene, button)
        return button

    def _need(self, offer: Offer, lines: int) -> float:
        """The width that a button asks for, with its label on so many lines. Seats stay equal."""
        if offer.seat is not None:
            return 1
        width, words = self.fontMetrics().horizontalAdvance, offer.label.split()
        splits = [(words[:at], words[at:]) for at in range(len(words) * (lines - 1) + 1)]
        label = min(max(width(" ".join(part)) for part in split) for split in splits)
        return 1.12 * (label + max(12, width(key_name(offer.key)))) + 40

    def _place(self) -> None:
        area = inset(QRectF(self.rect()), PAD)
        height = (area.height() - GAP) / 2
        top = area.top() if len(self._rows) > 1 else area.center().y() - height / 2
        buttons = iter(self.buttons)
        for row in self._rows:
            shares = [self._need(offer, 1) for offer in row]
            if sum(shares) > area.width() - GAP * len(row):
                shares = [self._need(offer, 2) for offer in row]
            room = min(area.width(), len(row) * 340) - GAP * (len(row) - 1)
            left = area.center().x() - (room + GAP * (len(row) - 1)) / 2
            for share in shares:
                width = room * share / sum(shares)
                next(buttons).setGeometry(QRectF(left, top, width, height).toRect())
                left += width + GAP
            top += height + GAP

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

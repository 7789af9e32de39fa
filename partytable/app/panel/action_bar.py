"""The large buttons under a scene: a row of seats, and fixed places for four choices, Back and the menu."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from partytable.core.looks import Look
from partytable.play.laptop import Keyed, Layout
from partytable.play.offers import CHOICES_IN_VIEW
from partytable.scene.canvas import Canvas, cells, inset, tint
from partytable.scene.colours import CONTROL, DISABLED, HOME, HOVER, SURFACE, TEXT
from partytable.scene.fonts import BOLD
from partytable.scene.keys import brief_key, key_name
from partytable.scene.text import marked
from partytable.scene.view import View

GAP = 8
PAD = 12
SHARES = (*[1.0] * CHOICES_IN_VIEW, 0.72, 0.6)  # of the width, for each place


class KeyButton(QAbstractButton):
    """Draws its label itself, so that `&` and `<b>` in a name stay what they are."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.offer: Keyed | None = None
        self.accent, self.looks = HOME.accent, dict[int, Look]()
        self._shown: object = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_offer(self, offer: Keyed, view: View) -> None:
        self.offer, self.accent, self.looks = offer, view.palette.accent, dict(view.looks)
        shown = offer.but(command=None, question=""), self.accent, self.looks
        if shown != self._shown:
            self._shown = shown
            self.setAccessibleName(offer.caption)
            self.setAccessibleDescription(key_name(offer.key))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        offer = self.offer
        if offer is None:
            return
        size = self.font().pixelSize() + 2
        with QPainter(self) as painter:
            canvas = Canvas(painter, floor=12, looks=self.looks)
            rect = inset(QRectF(self.rect()), 1)
            colour = self.accent if offer.seat is None else canvas.seat_colour(offer.seat)
            fill = QColor(HOVER if self.underMouse() or self.isDown() else CONTROL)
            fill = tint(colour, 0.22) if offer.chosen else fill if offer.enabled else tint(CONTROL, 0.35)
            outline = TEXT if self.hasFocus() else colour if offer.chosen else ""
            canvas.box(rect, fill, 10, QPen(QColor(outline), 2) if outline else "")

            height = size + 10
            key = brief_key(offer.key) if rect.width() < 16 * size else offer.key
            key_width = height if offer.seat is not None else canvas.keycap_width(key, height)
            room = rect.width() - key_width - 22
            fits = canvas.measure(offer.caption, room, rect.height() - 4, size, BOLD).is_whole
            words = marked(offer.caption if fits else offer.label, offer.key)
            label = canvas.measure(words, room, rect.height() - 4, size, BOLD)
            left = rect.center().x() - (key_width + 8 + label.width) / 2
            with canvas.moved(rect.center(), opacity=1 if offer.enabled else 0.45):
                if offer.seat is None:
                    canvas.keycap(left, rect.center().y(), key, height)
                else:
                    canvas.badge(QRectF(left, rect.center().y() - height / 2, height, height), offer.seat)
            box = QRectF(left + key_width + 8, rect.top() + 2, room, rect.height() - 4)
            canvas.text(box, words, size, TEXT if offer.enabled else DISABLED, BOLD)


class ActionBar(QWidget):
    pressed = Signal(str, object)  # a key, and where its button is
    released = Signal(str, object)

    def __init__(self, scene: QWidget) -> None:
        super().__init__()
        self._scene = scene  # Tab leads from it to the buttons
        self.buttons: list[KeyButton] = []
        self._seats: list[Keyed] = []
        self._places: dict[int, Keyed] = {}
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setAutoFillBackground(True)
        palette = self.palette()
        palette.setColor(self.backgroundRole(), QColor(SURFACE))
        self.setPalette(palette)

    def show_offers(self, layout: Layout, view: View) -> None:
        self._seats, choices = layout.seats, layout.choices
        ways = {
            CHOICES_IN_VIEW + place: offer for place, offer in enumerate((layout.back, layout.menu)) if offer
        }
        self._places = dict(enumerate(choices)) | ways
        ordered = [*self._seats, *self._places.values()]
        while len(self.buttons) < len(ordered):
            self.buttons.append(self._new_button())
        for index, button in enumerate(self.buttons):
            if index < len(ordered):
                button.show_offer(ordered[index], view)
            elif button.hasFocus():
                button.clearFocus()
            button.setVisible(index < len(ordered))
        self._place()

    def sizeHint(self) -> QSize:
        """Always two rows high, so that the scene above never jumps."""
        return QSize(320, 2 * (self.font().pixelSize() * 3 + PAD) + GAP)

    def _new_button(self) -> KeyButton:
        button = KeyButton(self)

        def send(signal: SignalInstance, *, held: bool) -> None:
            if button.offer and (button.offer.role == "hold") == held:
                signal.emit(button.offer.key, button.mapToGlobal(button.rect().center()).toTuple())

        button.clicked.connect(lambda: send(self.pressed, held=False))
        button.pressed.connect(lambda: send(self.pressed, held=True))
        button.released.connect(lambda: send(self.released, held=True))
        self.setTabOrder(self.buttons[-1] if self.buttons else self._scene, button)
        return button

    def _place(self) -> None:
        area, buttons = inset(QRectF(self.rect()), PAD), iter(self.buttons)
        if self._seats:
            top, area = cells(area, 1, 2, GAP)
            for box in cells(top, len(self._seats), gap=GAP):
                next(buttons).setGeometry(box.toRect())
        unit = (area.width() + GAP) / sum(SHARES)
        for place in self._places:
            left = area.left() + unit * sum(SHARES[:place])
            next(buttons).setGeometry(
                QRectF(left, area.top(), unit * SHARES[place] - GAP, area.height()).toRect()
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

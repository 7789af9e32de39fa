"""The race's moons, and the round's cards as they are turned up."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPen

from partytable.games.cowardly_bat.moves import KINDS, Kind, Side
from partytable.games.cowardly_bat.rules import verdict
from partytable.games.cowardly_bat.wording import kind_name
from partytable.i18n import translate
from partytable.scene.canvas import Canvas, band, cells, centred, gradient, inset, tint
from partytable.scene.colours import BAD, INK, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.stages import Button, paint_button
from partytable.scene.view import SeatView

BUTTONS_HEIGHT, CRIB_HEIGHT, GAP = 84, 84, 12
CALL_HEIGHT, NAME_HEIGHT, SCORE_HEIGHT = 104, 76, 60
KIND_COLOURS: dict[Kind, tuple[str, str]] = {
    "beast": ("#f79a5c", "#e67d3e"),
    "bat": ("#ae92ff", "#9572f7"),
    "bird": ("#72c6f7", "#4fa9e8"),
}


def paint_moon(canvas: Canvas, slot: QRectF, nth: int) -> None:
    """A point in the race."""
    canvas.art("full-moon", centred(slot.center(), min(slot.width(), slot.height())))


def _paint_buttons(canvas: Canvas, rect: QRectF, seat: int, name: str) -> None:
    """Whose card they enter stands before them."""
    whose, *boxes = cells(rect, 1 + len(KINDS), gap=14)
    canvas.emblem(centred(QPointF(whose.left() + 32, whose.center().y()), 64), canvas.look(seat))
    words = whose.adjusted(78, 0, 0, 0)
    canvas.text(words, canvas.fitting(name and f"{name}?", words), 50, TEXT, HEAVY)
    for box, kind in zip(boxes, KINDS, strict=True):
        paint_button(canvas, box, Button(kind, kind_name(kind), kind, KIND_COLOURS[kind][0]), 44)


def _paint_player(canvas: Canvas, rect: QRectF, player: SeatView) -> None:
    canvas.text(rect, canvas.fitting(player.name, rect), 50, TEXT, BOLD, "centre")
    score = band(rect, NAME_HEIGHT - 6, SCORE_HEIGHT)
    canvas.text(score, str(player.score), 54, canvas.palette.accent, HEAVY, "centre")


def _paint_place(canvas: Canvas, card: QRectF, is_asked: bool) -> None:
    """For a card that is not entered yet."""
    colour = tint(canvas.palette.accent, 1) if is_asked else tint(TEXT, 0.25)
    outline = QPen(colour, 5, Qt.PenStyle.SolidLine if is_asked else Qt.PenStyle.DashLine)
    canvas.box(card, tint(TEXT, 0.08) if is_asked else None, card.width() * 0.11, outline)


def _paint_small_round(canvas: Canvas, box: QRectF, example: tuple[str, tuple[Kind, ...]]) -> None:
    """Those that score are lit."""
    caption, kinds = example
    canvas.panel(box)
    side = min(box.height() - 16, box.width() * 0.14)
    row = len(kinds) * (side + 5)
    left = box.right() - row - 6 if caption else box.center().x() - row / 2
    canvas.text(
        QRectF(box.topLeft() + QPointF(14, 0), QPointF(left - 4, box.bottom())), caption, 36, MUTED, BOLD
    )
    for place, kind in enumerate(kinds):
        card = QRectF(left + place * (side + 5), box.center().y() - side / 2, side, side)
        loses = kind == verdict(kinds).loser
        canvas.box(card, tint(KIND_COLOURS[kind][0], 0.3 if loses else 1), side * 0.2)
        canvas.art(kind, inset(card, side * 0.08))
        if loses:
            canvas.painter.setPen(QPen(tint(TEXT, 0.9), 5))
            canvas.painter.drawLine(inset(card, 6).bottomLeft(), inset(card, 6).topRight())


def _paint_crib(canvas: Canvas, rect: QRectF, *, has_captions: bool) -> None:
    rounds: dict[str, tuple[Kind, ...]] = {
        translate("Bat", "Majority"): ("beast", "beast", "bat", "bird"),
        translate("Bat", "Draw"): ("beast", "bird", "bat"),
        translate("Bat", "No fight"): ("bird", "bat", "bat"),
    }
    for box, (caption, kinds) in zip(cells(rect, len(rounds), gap=14), rounds.items(), strict=True):
        canvas.stamp(box, _paint_small_round, (caption * has_captions, kinds))


@dataclass(frozen=True)
class Cards:
    """Those that everyone may see, and the backs of the rest. They stand in for the strip of seats."""

    round_number: int
    cards: tuple[tuple[SeatView, Kind | None], ...]  # None is not entered yet
    loser: Kind | None = None
    waiting: int | None = None  # the seat whose card is asked for
    face_down: tuple[int, ...] = ()
    calls: tuple[tuple[int, Side], ...] | None = None  # without the box, where each lane has room for one

    def paint(self, canvas: Canvas, row: QRectF) -> None:
        row = centred(row.center(), min(row.width(), len(self.cards) * 600), row.height())
        for lane, (player, kind) in zip(cells(row, len(self.cards), gap=14), self.cards, strict=True):
            seat = player.number
            lane.adjust(0, 0 if self.calls is None else CALL_HEIGHT, 0, -NAME_HEIGHT - SCORE_HEIGHT)
            width = min(lane.width(), (lane.height() - 26) * 0.8)
            card = centred(lane.center() - QPointF(0, 12), width, min(lane.height() - 26, width * 1.6))
            _paint_player(canvas, QRectF(lane.left(), card.bottom() + 20, lane.width(), NAME_HEIGHT), player)
            if call := dict(self.calls or ()).get(seat):
                bubble = QRectF(lane.left(), card.top() - CALL_HEIGHT, lane.width(), CALL_HEIGHT - 22)
                self._paint_call(canvas, bubble, seat, call, is_a_lie=kind not in (None, call))
            if kind:
                self._paint_card(canvas, card, seat, kind)
                if call and call != kind:
                    self._paint_lie(canvas, card, seat)
            elif seat in self.face_down:
                laid = canvas.ease(("in", self.round_number, seat), 0.2, within=inset(card, -4))
                with canvas.moved(card.center(), squeeze=laid):
                    canvas.box(
                        card, gradient(card, "#5b43a8", "#3b2a78"), width * 0.11, canvas.palette.accent
                    )
                    canvas.badge(centred(card.center(), min(84, width * 0.5)), seat)
            else:
                canvas.stamp(card, _paint_place, seat == self.waiting)
                canvas.badge(centred(card.center(), min(84, width * 0.5)), seat)

    def _paint_call(self, canvas: Canvas, rect: QRectF, seat: int, call: Side, *, is_a_lie: bool) -> None:
        """A speech bubble, in pictures where it is too narrow for the word."""
        bubble = centred(rect.center(), min(rect.width(), 290), rect.height())
        tip = centred(QPointF(bubble.center().x(), bubble.bottom() - 4), 26)
        with canvas.moved(tip.center(), scale=canvas.ease(("call", self.round_number, seat), 0.3)):
            with canvas.moved(tip.center(), angle=45):
                canvas.box(tip, KIND_COLOURS[call][0], 3)
            canvas.box(bubble, KIND_COLOURS[call][0], 26)
            if bubble.width() > 190:
                canvas.text(inset(bubble, 10, 2), f"{kind_name(call)}!", 54, INK, HEAVY, "centre")
            else:
                canvas.art(call, inset(bubble, 4))
            if is_a_lie:
                across = inset(bubble, 14, 20)
                canvas.painter.setPen(QPen(tint(INK, 0.75), 5))
                canvas.painter.drawLine(across.bottomLeft(), across.topRight())

    def _paint_lie(self, canvas: Canvas, card: QRectF, seat: int) -> None:
        stamped = canvas.ease(("lie", self.round_number, seat), 0.25, 0.35)
        width = min(card.width() * 0.74, 200) if card.width() > 170 else card.width()
        stamp = QRectF(card.right() - width, card.top() + 6, width, max(48, width * 0.38))
        with canvas.moved(stamp.center(), angle=8, scale=2 - stamped, opacity=stamped):
            canvas.box(stamp, BAD, 12, INK)
            canvas.text(inset(stamp, 4, 0), translate("Bat", "Lie!"), 56, INK, HEAVY, "centre")

    def _paint_card(self, canvas: Canvas, card: QRectF, seat: int, kind: Kind) -> None:
        around = inset(card, -40)
        turned = canvas.ease(("turn", self.round_number, seat, kind), 0.3, within=around)
        sunk = canvas.ease(("sink", self.round_number), 0.5, 0.3, within=around) if kind == self.loser else 0
        width = card.width()
        with canvas.moved(card.center(), squeeze=turned, dy=22 * sunk, angle=3 * sunk, scale=1 - 0.08 * sunk):
            canvas.box(card.translated(4, 10), tint("#000000", 0.4), width * 0.11)
            canvas.box(card, gradient(card, *KIND_COLOURS[kind]), width * 0.11)
            canvas.art(kind, inset(band(card, card.height() * 0.16, card.height() * 0.58), width * 0.09, 0))
            if sunk:
                canvas.box(card, tint(canvas.palette.edge, 0.68 * sunk), width * 0.11)
            name = inset(band(card, card.height() * 0.76, card.height() * 0.21), 5, 0)
            if name.width() > 150:
                canvas.text(name, kind_name(kind), width * 0.17, TEXT if sunk > 0.5 else INK, HEAVY, "centre")
            corner = QRectF(card.left() + width * 0.05, card.top() + width * 0.05, 42, 42)
            badge = corner if name.width() > 150 else centred(name.center() - QPointF(0, 4), 42)
            # A seat's colour may be close to the card's.
            canvas.box(inset(badge, -3), INK, 14 if canvas.has_keys else 24)
            canvas.badge(badge, seat)


@dataclass(frozen=True)
class Deck:
    counts: tuple[int, ...]  # of each kind

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        row = centred(rect.center(), min(rect.width(), rect.height() * 2.4), rect.height() - 30)
        for box, kind, count in zip(cells(row, len(KINDS), gap=50), KINDS, self.counts, strict=False):
            height, radius = box.height(), box.width() * 0.11
            for depth in (2, 1, 0):
                with canvas.moved(box.center(), angle=-3 * depth * canvas.ease("deck", 0.6)):
                    canvas.box(box, gradient(box, *KIND_COLOURS[kind]), radius, INK)
            canvas.text(band(box, 0, height * 0.3), str(count), 150, INK, HEAVY, "centre")
            canvas.art(kind, inset(band(box, height * 0.3, height * 0.48), 20, 0))
            canvas.text(
                inset(band(box, height * 0.79, height * 0.19), 8, 0),
                kind_name(kind),
                60,
                INK,
                HEAVY,
                "centre",
            )


@dataclass(frozen=True)
class Footing:
    """Under the race, or under the cards that take its place: who scores, and the host's three buttons."""

    asked: tuple[int, str] | None = None  # whose card the buttons enter, by name unless the call has it
    cards: Cards | None = None
    has_captions: bool = False

    @property
    def height(self) -> float:
        return CRIB_HEIGHT + (BUTTONS_HEIGHT + GAP) * bool(self.asked)

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        top = rect.height() - self.height
        if self.cards:
            self.cards.paint(canvas, band(rect, 0, top - GAP))
        _paint_crib(canvas, band(rect, top, CRIB_HEIGHT), has_captions=self.has_captions)
        if self.asked:
            _paint_buttons(canvas, band(rect, top + CRIB_HEIGHT + GAP, BUTTONS_HEIGHT), *self.asked)

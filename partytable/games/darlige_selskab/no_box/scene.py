"""The point card with the black cards under it: as they come in, as they are turned, and the winner's."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from partytable.games.darlige_selskab.scene import WHITE, PointCard, paint_point
from partytable.scene.canvas import Canvas, band, cells, centred, inset, tint
from partytable.scene.colours import GOLD, TEXT
from partytable.scene.fonts import BOLD

BLACK, EDGE = "#111111", "#55514c"
GAP = 18
IN_A_ROW = 5
GOLDEN_ANGLE = 2.4


def _laid_out(
    rect: QRectF, count: int, columns: int, width: float, height: float
) -> tuple[QRectF, list[QRectF]]:
    """The point card's room, and the small cards' boxes in centred rows under it."""
    rows = math.ceil(count / columns)
    columns = math.ceil(count / rows)
    width = min(width, (rect.width() + GAP) / columns - GAP)
    top, boxes = rect.height() - rows * (height + GAP) + GAP, []
    for row in range(rows):
        across = min(columns, count - row * columns)
        middle = band(rect, top + row * (height + GAP), height).center()
        boxes += cells(centred(middle, across * (width + GAP) - GAP, height), across, gap=GAP)
    return band(rect, 0, top - GAP), boxes


@dataclass(frozen=True)
class Players:
    card: PointCard
    seats: tuple[tuple[int, bool], ...]  # and whether each has played

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        above, boxes = _laid_out(rect, len(self.seats), len(self.seats), 220, 130)
        self.card.paint(canvas, above)
        for box, (seat, has_played) in zip(boxes, self.seats, strict=True):
            emblem = centred(box.center(), 76)
            if not has_played:
                canvas.box(box, tint(TEXT, 0.05), 20)
                with canvas.moved(box.center(), opacity=0.35):
                    canvas.emblem(centred(box.center(), 52), canvas.look(seat))
                continue
            left = 1 - canvas.ease(
                ("played", self.card.deal, seat), 0.4, within=box.adjusted(-24, -24, 24, 200)
            )
            with canvas.moved(box.center(), dy=160 * left, angle=14 * left, opacity=1 - left):
                canvas.box(box, BLACK, 20, TEXT)
                canvas.emblem(emblem, canvas.look(seat))


@dataclass(frozen=True)
class Spread:
    card: PointCard
    faces: tuple[str, ...]  # empty while one lies face down
    shown: int | None  # the one that is in the sentence
    tied: tuple[int, ...] = ()
    is_open: bool = False  # to be picked from

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        count = len(self.faces)
        height = 190 if count <= IN_A_ROW else 150 if count <= 2 * IN_A_ROW else 112
        above, boxes = _laid_out(rect, count, max(IN_A_ROW, math.ceil(count / 3)), 400, height)
        popped = canvas.ease(("answer", self.card.text), 0.3, within=inset(above, -4))
        with canvas.moved(above.center(), scale=0.96 + 0.04 * popped):
            self.card.paint(canvas, above)
        for at, (box, face) in enumerate(zip(boxes, self.faces, strict=True)):
            turned = canvas.ease(("turned", self.card.deal, at), 0.35, within=inset(box, -4)) if face else 1
            is_out = self.tied and at not in self.tied
            with canvas.moved(box.center(), squeeze=turned, opacity=0.3 if is_out else 1):
                canvas.box(box, BLACK, 20, GOLD if at == self.shown else EDGE)
                words = inset(box, 16, 6)
                if self.is_open and not is_out:
                    words.setLeft(self._paint_key(canvas, box, f"answer {at}") or words.left())
                canvas.text(words, face, 40, WHITE, BOLD)

    @staticmethod
    def _paint_key(canvas: Canvas, box: QRectF, spot: str) -> float | None:
        """Gives where the words may start."""
        canvas.hotspot(box, spot)
        if not canvas.has_keys or not (key := canvas.key_for(spot)):
            return None
        return canvas.keycap(box.left() + 10, box.center().y(), key, 44).right() + 10


@dataclass(frozen=True)
class Crowned:
    card: PointCard

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        burst = canvas.ease(("crowned", self.card.text), 1.8)
        with canvas.moved(rect.center(), scale=1 + 0.05 * math.sin(math.pi * burst)):
            self.card.paint(canvas, rect)
        for nth in range(36 * (burst < 1)):
            reach, angle = burst * (420 + 22 * nth), nth * GOLDEN_ANGLE
            middle = rect.center() + QPointF(reach * math.cos(angle), 0.6 * reach * math.sin(angle))
            with canvas.moved(middle, angle=(nth * 37 + 300) * burst, opacity=min(1, 4 * (1 - burst))):
                if nth % 3:
                    canvas.emblem(centred(middle, 70), canvas.look(self.card.seat))
                else:
                    paint_point(canvas, centred(middle, 90, 60), nth)

"""The point card, as large as the screen allows."""

from collections.abc import Hashable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPen

from partytable.cards.card import BLANK, Bonus
from partytable.games.darlige_selskab.wording import bonus_name
from partytable.scene.canvas import Canvas, Valign, Written, band, centred, gradient, inset, tint
from partytable.scene.colours import GOLD
from partytable.scene.fonts import HEAVY
from partytable.scene.photo import Snapshot
from partytable.scene.quote import quote_runs
from partytable.scene.stages import ButtonRow, paint_answered
from partytable.scene.text import Run
from partytable.sound.messages import NO_BLANK

CARD_INK = "#1c1208"
WHITE = "#ffffff"
ORANGE = ("#ffa23e", "#f67d0f")
RED = ("#c81d25", "#8c0d14")
BLANK_ROOM = "\u00a0" * 14
BUTTONS = 64
LONG_CARD = 300  # characters
WAVE = (0.25, 0.55, 0.85, 0.45, 1, 0.6, 0.8, 0.4, 0.25)


@dataclass(frozen=True)
class PointCard:
    deal: Hashable  # a new one deals the card anew
    text: str
    seat: int  # the judge, or whose answer it holds
    credit: str  # beside that seat's emblem
    bonus: Bonus | None = None
    answers: tuple[tuple[int, int], ...] = ()  # where in the text they start and end
    slots: tuple[int, ...] = ()
    blank: int = NO_BLANK  # the one whose beep is sounding
    buttons: ButtonRow | None = None  # under it, for a viewer who has keys

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        card = rect.adjusted(0, 0, 0, -8)
        if canvas.has_keys and self.buttons and self.buttons.buttons and len(self.text) <= LONG_CARD:
            self.buttons.paint(canvas, band(rect, rect.height() - BUTTONS, BUTTONS))
            card.adjust(0, 0, 0, -BUTTONS - 12)
        dealt = canvas.ease(("deal", self.deal), 0.45)
        with canvas.moved(card.center(), dx=-500 * (1 - dealt), angle=-12 * (1 - dealt), opacity=dealt):
            self._paint_card(canvas, card)

    def _paint_card(self, canvas: Canvas, card: QRectF) -> None:
        is_ruin, is_long = self.bonus == "bankruptcy", len(self.text) > LONG_CARD
        ink = WHITE if is_ruin else CARD_INK
        canvas.box(card.translated(0, 10), tint("#000000", 0.45), 40)
        canvas.box(card, gradient(card, *(RED if is_ruin else ORANGE)), 40)
        foot, margin = (48, 12) if is_long else (66, 32)
        inner = inset(card, 2 * margin, margin)
        if self.credit:
            self._paint_foot(canvas, band(inner, inner.height() - foot, foot), ink)
        words = inner.adjusted(margin, margin / 2, -margin, -foot - 8 if self.credit else -margin / 2)
        valign: Valign = "top" if self.credit else "middle"
        self._paint_blanks(canvas, paint_answered(canvas, words, self._runs(), 124, ink, valign), ink)

    def _paint_foot(self, canvas: Canvas, foot: QRectF, ink: str) -> None:
        side, half = foot.height(), foot.width() / 2
        room = foot.adjusted(half + side + 18, 0, 0, 0)
        credit = canvas.text(room, canvas.fitting(self.credit, room), 46, ink, HEAVY, "right").box
        emblem = QRectF(credit.left() - side - 18, foot.top(), side, side)
        canvas.box(inset(emblem, -3), CARD_INK, side)
        canvas.emblem(emblem, canvas.look(self.seat))
        if self.bonus:
            icon = QRectF(foot.left(), foot.top(), side, side)
            with canvas.moved(icon.center(), scale=2 - canvas.ease(("bonus", self.bonus))):
                canvas.art(f"bonus-{self.bonus}", icon)
            canvas.text(foot.adjusted(side + 18, 0, -half - 18, 0), bonus_name(self.bonus), 50, ink, HEAVY)

    def _runs(self) -> list[Run]:
        """An answer is white on black, like the card that it came from."""
        runs = []
        for run in quote_runs(self.text, self.answers, WHITE):
            pieces = [Run(each) for segment in run.text.split(BLANK) for each in (BLANK_ROOM, segment)]
            runs += [run] if run.colour else pieces[1:]
        return runs

    def _paint_blanks(self, canvas: Canvas, written: Written, ink: str) -> None:
        size = written.fitted.size
        blanks = [index for index, run in enumerate(written.fitted.runs) if run.text == BLANK_ROOM]
        for number, index in enumerate(blanks):
            for line in written.run_boxes(index):
                box = QRectF(line.left(), line.top() + size * 0.1, line.width(), size * 0.97)
                if number == self.blank:
                    _paint_beep(canvas, box)
                    continue
                canvas.box(band(box, size * 0.88, size * 0.085), ink, size * 0.04)
                if number < len(self.slots):
                    canvas.text(box, str(self.slots[number] + 1), size * 0.55, ink, HEAVY, "centre")


@dataclass(frozen=True)
class Exhibit:
    """A card's photo, or an answer by itself, beside the seat that it comes from."""

    shown: Snapshot | str
    seat: int
    name: str
    remark: str = ""
    buttons: ButtonRow | None = None  # under it, for a viewer who has keys

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        if canvas.has_keys and self.buttons and self.buttons.buttons:
            self.buttons.paint(canvas, band(rect, rect.height() - BUTTONS, BUTTONS))
            rect = rect.adjusted(0, 0, 0, -BUTTONS - 12)
        left = inset(rect.adjusted(0, 0, -rect.width() * 0.32, 0), 16)
        with canvas.moved(left.center(), angle=-2):
            if isinstance(self.shown, Snapshot):
                self.shown.paint(canvas, left)
            else:
                canvas.box(inset(left, 0, 40), "#0c0c0d", 40, QPen(tint(WHITE, 0.25), 3))
                canvas.text(inset(left, 64, 90), self.shown, 124, WHITE, HEAVY, "centre")
        side = centred(
            QPointF(rect.right() - rect.width() * 0.15, rect.center().y()), rect.width() * 0.3, 470
        )
        canvas.emblem(centred(band(side, 0, 230).center(), 220), canvas.look(self.seat))
        name, ink = band(side, 236, 140), canvas.seat_ink(self.seat)
        canvas.text(name, canvas.fitting(self.name, name), 124, ink, HEAVY, "centre")
        canvas.text(band(side, 376, 94), self.remark, 62, GOLD, HEAVY, "centre", "top")


def _paint_beep(canvas: Canvas, box: QRectF) -> None:
    height = box.height()
    canvas.box(inset(box, -height * 0.1), tint(WHITE, 0.4), height * 0.32)
    canvas.box(box, WHITE, height * 0.24)
    for place, level in enumerate(WAVE, 1):
        middle = QPointF(box.left() + box.width() * place / (len(WAVE) + 1), box.center().y())
        canvas.box(centred(middle, height * 0.12, height * 0.72 * level), CARD_INK, height * 0.06)


def paint_point(canvas: Canvas, slot: QRectF, nth: int) -> None:
    """A point card in the race, laid a little askew."""
    with canvas.moved(slot.center(), angle=nth * 7 % 5 - 2):
        canvas.box(slot.translated(0, 5), tint("#000000", 0.45), slot.height() * 0.14)
        canvas.box(slot, ORANGE[0] if nth % 2 else "#fb9128", slot.height() * 0.14)

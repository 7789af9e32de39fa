"""The point card, large, beside what it asks of the table."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from partytable.decks.card import Bonus
from partytable.games.darlige_selskab.wording import bonus_effect, bonus_name
from partytable.kit.canvas import Canvas, band, centred, gradient, inset, tint
from partytable.kit.colours import BAD, MUTED, TEXT
from partytable.kit.fonts import BOLD, HEAVY
from partytable.kit.stages import Paragraph, paint_column
from partytable.kit.text import Run

CARD_INK = "#1c1208"
BLANK_ROOM = "\u00a0" * 14


@dataclass(frozen=True)
class PointCard:
    deal: int  # a new number deals the card anew
    segments: tuple[str, ...]  # with a blank between each two
    footnote: str
    bonus: Bonus | None
    headline: str
    detail: str
    hint: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        width = min(rect.width() * 0.66, rect.height() * 2.3)
        card = QRectF(rect.left() + 4, rect.top() + 12, width, rect.height() - 30)
        dealt = canvas.ease(("deal", self.deal), 0.45)
        with canvas.moved(card.center(), dx=-500 * (1 - dealt), angle=-1.2 - 12 * (1 - dealt), opacity=dealt):
            self._paint_card(canvas, card)
        self._paint_side(canvas, rect.adjusted(width + 64, 0, 0, 0))

    def _paint_card(self, canvas: Canvas, card: QRectF) -> None:
        ruin = self.bonus == "bankruptcy"
        ink = "#ffffff" if ruin else CARD_INK
        canvas.box(card.translated(8, 16), tint("#000000", 0.45), 46)
        canvas.box(card, gradient(card, *(("#c81d25", "#8c0d14") if ruin else ("#ffa23e", "#f67d0f"))), 46)
        long = sum(map(len, self.segments)) > 300
        inner = inset(card, 30, 20) if long else inset(card, 64, min(50, card.height() * 0.08))
        if self.bonus or self.footnote:
            height = 44 if long else min(84, card.height() * 0.16)
            foot = band(inner, inner.height() - height, height)
            inner.setBottom(foot.top() - 6)
            if self.bonus:
                icon = centred(QPointF(foot.left() + height / 2, foot.center().y()), height)
                with canvas.moved(icon.center(), scale=2 - canvas.ease(("bonus", self.bonus))):
                    canvas.art(f"bonus-{self.bonus}", icon)
                canvas.text(foot.adjusted(height + 20, 0, 0, 0), bonus_name(self.bonus), 54, ink, HEAVY)
            else:
                canvas.text(foot, self.footnote, 38, ink, BOLD)
        runs = [Run(part) for segment in self.segments for part in (BLANK_ROOM, segment)][1:]
        written = canvas.text(inner, runs, 92, ink, HEAVY, valign="top")
        thickness = written.fitted.size * 0.085
        for index in range(1, len(runs), 2):
            for box in written.run_boxes(index):
                rule = QRectF(box.left(), box.top() + written.fitted.size * 0.98, box.width(), thickness)
                canvas.box(rule, ink, thickness / 2)

    def _paint_side(self, canvas: Canvas, rect: QRectF) -> None:
        colour = BAD if self.bonus == "bankruptcy" else canvas.palette.accent
        paragraphs = [Paragraph(self.headline, 64, TEXT, HEAVY), Paragraph(self.detail, 36, MUTED, space=4)]
        if self.bonus:
            paragraphs.append(Paragraph(bonus_name(self.bonus), 50, colour, HEAVY, space=44))
            paragraphs.append(Paragraph(bonus_effect(self.bonus), 36, TEXT, space=4))
        boxes = paint_column(canvas, rect, [*paragraphs, Paragraph(self.hint, 33, MUTED, space=44)])
        if self.bonus:
            first, last = boxes[-3:-1] if self.hint else boxes[-2:]
            canvas.box(QRectF(rect.left() - 26, first.top(), 8, last.bottom() - first.top()), colour, 4)

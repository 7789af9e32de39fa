"""The point card, large, beside what it asks of the table."""

from collections.abc import Hashable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from partytable.cards.card import BLANK, Bonus
from partytable.cards.sentence import Part
from partytable.games.darlige_selskab.wording import bonus_effect, bonus_name, worst_wins
from partytable.scene.canvas import Canvas, Written, band, cells, centred, gradient, inset, tint
from partytable.scene.colours import BAD, MUTED, TEXT
from partytable.scene.fonts import HEAVY
from partytable.scene.stages import Button, Paragraph, paint_answered, paint_button, paint_column
from partytable.scene.text import Run
from partytable.sound.messages import NO_BLANK

CARD_INK = "#1c1208"
WHITE = "#ffffff"
ORANGE = ("#ffa23e", "#f67d0f")
RED = ("#c81d25", "#8c0d14")
BLANK_ROOM = "\u00a0" * 14
LONG_CARD = 300  # characters
WAVE = (0.25, 0.55, 0.85, 0.45, 1, 0.6, 0.8, 0.4, 0.25)


def _card_rect(rect: QRectF, *, wide: bool = False) -> QRectF:
    width = rect.width() * 0.73 if wide else min(rect.width() * 0.66, rect.height() * 2.3)
    return QRectF(rect.left() + 4, rect.top() + 12, width, rect.height() - 30)


def _beside(card: QRectF, rect: QRectF) -> QRectF:
    return rect.adjusted(card.width() + 64, 0, 0, 0)


@dataclass(frozen=True)
class Side:
    headline: str
    detail: str = ""
    hint: str = ""
    bonus: Bonus | None = None
    buttons: tuple[Button, ...] = ()

    def paint(self, canvas: Canvas, rect: QRectF, *, brief: bool) -> None:
        if self.buttons:
            foot = band(rect, rect.height() - 66 * len(self.buttons), 66 * len(self.buttons))
            for box, button in zip(cells(foot, 1, len(self.buttons), 8), self.buttons, strict=True):
                paint_button(canvas, box, button, 30)
            rect = rect.adjusted(0, 0, 0, -foot.height() - 8)
        colour = BAD if self.bonus == "bankruptcy" else canvas.palette.accent
        detail = "" if brief and self.bonus else self.detail
        paragraphs = [Paragraph(self.headline, 64, TEXT, HEAVY), Paragraph(detail, 36, MUTED, space=4)]
        if self.bonus:
            paragraphs.append(Paragraph(bonus_name(self.bonus), 50, colour, HEAVY, space=44))
            paragraphs.append(Paragraph(bonus_effect(self.bonus), 36, TEXT, space=4))
        hint = "" if brief else self.hint
        boxes = paint_column(canvas, rect, [*paragraphs, Paragraph(hint, 33, MUTED, space=44)])
        if self.bonus:
            first, last = boxes[-3:-1] if hint else boxes[-2:]
            canvas.box(QRectF(rect.left() - 26, first.top(), 8, last.bottom() - first.top()), colour, 4)


@dataclass(frozen=True)
class PointCard:
    deal: Hashable  # a new one deals the card anew
    parts: tuple[Part, ...]
    side: Side
    slots: tuple[int, ...] = ()
    blank: int = NO_BLANK  # the one whose beep is sounding

    @property
    def _is_long(self) -> bool:
        return sum(len(part.text) for part in self.parts) > LONG_CARD

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        card = _card_rect(rect, wide=self._is_long)
        dealt = canvas.ease(("deal", self.deal), 0.45)
        with canvas.moved(card.center(), dx=-500 * (1 - dealt), angle=-1.2 - 12 * (1 - dealt), opacity=dealt):
            self._paint_card(canvas, card)
        self.side.paint(
            canvas,
            _beside(card, rect),
            brief=self._is_long or rect.height() - 66 * len(self.side.buttons) < 420,
        )

    def _paint_card(self, canvas: Canvas, card: QRectF) -> None:
        bonus, long = self.side.bonus, self._is_long
        ink = WHITE if bonus == "bankruptcy" else CARD_INK
        canvas.box(card.translated(8, 16), tint("#000000", 0.45), 46)
        canvas.box(card, gradient(card, *(RED if bonus == "bankruptcy" else ORANGE)), 46)
        inner = inset(card, 30, 16) if long else inset(card, 64, min(50, card.height() * 0.08))
        if bonus and not long:
            height = min(84, card.height() * 0.16)
            self._paint_foot(canvas, band(inner, inner.height() - height, height), bonus, ink)
            inner.setBottom(inner.bottom() - height - 6)
        self._paint_blanks(canvas, paint_answered(canvas, inner, self._runs(), 92, ink, "top"), ink)

    def _paint_foot(self, canvas: Canvas, foot: QRectF, bonus: Bonus, ink: str) -> None:
        height = foot.height()
        icon = centred(QPointF(foot.left() + height / 2, foot.center().y()), height)
        with canvas.moved(icon.center(), scale=2 - canvas.ease(("bonus", bonus))):
            canvas.art(f"bonus-{bonus}", icon)
        text = worst_wins() if bonus == "bankruptcy" else bonus_name(bonus)
        canvas.text(foot.adjusted(height + 20, 0, 0, 0), text, 54, ink, HEAVY)

    def _runs(self) -> list[Run]:
        """An answer is white on black, like the card that it came from."""
        runs = []
        for text, is_answer in self.parts:
            if is_answer:
                runs.append(Run(text, WHITE))
            else:
                runs += [Run(each) for segment in text.split(BLANK) for each in (BLANK_ROOM, segment)][1:]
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

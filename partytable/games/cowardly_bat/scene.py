"""The scoring table, and the round's cards as they are turned up."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPen

from partytable.games.cowardly_bat.moves import Kind
from partytable.games.cowardly_bat.rules import verdict
from partytable.games.cowardly_bat.wording import kind_name
from partytable.i18n import translate
from partytable.scene.canvas import Canvas, band, cells, centred, gradient, inset, tint
from partytable.scene.colours import INK, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.stages import paint_heading

KIND_KEYS: dict[Kind, str] = {"beast": "Left", "bat": "Down", "bird": "Right"}
KIND_COLOURS: dict[Kind, tuple[str, str]] = {
    "beast": ("#f79a5c", "#e67d3e"),
    "bat": ("#ae92ff", "#9572f7"),
    "bird": ("#72c6f7", "#4fa9e8"),
}


def _cases() -> list[tuple[str, tuple[Kind, ...], str]]:
    return [
        (translate("Bat", "One kind only"), ("bat", "bat", "bat"), translate("Bat", "Everyone")),
        (
            translate("Bat", "Beasts and Birds"),
            ("beast", "beast", "bird"),
            translate("Bat", "The larger side; both if equal"),
        ),
        (
            translate("Bat", "Bats and one other kind"),
            ("bird", "bat", "bat"),
            translate("Bat", "The other kind"),
        ),
        (
            translate("Bat", "All three, one side larger"),
            ("beast", "beast", "bat", "bird"),
            translate("Bat", "That side and the Bats"),
        ),
        (
            translate("Bat", "All three, sides equal"),
            ("beast", "bird", "bat"),
            translate("Bat", "Beasts and Birds"),
        ),
    ]


@dataclass(frozen=True)
class ScoringTable:
    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        rect = centred(rect.center(), min(rect.width(), 1728), rect.height())
        head = min(46, rect.height() * 0.1)

        def columns(row: QRectF) -> tuple[QRectF, QRectF, QRectF]:
            row, part = inset(row, 30, 2), (row.width() - 60) / 100
            return (
                row.adjusted(0, 0, -63 * part, 0),
                row.adjusted(38 * part, 0, -38 * part, 0),
                row.adjusted(64 * part, 0, 0, 0),
            )

        left, _, right = columns(band(rect, 0, head))
        canvas.text(left, translate("Bat", "On the table"), 31, MUTED, BOLD)
        canvas.text(right, translate("Bat", "A point to"), 31, MUTED, BOLD)
        rows = cells(rect.adjusted(0, head + 4, 0, 0), 1, 5, 10)
        cases, line = _cases(), band(columns(rows[0])[2], 0, min(52, rows[0].height()))
        size = canvas.common_size((text for case in cases for text in case[::2]), line, 42, HEAVY)
        for index, (row, (title, example, scorers)) in enumerate(zip(rows, cases, strict=True)):
            shown = canvas.ease("scoring table", 0.3, index * 0.05)
            with canvas.moved(row.center(), dy=20 * (1 - shown), opacity=shown):
                canvas.panel(row)
                left, middle, right = columns(row)
                canvas.text(left, title, size, TEXT, BOLD)
                canvas.text(right, scorers, size, canvas.palette.accent, HEAVY)
                side = min(middle.height() - 14, middle.width() / 4 - 8)
                for place, kind in enumerate(example):
                    chip = QRectF(
                        middle.left() + place * (side + 8), middle.center().y() - side / 2, side, side
                    )
                    with canvas.moved(chip.center(), opacity=0.32 if kind == verdict(example).loser else 1):
                        canvas.box(chip, KIND_COLOURS[kind][0], side * 0.2)
                        canvas.art(kind, inset(chip, side * 0.08))


@dataclass(frozen=True)
class Cards:
    """The cards that everyone may see, and the backs of those that came by phone."""

    round_number: int
    title: str
    detail: str
    cards: tuple[tuple[int, Kind | None], ...]  # by seat; None is not entered yet
    loser: Kind | None = None
    waiting: int | None = None  # the seat whose card is asked for
    face_down: tuple[int, ...] = ()

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        row = paint_heading(canvas, rect, self.title, self.detail)
        row = centred(row.center(), min(row.width(), len(self.cards) * 600), row.height())
        for lane, (seat, kind) in zip(cells(row, len(self.cards), gap=14), self.cards, strict=True):
            width = min(lane.width(), (lane.height() - 26) * 0.8)
            card = centred(lane.center() - QPointF(0, 12), width, min(lane.height() - 26, width * 1.6))
            if kind:
                self._paint_card(canvas, card, seat, kind)
            elif seat in self.face_down:
                with canvas.moved(card.center(), squeeze=canvas.ease(("in", self.round_number, seat), 0.2)):
                    canvas.box(
                        card, gradient(card, "#5b43a8", "#3b2a78"), width * 0.11, canvas.palette.accent
                    )
                    canvas.badge(centred(card.center(), min(84, width * 0.5)), seat)
            else:
                current = seat == self.waiting
                colour = tint(canvas.palette.accent if current else TEXT, 1 if current else 0.25)
                outline = QPen(colour, 5, Qt.PenStyle.SolidLine if current else Qt.PenStyle.DashLine)
                canvas.box(card, tint(TEXT, 0.08) if current else None, width * 0.11, outline)
                canvas.badge(centred(card.center(), min(84, width * 0.5)), seat)

    def _paint_card(self, canvas: Canvas, card: QRectF, seat: int, kind: Kind) -> None:
        turned = canvas.ease(("turn", self.round_number, seat, kind), 0.3)
        sunk = canvas.ease(("sink", self.round_number), 0.5, 0.3) if kind == self.loser else 0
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
            corner = QRectF(card.left() + 10, card.top() + 10, 42, 42)
            badge = corner if name.width() > 150 else centred(name.center() - QPointF(0, 4), 42)
            canvas.box(inset(badge, -3), INK, 14)  # a seat's colour may be close to the card's
            canvas.badge(badge, seat)

"""The letter grid."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPen

from partytable.core.hourglass import SandState
from partytable.i18n import translate
from partytable.scene.canvas import Canvas, cells, centred, gradient, inset, tint
from partytable.scene.colours import MUTED, TEXT
from partytable.scene.fonts import HEAVY
from partytable.scene.secret import paint_count
from partytable.scene.stages import Paragraph, paint_column
from partytable.words.letters import JOKER

TILE_INK = "#1d2230"
# A tile's top, bottom and edge.
PLAIN = "#fbf1d9", "#ead6a6", "#a88c55"
GOLDEN = "#ffe066", "#f6c21c", "#a98a12"
FACE_DOWN = "#2c5590", "#21447a", "#142c52"


def _face(tile: QRectF) -> QRectF:
    return tile.adjusted(0, 0, 0, -tile.width() * 0.055)


def _paint_blank(canvas: Canvas, rect: QRectF, colours: tuple[str, str, str]) -> None:
    (top, bottom, edge), face, side = colours, _face(rect), rect.width()
    canvas.box(rect, edge, side * 0.16)
    canvas.box(face, gradient(face, top, bottom), side * 0.16)
    if colours == FACE_DOWN:
        canvas.box(inset(face, side * 0.36), tint(TEXT, 0.12), side * 0.08)


def paint_tile(
    canvas: Canvas, rect: QRectF, letter: str | None, light: str = "", read_as: str = "", ink: str = TILE_INK
) -> None:
    """`None` is a tile that lies face down. A joker that is lit shows the letter that it is read as."""
    colours = FACE_DOWN if letter is None else GOLDEN if letter == JOKER else PLAIN
    if light:
        colours = QColor(light).lighter(112).name(), light, QColor(light).darker(170).name()
    canvas.stamp(rect, _paint_blank, colours)
    if not letter:
        return
    side = rect.width()
    if letter == JOKER and read_as:
        canvas.box(inset(_face(rect), side * 0.04), None, side * 0.13, QPen(QColor("#f6c21c"), side * 0.08))
    paint_letter(canvas, rect, letter, read_as, ink)


def paint_letter(canvas: Canvas, rect: QRectF, letter: str, read_as: str = "", ink: str = TILE_INK) -> None:
    side = rect.width()
    glyph = read_as or ("★" if letter == JOKER else letter)
    # The box is roomier than a small tile: a line of text is taller than its capitals.
    box = centred(rect.center(), max(side, 40))
    canvas.text(box, glyph, side * 0.66, ink, HEAVY, "centre")


def grid_boxes(square: QRectF, size: int) -> list[QRectF]:
    return cells(square, size, size, square.width() * 0.022)


@dataclass(frozen=True)
class LetterGrid:
    tiles: str | None  # None while they are covered
    count: int  # of the 3-2-1
    size: int
    title: str
    detail: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        side = min(rect.height(), rect.width())
        grid = centred(rect.center(), side)
        for index, box in enumerate(grid_boxes(grid, self.size)):
            wave = sum(divmod(index, self.size)) * 0.03
            if self.tiles:
                with canvas.moved(box.center(), squeeze=canvas.ease(("tiles", self.tiles), 0.16, wave / 2)):
                    paint_tile(canvas, box, self.tiles[index])
            else:
                dropped = canvas.ease("covered", 0.3, wave)
                with canvas.moved(box.center(), dy=-50 * (1 - dropped), opacity=dropped):
                    paint_tile(canvas, box, None)
        paint_count(canvas, centred(grid.center(), side * 0.52), self.count)
        if self.title:
            note = centred(grid.center(), side * 0.84, side * 0.42)
            canvas.box(note, canvas.palette.edge, 40, canvas.palette.accent)
            paragraphs = [Paragraph(self.title, 84, TEXT, HEAVY), Paragraph(self.detail, 40, MUTED, space=16)]
            paint_column(canvas, inset(note, 30, 14), paragraphs, "centre")


def letter_grid(tiles: str | None, sand: SandState, count: int, size: int, *, on_board: bool) -> LetterGrid:
    """The tiles are public only while the sand runs, and once it is out."""
    how = translate("Grid", "Each letter touches the one before. ★ is any letter.")
    if on_board and not tiles:
        how = translate("Grid", "Play with the tiles on the board.")
    title, detail = {
        "ready": (translate("Grid", "Everyone ready?"), how),
        "paused": (
            translate("Grid", "No peeking!"),
            translate("Grid", "Covered until you go on."),
        ),
    }.get(sand, ("", ""))
    return LetterGrid(tiles if sand in ("running", "done") else None, count, size, title, detail)

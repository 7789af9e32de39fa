"""The referee's stage: the tiles, and beside them one word with its verdict."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF

from partytable.scene.canvas import Canvas, band, centred, inset
from partytable.scene.colours import MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.scene.stages import Paragraph, paint_column
from partytable.scene.text import Run
from partytable.scene.view import Stage, View
from partytable.words.referee import Judgement, Verdict
from partytable.words.stages.grid import LetterGrid
from partytable.words.stages.tiles import GridBoard, TileBoard, Tone, Trace

UNLIT = "#a3b0c6"


def tone_of(judgement: Judgement) -> Tone:
    return {Verdict.GOOD: Tone.GOOD, Verdict.UNLISTED: Tone.OPEN}.get(judgement.verdict, Tone.BAD)


@dataclass(frozen=True)
class Bench:
    board: TileBoard
    beside: Stage

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        rect = centred(rect.center(), min(rect.width(), 1730), rect.height())
        self.beside.paint(canvas, self.board.paint(canvas, rect))


def framed(view: View) -> View:
    """A grid gets the scene's whole height. A bench names whom it is about, so it has no seats beside it."""
    if isinstance(stage := view.stage, Bench):
        return replace(view, is_tall=isinstance(stage.board, GridBoard), seats=())
    return replace(view, is_tall=isinstance(stage, LetterGrid))


@dataclass(frozen=True)
class Note:
    title: str
    detail: str

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        detail = Paragraph(self.detail, 42, MUTED, space=20)
        canvas.panel(rect)
        paint_column(canvas, inset(rect, 30, 10), [Paragraph(self.title, 66, TEXT, HEAVY), detail], "centre")


@dataclass(frozen=True)
class WordCard:
    """The word's letters light up with their tiles, and the verdict follows."""

    title: str
    word: str
    trace: Trace
    verdict: str = ""
    jokers: str = ""
    earlier: str = ""

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        trace, (colour, sign) = self.trace, self.trace.tone.value
        lit = sum(trace.lit(canvas, step) > 0 for step in range(len(trace.path)))
        shown = trace.lit(canvas, len(trace.path))
        canvas.panel(rect, colour if sign and shown else "")
        room = inset(rect, 30, 8)
        room = centred(room.center(), room.width(), min(room.height(), 460))
        # Rows that are empty give up their room.
        rows = [
            (self.title, 2.0),
            ("word", 5.0),
            (self.verdict, 3.0),
            (self.jokers, 2.0),
            (self.earlier, 2.6),
        ]
        unit = room.height() / max(10, sum(share for text, share in rows if text))
        top = (room.height() - unit * sum(share for text, share in rows if text)) / 2
        boxes = []
        for text, share in rows:
            boxes.append(band(room, top, unit * share))
            top += unit * share if text else 0
        title, word, verdict, jokers, earlier = boxes
        canvas.text(title, self.title, 42, MUTED, BOLD, "centre")
        runs = [Run(self.word[:lit], colour), Run(self.word[lit:], UNLIT)]
        canvas.text(word, runs, 150, TEXT, HEAVY, "centre")
        with canvas.moved(verdict.center(), dy=16 * (1 - shown), opacity=shown):
            said = [Run(f"{sign} " if sign and self.verdict else "", colour, HEAVY), Run(self.verdict)]
            canvas.text(verdict, said, 54, TEXT, BOLD, "centre")
            canvas.text(jokers, self.jokers, 40, canvas.palette.accent, BOLD, "centre")
        canvas.text(earlier, self.earlier, 34, MUTED, BOLD, "centre")

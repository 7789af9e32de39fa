"""The scores round by round, in the seats' colours."""

import math
from dataclasses import dataclass
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from partytable.core.match import Match
from partytable.core.moves import Play
from partytable.i18n import translate
from partytable.scene.colours import MUTED, SEAT_COLOURS, SURFACE
from partytable.scene.fonts import BOLD, font
from partytable.wording.moves import seat_label

TEXT_SIZE = 14


@dataclass(frozen=True)
class Racer:
    seat: int
    name: str
    colour: str
    first_round: int
    scores: tuple[int, ...]


def race_of(match: Match[Any]) -> list[Racer]:
    """A correction counts with the round before it."""
    rounds = [match.start.scores]
    for step in match.steps():
        if isinstance(step.move, Play):
            rounds.append({})
        rounds[-1] = step.after.scores
    rounds[-1] = match.table.scores
    racers = []
    for number in match.table.scores:
        scores = tuple(scores[number] for scores in rounds if number in scores)
        racers.append(
            Racer(
                number,
                seat_label(match.table, number),
                SEAT_COLOURS[match.table.seat(number).look.colour],
                len(rounds) - len(scores),
                scores,
            )
        )
    return racers


def _whole_ticks(top: int) -> list[list[tuple[int, str]]]:
    return [[(value, str(value)) for value in range(0, top + 1, math.ceil(top / 6))]]


class RaceChart(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(background=None, enableMenu=False)
        self.racers: list[Racer] = []
        self._font = font(TEXT_SIZE, BOLD)
        self._labels: list[Any] = []
        self._top = self._rounds = 1
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setStyleSheet("background: transparent; border: none")
        self.setAntialiasing(True)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.getPlotItem().layout.setContentsMargins(10, 6, 10, 6)
        self.showGrid(y=True, alpha=0.18)
        for side in ("left", "bottom"):
            axis = self.getAxis(side)
            axis.setZValue(-1000)  # its grid runs behind the names
            axis.setPen(pg.mkPen(None))
            axis.setTickPen(MUTED)
            axis.setTextPen(MUTED)
            axis.setStyle(tickFont=font(TEXT_SIZE - 1), tickLength=0)
        self.getViewBox().sigResized.connect(self._place_labels)

    def show_race(self, racers: list[Racer]) -> None:
        self.racers = racers
        self.setAccessibleName(translate("Scoreboard", "Scores"))
        self.setAccessibleDescription(", ".join(f"{racer.name} {racer.scores[-1]}" for racer in racers))
        self.clear()
        self._top = max(3, *(max(racer.scores) for racer in racers))
        self._rounds = max(3, *(racer.first_round + len(racer.scores) - 1 for racer in racers))
        self.getAxis("left").setTicks(_whole_ticks(self._top))
        self.getAxis("bottom").setTicks(_whole_ticks(self._rounds))
        self._labels = []
        for index, racer in enumerate(racers):
            colour = racer.colour
            nudge = (len(racers) / 2 - index) * self._top * 0.006  # equal scores run side by side
            rounds = range(racer.first_round, racer.first_round + len(racer.scores))
            pen = pg.mkPen(colour, width=self._font.pixelSize() / 5)
            self.addItem(
                pg.PlotCurveItem(list(rounds), [s + nudge for s in racer.scores], pen=pen, antialias=True)
            )
            label = pg.TextItem(color=colour, anchor=(0, 0.5))
            label.textItem.document().setDocumentMargin(1)
            label.fill = pg.mkBrush(SURFACE)  # hides the grid line behind it
            label.setFont(self._font)
            self.addItem(label, ignoreBounds=True)
            self._labels.append(label)
        self._place_labels()

    def _place_labels(self) -> None:
        """At the lines' ends, pushed apart where they would overlap."""
        box, metrics = self.getViewBox(), QFontMetrics(self._font)
        if not self.racers or box.width() < 40 or box.height() < 40:
            return
        texts = [
            metrics.elidedText(r.name, Qt.TextElideMode.ElideRight, int(box.width() * 0.42))
            + f"  {r.scores[-1]}"
            for r in self.racers
        ]
        share = min(0.6, (max(map(metrics.horizontalAdvance, texts)) + 14) / box.width())
        low, high = -0.08 * self._top, 1.08 * self._top
        self.setRange(xRange=(0, self._rounds / (1 - share)), yRange=(low, high), padding=0.01)
        gap = min(metrics.height() / box.height() * (high - low), self._top / len(texts))
        order = sorted(range(len(texts)), key=lambda index: (self.racers[index].scores[-1], -index))
        level = -gap
        for place, index in enumerate(order):
            racer = self.racers[index]
            level = min(max(racer.scores[-1], level + gap), self._top - (len(order) - 1 - place) * gap)
            self._labels[index].setText(texts[index])  # as plain text
            self._labels[index].setPos(racer.first_round + len(racer.scores) - 1, level)

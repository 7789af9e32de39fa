"""Each person's longest word, best round and share of the grids' everyday words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QRectF

from partytable.app.story import words
from partytable.i18n import translate
from partytable.play.story import Feats
from partytable.scene.canvas import Canvas, band, cells, inset
from partytable.scene.colours import GOLD, MUTED, TEXT
from partytable.scene.fonts import BOLD, HEAVY
from partytable.story.people import Player
from partytable.words.family_filter import is_crude

FEATS_SHOWN = 10


def feat_figures(feats: Feats, *, family_filter: bool) -> list[tuple[str, str]]:
    """Each with its label."""
    longest = "" if family_filter and is_crude(feats.longest) else words.brief(feats.longest.upper(), 25)
    share = (
        translate("Story", "{share}%").format(share=round(100 * feats.found / feats.possible))
        if feats.possible
        else "–"
    )
    return [
        (longest or "–", translate("Story", "Longest word")),
        (str(feats.best_round), translate("Story", "Best round")),
        (share, translate("Story", "Of the everyday words")),
    ]


@dataclass(frozen=True)
class FeatTable:
    title: str
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    @classmethod
    def of(cls, feats: Mapping[Player, Feats], *, family_filter: bool) -> list[Self]:
        """As many as it takes."""
        rows = [
            (
                words.name_of(person),
                *(figure for figure, _ in feat_figures(done, family_filter=family_filter)),
            )
            for person, done in feats.items()
        ]
        headings = ("", *(label for _, label in feat_figures(Feats(), family_filter=False)))
        pages = (tuple(rows[at : at + FEATS_SHOWN]) for at in range(0, len(rows), FEATS_SHOWN))
        return [cls(translate("Story", "In the letter grid"), headings, page) for page in pages]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        canvas.text(band(rect, 0, 84), self.title, 68, TEXT, HEAVY, "centre")
        room = rect.adjusted(0, 170, 0, 0)
        room.setHeight(min(room.height(), 120 * len(self.rows)))
        for box, heading in zip(cells(band(rect, 90, 74), 4), self.headings, strict=True):
            canvas.text(box, heading, 34, MUTED, BOLD, "centre", "bottom")
        for lane, (name, *figures) in zip(cells(room, 1, len(self.rows), 8), self.rows, strict=True):
            canvas.panel(lane)
            first, *others = cells(lane, 4)
            canvas.text(first := inset(first, 24, 0), canvas.fitting(name, first), 50, TEXT, BOLD)
            for place, (box, figure) in enumerate(zip(others, figures, strict=True)):
                canvas.text(box, figure, 54, TEXT if place else GOLD, HEAVY, "centre")

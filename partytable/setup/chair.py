"""One chair in the set-up: its look, and what can be done with it."""

from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPen

from partytable.core.chairs import Chair
from partytable.core.looks import COLOURS, EMBLEMS, Look
from partytable.i18n import translate
from partytable.play.commands import Open
from partytable.play.offers import Offer, Prompt
from partytable.play.seating import Alter
from partytable.play.state import Env
from partytable.scene.canvas import Canvas, cells, centred, inset
from partytable.scene.colours import SEAT_COLOURS, TEXT
from partytable.scene.fonts import HEAVY
from partytable.setup.lineup import Lineup


def _wearing(chair: Chair, look: Look) -> Alter:
    return Alter(chair.ids[0], chair.people[0].but(look=look))


def next_looks(lineup: Lineup, chair: Chair, by: int) -> tuple[Alter, Alter]:
    """With the next colour that is free, and with the next emblem."""
    look, (colours, emblems) = chair.shown_look, lineup.free_looks(chair)
    return (
        _wearing(chair, look._replace(colour=colours[(colours.index(look.colour) + by) % len(colours)])),
        _wearing(chair, look._replace(emblem=emblems[(emblems.index(look.emblem) + by) % len(emblems)])),
    )


def _free(lineup: Lineup, chair: Chair) -> list[Look]:
    look, (colours, emblems) = chair.shown_look, lineup.free_looks(chair)
    return [*(look._replace(colour=one) for one in colours), *(look._replace(emblem=one) for one in emblems)]


def _key(look: Look) -> str:
    return f"look {look.colour} {look.emblem}"


def chair_prompt(lineup: Lineup, chair: Chair, env: Env) -> Prompt:
    arrows = zip(
        ("Left", "Up", "Right", "Down"),
        (*next_looks(lineup, chair, -1), *next_looks(lineup, chair, 1)),
        strict=True,
    )
    looks = [*arrows, *((_key(look), _wearing(chair, look)) for look in _free(lineup, chair))]
    return Prompt(
        translate("Setup", "Pick a colour and an emblem. They are yours for good."),
        [
            *lineup.menu(env).chair_offers(chair),
            *(Offer(key, "", command, place="hidden", stays=True) for key, command in looks),
            Offer("Enter", "", Open(None), place="hidden"),
            Offer("Esc", translate("Prompt", "Done"), Open(None)),
        ],
    )


@dataclass(frozen=True)
class Wardrobe:
    name: str
    look: Look
    free: tuple[Look, ...]

    @classmethod
    def of(cls, lineup: Lineup, chair: Chair) -> Self:
        return cls(chair.name, chair.shown_look, tuple(_free(lineup, chair)))

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        head, colours, emblems = cells(rect, 1, 3, 20)
        name = canvas.text(
            head.adjusted(240, 0, -40, 0), self.name, 130, SEAT_COLOURS[self.look.colour], HEAVY, "centre"
        )
        canvas.emblem(centred(QPointF(name.box.left() - 130, head.center().y()), 200), self.look)
        rows = (
            (colours, [self.look._replace(colour=one) for one in COLOURS]),
            (emblems, [self.look._replace(emblem=one) for one in EMBLEMS]),
        )
        for row, looks in rows:
            for box, look in zip(cells(row, len(looks)), looks, strict=True):
                disc = centred(box.center(), min(box.width() - 24, box.height()))
                with canvas.moved(disc.center(), opacity=1 if look in self.free else 0.15):
                    canvas.emblem(disc, look)
                if look == self.look:
                    canvas.box(inset(disc, -9), None, disc.width(), QPen(QColor(TEXT), 7))
                canvas.hotspot(box, _key(look))

"""One chair in the set-up: its look, and what can be done with it."""

from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPen

from partytable.app.setup.commands import ChooseLook, Regroup, Respell, SplitTeam
from partytable.app.setup.lineup import Lineup
from partytable.core.looks import COLOURS, EMBLEMS, Look
from partytable.core.moves import MAX_NAME_LENGTH
from partytable.core.table import members
from partytable.i18n import translate
from partytable.play.commands import Mode, Open, opening
from partytable.play.offers import Field, Offer, Prompt, keyed
from partytable.scene.canvas import Canvas, cells, centred, inset
from partytable.scene.colours import SEAT_COLOURS, TEXT
from partytable.scene.fonts import HEAVY

CHAIR = "chair"  # the mode, whose `seat` is the chair's place


def chair_offers(lineup: Lineup, index: int) -> list[Offer]:
    team = keyed(translate("Setup", "&Team up with {name}"), Regroup(lineup.teamed_up(index)), index > 0)
    return [
        keyed(translate("Setup", "&Remove"), Regroup(lineup.without(index))),
        keyed(translate("Setup", "&Split the team"), SplitTeam(index), len(members(lineup.names[index])) > 1),
        team.naming(name=lineup.names[index - 1]),
        keyed(translate("Setup", "&Move one chair back"), Regroup(lineup.moved(index, index - 1)), index > 0),
    ]


def next_looks(lineup: Lineup, index: int, by: int) -> tuple[ChooseLook, ChooseLook]:
    """With the next colour that is free, and with the next emblem."""
    look, (colours, emblems) = lineup.looks[index], lineup.free_looks(index)
    return (
        ChooseLook(index, look._replace(colour=colours[(colours.index(look.colour) + by) % len(colours)])),
        ChooseLook(index, look._replace(emblem=emblems[(emblems.index(look.emblem) + by) % len(emblems)])),
    )


def _free(lineup: Lineup, index: int) -> list[Look]:
    look, (colours, emblems) = lineup.looks[index], lineup.free_looks(index)
    return [*(look._replace(colour=one) for one in colours), *(look._replace(emblem=one) for one in emblems)]


def _key(look: Look) -> str:
    return f"look {look.colour} {look.emblem}"


def chair_prompt(lineup: Lineup, index: int, mode: Mode) -> Prompt:
    if mode.given:
        return Prompt(translate("Table", "Name"), accept=Respell(index), field=Field(MAX_NAME_LENGTH))
    arrows = zip(
        ("Left", "Up", "Right", "Down"),
        (*next_looks(lineup, index, -1), *next_looks(lineup, index, 1)),
        strict=True,
    )
    looks = [*arrows, *((_key(look), ChooseLook(index, look)) for look in _free(lineup, index))]
    return Prompt(
        translate("Setup", "Pick a colour and an emblem. They are yours for good."),
        [
            keyed(
                translate("Table", "Change a &name"), opening(CHAIR, index, "name", text=lineup.names[index])
            ),
            *(offer for offer in chair_offers(lineup, index) if offer.enabled),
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
    def of(cls, lineup: Lineup, index: int) -> Self:
        return cls(lineup.names[index], lineup.looks[index], tuple(_free(lineup, index)))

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

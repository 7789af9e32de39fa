"""One chair in the set-up: its look, and what can be done with it."""

from dataclasses import dataclass, replace
from typing import Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPen

from partytable.core.chairs import Chair
from partytable.core.looks import COLOURS, EMBLEMS, Look
from partytable.i18n import translate
from partytable.play.ask import Ask
from partytable.play.commands import Who
from partytable.play.flow import Mode, Open
from partytable.play.offers import Offer, spot
from partytable.play.rearranging import Alter, MarkChild
from partytable.play.seat_menu import SeatMenu, filter_note
from partytable.play.state import Env, State
from partytable.scene.canvas import Canvas, cells, centred, inset
from partytable.scene.colours import SEAT_COLOURS, TEXT
from partytable.scene.fonts import HEAVY
from partytable.scene.view import View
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


class Dressing(Mode):
    person: str

    def ask(self, state: State[Lineup], env: Env) -> Ask | None:
        lineup = state.draft
        if not (chair := lineup.seating.chair_of(self.person)):
            return None
        (left, up), (right, down) = next_looks(lineup, chair, -1), next_looks(lineup, chair, 1)
        offers = [
            *SeatMenu.of(state, env).chair_offers(chair),
            *(
                Offer("", left, "previous"),
                Offer("", right, "next"),
                Offer("", up, "up"),
                Offer("", down, "down"),
            ),
            *(spot(_key(look), _wearing(chair, look), is_quick=True) for look in _free(lineup, chair)),
            Offer("", Open(None), "confirm"),
            Offer(translate("Prompt", "Done"), Open(None), "back"),
        ]
        title = translate("Setup", "A colour and an emblem for {name}").format(name=chair.name)
        return Ask(title, filter_note(env), offers)

    def stays_after(self, offer: Offer) -> bool:
        return isinstance(offer.command, Alter | MarkChild) or offer.field is not None

    def view(self, state: State[Lineup], who: Who, env: Env, beneath: View) -> View:
        chair = state.draft.seating.chair_of(self.person)
        return replace(beneath, stage=Wardrobe.of(state.draft, chair)) if chair else beneath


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

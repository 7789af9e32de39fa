"""The start screen, and the hourglass on its own."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from partytable.catalog import GAMES
from partytable.i18n import listed, translate
from partytable.play.commands import Command, Go, Who
from partytable.play.flow import Flow
from partytable.play.hourglass import ResetSand, SetSeconds, hourglass_offers
from partytable.play.navigation import Errand, Place, ToGame, ToStandalone
from partytable.play.offers import Offer, back, rules_offer
from partytable.play.state import Env, State
from partytable.scene.canvas import Canvas, band, cells, centred, gradient, inset
from partytable.scene.colours import HOME, MUTED, TEXT, Palette
from partytable.scene.fonts import HEAVY
from partytable.scene.invitation import Invitation
from partytable.scene.stages import paint_heading
from partytable.scene.view import View
from partytable.wording.moves import Line

NAMES_SHOWN = 6


@dataclass(frozen=True)
class Box:
    key: str
    title: str
    tagline: str
    emblem: str
    palette: Palette
    status: str


@dataclass(frozen=True)
class GamePicker:
    title: str
    detail: str
    boxes: tuple[Box, ...]
    invitation: Invitation | None = None

    def _paint_invitation(self, canvas: Canvas, area: QRectF, invitation: Invitation) -> None:
        side = min(area.width(), area.height() - 130)
        square = QRectF(area.center().x() - side / 2, area.center().y() - (side + 130) / 2, side, side)
        invitation.paint_code(canvas, square)
        below = band(area, square.bottom() - area.top() + 8, 122)
        canvas.text(below, translate("Phones", "Scan with your phone"), 40, TEXT, HEAVY, "centre")
        canvas.hotspot(area, "F10")

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        room = paint_heading(canvas, rect, self.title, self.detail).adjusted(0, 24, 0, 0)
        if self.invitation:
            area = cells(room, len(self.boxes) + 1, gap=30)[-1]
            self._paint_invitation(canvas, area, self.invitation)
            room.setRight(area.left() - 30)
        for area, box in zip(cells(room, len(self.boxes), gap=30), self.boxes, strict=True):
            canvas.box(area, gradient(area, box.palette.glow, box.palette.edge), 38, box.palette.accent)
            canvas.hotspot(area, box.key)
            canvas.keycap(area.left() + 24, area.top() + 54, box.key, 60)
            height = area.height()
            middle = QPointF(area.center().x(), area.top() + height * 0.35)
            canvas.art(box.emblem, centred(middle, min(height * 0.48, area.width() * 0.7)))
            words = inset(area, 26, 0)
            title = band(words, height * 0.62, height * 0.12)
            size = canvas.common_size((each.title for each in self.boxes), title, 50, HEAVY)
            canvas.text(title, box.title, size, TEXT, HEAVY, "centre")
            tagline = band(words, height * 0.75, height * 0.21)
            size = canvas.common_size((each.tagline for each in self.boxes), tagline, 33)
            canvas.text(tagline, box.tagline, size, MUTED, align="centre", valign="top")
            if box.status:
                canvas.pill(area.left() + 104, area.top(), box.status, box.palette.accent, area.width() - 130)


class Listed(NamedTuple):
    """An open match."""

    game: str
    is_over: bool


HomeState = State[tuple[Listed, ...]]  # the latest played last


class Home(Flow[HomeState]):
    def view(self, state: HomeState, who: Who, env: Env) -> View:
        matches, status = state.draft, translate("Home", "In progress")
        unfinished = {match.game for match in matches if not match.is_over}
        boxes = tuple(
            Box(
                str(key), game.title, game.tagline(), game.emblem, game.palette, status * (name in unfinished)
            )
            for key, (name, game) in enumerate(GAMES.items(), 1)
        )
        title, todo = translate("Home", "What shall we play?"), ""
        if unfinished:
            todo = translate("Home", "Space goes back to {game}.").format(game=GAMES[matches[-1].game].title)
        elif matches:
            todo = translate("Home", "Done for tonight? F7 starts the closing ceremony.")
        stage = GamePicker(title, translate("Home", "Bring the box. We keep score."), boxes, env.invitation)
        line = Line(translate("Home", "Press a game's number."), todo)
        if env.invitation and (guests := env.invitation.guests):
            names = listed(guests) if len(guests) <= NAMES_SHOWN else str(len(guests))
            line = Line(
                translate("Home", "With a phone: {names}.").format(names=names),
                translate("Home", "Choose on the remote, or by number."),
            )
        return View(HOME, "Partytable", stage=stage, line=line)

    def offers(self, state: HomeState, env: Env) -> list[Offer]:
        offers = [
            Offer(str(key), game.title, Go(ToGame(game.id, to_play=True)), place="choice", art=game.emblem)
            for key, game in enumerate(GAMES.values(), 1)
        ]
        for latest in state.draft[-1:]:
            label = translate("Home", "Latest result") if latest.is_over else translate("Home", "Resume")
            offers.append(Offer("Space", label, Go(Place.LATEST_MATCH)))
        return [
            *offers,
            Offer("T", translate("Session", "Hourglass"), Go(Place.HOURGLASS)),
            *(
                Offer(*keyed, Go(ToStandalone(name)))
                for name, game in GAMES.items()
                if (keyed := game.standalone())
            ),
            Offer("S", translate("Home", "Show me"), Go(Place.NEXT_SAMPLE)),
            Offer("F10", translate("Phones", "Phones"), Go(Errand.PHONES), place="toolbar"),
            Offer("F5", translate("Story", "Tonight"), Go(Errand.TONIGHT)),
            Offer("F6", translate("Story", "All time"), Go(Errand.ALL_TIME)),
            rules_offer(),
        ]


class FreeHourglass(Flow[State[None]]):
    def view(self, state: State[None], who: Who, env: Env) -> View:
        return View(HOME, "Partytable", translate("Session", "Hourglass"), hourglass=state.hourglass)

    def offers(self, state: State[None], env: Env) -> list[Offer]:
        turn = (
            [Offer("Space", translate("Home", "Turn it over"), ResetSand())] if state.sand == "done" else []
        )
        return [*hourglass_offers(state), *turn, back(Go(Place.HOME))]

    def handle(self, state: State[None], command: Command, env: Env) -> None:
        if isinstance(command, SetSeconds):
            env.documents.save(env.preferences.but(seconds=command.seconds))

    def seconds(self, state: State[None], env: Env) -> int:
        return env.preferences.seconds

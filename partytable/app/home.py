"""The start screen, and the hourglass on its own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPointF, QRectF

from partytable.catalog import GAMES
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.play.controller import Controller
from partytable.play.game import Standalone
from partytable.play.services import Services
from partytable.scene.canvas import Canvas, band, cells, centred, gradient, inset
from partytable.scene.colours import HOME, MUTED, TEXT, Palette
from partytable.scene.fonts import HEAVY
from partytable.scene.stages import paint_heading
from partytable.scene.view import View
from partytable.wording.moves import Line

if TYPE_CHECKING:
    from partytable.play.session import Session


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

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        room = paint_heading(canvas, rect, self.title, self.detail).adjusted(0, 24, 0, 0)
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


def standalones() -> list[Standalone]:
    return [pastime for game in GAMES.values() for pastime in game.standalones()]


class Home(Controller):
    def __init__(self, services: Services, sessions: "Callable[[], list[Session[Any, Any]]]") -> None:
        """`sessions` gives the open matches, the latest played last."""
        super().__init__(services)
        self._sessions = sessions

    def own_view(self) -> View:
        sessions = self._sessions()
        unfinished = {session.game.id for session in sessions if session.table.phase != "over"}
        status = translate("Home", "In progress")
        boxes = tuple(
            Box(
                str(key),
                game.title,
                game.tagline(),
                game.emblem,
                game.palette,
                status * (game.id in unfinished),
            )
            for key, game in enumerate(GAMES.values(), 1)
        )
        title, detail = (
            translate("Home", "What shall we play?"),
            translate("Home", "Bring the box. We keep score."),
        )
        line = Line(translate("Home", "Press a game's number."))
        if sessions and not unfinished:
            line = Line(line.why, translate("Home", "Done for tonight? F7 starts the closing ceremony."))
        elif sessions:
            line = Line(
                line.why, translate("Home", "Space goes back to {game}.").format(game=sessions[-1].game.title)
            )
        return View(HOME, "Partytable", stage=GamePicker(title, detail, boxes), line=line)

    def _way_back(self) -> str:
        over = self._sessions()[-1].table.phase == "over"
        return translate("Home", "Latest result") if over else translate("Home", "Resume")

    def own_actions(self) -> list[Action]:
        want = partial(partial, self.wants.emit)
        games = [
            Action(str(key), game.title, want(f"play {game.id}"), place="choice")
            for key, game in enumerate(GAMES.values(), 1)
        ]
        resume = [Action("Space", self._way_back(), want("resume"))] if self._sessions() else []
        return [
            *games,
            *resume,
            Action("T", translate("Session", "Hourglass"), want("hourglass")),
            *(Action(each.key, each.label, want(f"pastime {each.key}")) for each in standalones()),
            Action("S", translate("Home", "Show me"), want("sample")),
            Action("F5", translate("Story", "Tonight"), want("shortcut F5")),
            Action("F6", translate("Story", "All time"), want("shortcut F6")),
            Action("F1", translate("Session", "Rules"), want("help"), place="toolbar"),
        ]


class FreeHourglass(Controller):
    def own_view(self) -> View:
        return View(HOME, "Partytable", translate("Session", "Hourglass"), glass=self.timer.glass)

    def own_actions(self) -> list[Action]:
        actions = self.timer.actions()
        if self.timer.state == "done":
            actions.append(Action("Space", translate("Home", "Turn it over"), self.timer.reset))
        return [*actions, Action("Esc", translate("Keys", "Back"), lambda: self.wants.emit("home"))]

"""The hourglass on its own, with no match."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from partytable.i18n import translate
from partytable.play.ask import Ask
from partytable.play.commands import TV, Command, Go, Who
from partytable.play.flow import Flow
from partytable.play.hourglass import ResetSand, SetSeconds, StartSand, hourglass_offers
from partytable.play.navigation import Place
from partytable.play.offers import Offer, back, keyed
from partytable.play.state import Env, State
from partytable.scene.canvas import Canvas, cells, centred
from partytable.scene.colours import HOME
from partytable.scene.stages import Button, paint_button
from partytable.scene.view import View

PRESETS = (30, 60, 120, 180, 300, 600)


def _length(seconds: int) -> str:
    if seconds < 60:
        return translate("Hourglass", "{seconds} s").format(seconds=seconds)
    return translate("Hourglass", "{minutes} min").format(minutes=seconds // 60)


@dataclass(frozen=True)
class Presets:
    buttons: tuple[Button, ...]

    def paint(self, canvas: Canvas, rect: QRectF) -> None:
        rect = centred(rect.center(), rect.width() - 80, min(rect.height(), 420))
        for box, button in zip(cells(rect, 2, 3, 20), self.buttons, strict=True):
            paint_button(canvas, box, button, 80)


def _presets(state: State[None]) -> list[Offer]:
    return [
        Offer(
            _length(seconds),
            SetSeconds(seconds),
            "option",
            chosen=seconds == state.seconds,
            spot=f"{seconds} s",
        )
        for seconds in PRESETS
    ]


class FreeHourglass(Flow[State[None]]):
    takes_any_phone = True

    def view(self, state: State[None], who: Who, env: Env) -> View:
        buttons = tuple(Button(offer.spot, offer.label, chosen=offer.chosen) for offer in _presets(state))
        stage = Presets(buttons) if who != TV and not state.started else None
        return View(
            HOME, "Partytable", translate("Session", "Hourglass"), stage=stage, hourglass=state.hourglass
        )

    def ask(self, state: State[None], who: Who, env: Env) -> Ask:
        offers = hourglass_offers(state)
        if state.sand == "done":
            offers = [Offer(translate("Home", "Turn it over"), StartSand(afresh=True), "main")]
        offers += (
            [keyed(translate("Hourglass", "&Another length"), ResetSand())]
            if state.started
            else _presets(state)
        )
        if who.seat is not None:
            title = (
                translate("Referee", "Time is up")
                if state.sand == "done"
                else translate("Session", "Hourglass")
            )
            return Ask(
                title, offers=[one for one in offers if one.role not in ("up", "down")], shows_hourglass=True
            )
        return Ask(offers=[*offers, back(Go(Place.HOME))])

    def handle(self, state: State[None], who: Who, command: Command, env: Env) -> None:
        if isinstance(command, SetSeconds):
            env.prefer(seconds=command.seconds)

    def seconds(self, state: State[None], env: Env) -> int:
        return env.preferences.seconds

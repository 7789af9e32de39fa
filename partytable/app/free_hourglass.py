"""The hourglass on its own, with no match."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from partytable.i18n import translate
from partytable.play.commands import TV, Command, Go, Who
from partytable.play.flow import Flow
from partytable.play.hourglass import ResetSand, SetSeconds, hourglass_offers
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
            str(key), _length(seconds), SetSeconds(seconds), chosen=seconds == state.seconds, place="choice"
        )
        for key, seconds in enumerate(PRESETS, 1)
        if not state.started
    ]


class FreeHourglass(Flow[State[None]]):
    def view(self, state: State[None], who: Who, env: Env) -> View:
        buttons = tuple(Button(offer.key, offer.label, chosen=offer.chosen) for offer in _presets(state))
        stage = Presets(buttons) if buttons and who != TV else None
        return View(
            HOME, "Partytable", translate("Session", "Hourglass"), stage=stage, hourglass=state.hourglass
        )

    def offers(self, state: State[None], env: Env) -> list[Offer]:
        turn = Offer("Space", translate("Home", "Turn it over"), ResetSand())
        if state.sand != "done":
            turn = keyed(translate("Hourglass", "&Another length"), ResetSand())
        offers = hourglass_offers(state, lengths="bar")
        if state.started:
            offers.insert(0 if state.sand == "done" else len(offers), turn)
        return [*offers, *_presets(state), back(Go(Place.HOME))]

    def handle(self, state: State[None], command: Command, env: Env) -> None:
        if isinstance(command, SetSeconds):
            env.documents.save(env.preferences.but(seconds=command.seconds))

    def seconds(self, state: State[None], env: Env) -> int:
        return env.preferences.seconds

"""A grid with its hourglass, with no match."""

from partytable.games.varsta_spraket.game import PALETTE
from partytable.games.varsta_spraket.grid_scene import COUNTDOWN_SECONDS, letter_grid
from partytable.i18n import current_language, translate
from partytable.kit.actions import Action
from partytable.kit.controller import Controller
from partytable.kit.services import Services
from partytable.kit.view import View
from partytable.words.bag import deal_grid


class FreeGrid(Controller):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.tiles = deal_grid(current_language(), services.rng)

    def _deal(self) -> None:
        self.tiles = deal_grid(current_language(), self.services.rng)
        self.timer.reset()

    def own_view(self) -> View:
        stage = letter_grid(self.tiles, self.timer)
        return View(
            PALETTE, "Partytable", translate("Grid", "Letter grid"), stage=stage, glass=self.timer.glass
        )

    def own_actions(self) -> list[Action]:
        return [
            *self.timer.actions(COUNTDOWN_SECONDS),
            Action("N", translate("Grid", "New tiles"), self._deal),
            Action("Esc", translate("Keys", "Back"), lambda: self.wants.emit("home")),
        ]

    def help_topic(self) -> str:
        return "word_stress"

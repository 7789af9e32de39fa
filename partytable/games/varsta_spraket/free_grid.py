"""A grid with its hourglass and its referee, with no match."""

from partytable.core.languages import LANGUAGE_NAMES, LANGUAGES, Language
from partytable.core.table import MAX_SEATS
from partytable.games.varsta_spraket.game import PALETTE
from partytable.games.varsta_spraket.referee.desk import Desk
from partytable.games.varsta_spraket.referee.draft import Sheet
from partytable.games.varsta_spraket.referee.grid_round import grid_actions, grid_stage, shows_glass
from partytable.games.varsta_spraket.referee.review import undecided_line
from partytable.games.varsta_spraket.referee.task import task_actions
from partytable.i18n import current_language, translate
from partytable.play.actions import Action, Question
from partytable.play.controller import Controller
from partytable.play.services import Services
from partytable.scene.view import View
from partytable.wording.moves import Line

REMEMBERED_AS = "letter-grid"


class FreeDesk(Desk):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._sheet = Sheet()
        chosen = controller.services.preferences.house_rules.get(REMEMBERED_AS, {}).get("letters")
        self._letters = next((one for one in LANGUAGES if one == chosen), current_language())
        self.source.warm_up(self._letters)

    @property
    def sheet(self) -> Sheet:
        return self._sheet

    def keep(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self.controller.refresh()

    def letters(self) -> Language:
        return self._letters

    def next_letters(self) -> None:
        self._letters = LANGUAGES[(LANGUAGES.index(self._letters) + 1) % len(LANGUAGES)]
        self.controller.services.remember(REMEMBERED_AS, {"letters": self._letters})
        self.source.warm_up(self._letters)

    def seats(self) -> tuple[int, ...]:
        """There is always room for one more list."""
        last = max((seat for seat, words in self._sheet.lists.items() if words), default=0)
        return tuple(range(1, min(MAX_SEATS, last + 1) + 1))

    def name(self, seat: int) -> str:
        return translate("Grid", "Player {number}").format(number=seat)


class FreeGrid(Controller):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.desk = FreeDesk(self)

    def _letters_label(self) -> str:
        return translate("Grid", "Letters: {language}").format(language=LANGUAGE_NAMES[self.desk.language])

    def _back(self) -> None:
        """A match keeps a round that is left. Here nothing would, so a slip must not leave."""

        def leave() -> None:
            self.wants.emit("home")

        def question() -> Question:
            answer = Action("Enter", translate("Grid", "Leave"), leave)
            return Question(translate("Grid", "Leave this grid? It is not kept."), [answer])

        if self.desk.task:
            self.desk.task.close()
        elif self.desk.sheet.grid:
            self.timer.pause()
            self.ask(question)
        else:
            leave()

    def own_view(self) -> View:
        desk = self.desk
        return View(
            PALETTE,
            "Partytable",
            translate("Grid", "Letter grid"),
            self._letters_label(),
            grid_stage(desk),
            line=desk.task.line() if desk.task else Line(todo=undecided_line(desk)),
            glass=self.timer.glass if shows_glass(desk) else None,
        )

    def own_actions(self) -> list[Action]:
        desk = self.desk
        back = Action("Esc", translate("Keys", "Back"), self._back)
        if desk.task:
            return [*task_actions(desk.task), back]
        letters = [] if desk.sheet.grid else [Action("S", self._letters_label(), desk.next_letters)]
        return [*grid_actions(desk), *letters, back, *desk.way_back()]

    def help_topic(self) -> str:
        return "word_stress"

"""The seats and options of a match that has not started, and what the TV shows meanwhile."""

from collections.abc import Sequence
from typing import Any

from partytable.core.moves import MAX_NAME_LENGTH, tidy_name
from partytable.core.table import MAX_SEATS, MIN_SEATS, TEAM_JOINER, members
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.play.controller import Controller
from partytable.play.game import Game, Setting
from partytable.play.services import Services
from partytable.scene.stages import Poster
from partytable.scene.view import SeatView, View
from partytable.store.players import Players
from partytable.wording.moves import Line, seat_name

MAX_PEOPLE = 4 * MAX_SEATS


class Setup(Controller):
    def __init__(self, game: Game, services: Services) -> None:
        super().__init__(services)
        self.game = game
        self.names: list[str] = []
        self._last_seats: tuple[str, ...] = ()
        self._chosen: dict[str, Any] = {}
        self.follow_household()

    def follow_household(self) -> None:
        """Whoever sat at the latest table, in any game, is offered here too."""
        last_seats = self.services.documents.load(Players).last_seats
        if last_seats != self._last_seats:
            self._last_seats, self._chosen = last_seats, {}
            self._seat(list(last_seats[:MAX_PEOPLE]))

    def _seat(self, names: list[str]) -> None:
        self.names = names
        self.refresh()

    def add(self, name: str) -> None:
        if tidy_name(name) and len(self.names) < MAX_PEOPLE:
            self._seat([*self.names, tidy_name(name)[:MAX_NAME_LENGTH]])

    def regroup(self, groups: Sequence[Sequence[int]]) -> None:
        """New seats, each made of old ones by their index. Who starts follows the person."""
        names = [TEAM_JOINER.join(self.names[index] for index in group) for group in groups]
        if any(len(name) > MAX_NAME_LENGTH for name in names):
            return
        self._follow({old + 1: new for new, group in enumerate(groups, 1) for old in group})
        self._seat(names)

    def _follow(self, numbers: dict[int, int]) -> None:
        for option in self.game.rules.seat_options:
            if option in self._chosen:
                self._chosen[option] = numbers.get(self._chosen[option], 1)

    def _singles(self) -> list[list[int]]:
        return [[index] for index in range(len(self.names))]

    def remove(self, index: int) -> None:
        self.regroup([group for group in self._singles() if group != [index]])

    def move_up(self, index: int) -> None:
        groups = self._singles()
        groups[index - 1], groups[index] = groups[index], groups[index - 1]
        self.regroup(groups)

    def team_up(self, index: int) -> None:
        """With the seat before."""
        groups = self._singles()
        groups[index - 1] += groups.pop(index)
        self.regroup(groups)

    def pair_all(self) -> None:
        count = len(self.names)
        self.regroup([range(first, min(first + 2, count)) for first in range(0, count, 2)])

    def split(self, index: int) -> None:
        team = members(self.names[index])
        self._follow({n: n + (len(team) - 1) * (n > index + 1) for n in range(1, len(self.names) + 1)})
        self._seat([*self.names[:index], *team, *self.names[index + 1 :]])

    def absent(self) -> list[str]:
        present = {member for name in self.names for member in members(name)}
        return [name for name in self.services.documents.load(Players).known if name not in present]

    def value(self, setting: Setting) -> Any:
        remembered = self.services.preferences.house_rules.get(self.game.id, {})
        default = 1 if setting.kind == "seat" else setting.default
        if setting.remembered:
            stored = remembered.get(setting.name)
            if stored in dict(setting.choices) if setting.choices else isinstance(stored, bool):
                default = stored
        return self._chosen.get(setting.name, default)

    def choose(self, setting: Setting, value: Any) -> None:
        self._chosen[setting.name] = value
        self.refresh()

    def settings(self) -> list[Setting]:
        return self.game.settings(len(self.names))

    def options(self) -> dict[str, Any]:
        return {setting.name: self.value(setting) for setting in self.settings()}

    def needs_teams(self) -> bool:
        teamed = any(len(members(name)) > 1 for name in self.names)
        return len(self.names) > MAX_SEATS or (not teamed and self.game.suggests_teams(len(self.names)))

    def advice(self) -> list[str]:
        pairs = [translate("Setup", "With this many, it is quicker in pairs.")] if self.needs_teams() else []
        return [*self.game.advice(len(self.names), self.options()), *pairs]

    def obstacle(self) -> str:
        """Why the match cannot start yet."""
        if len(self.names) < MIN_SEATS:
            return translate("Setup", "Type at least two names.")
        if len(self.names) > MAX_SEATS:
            return translate("Setup", "There is room for {limit} seats. Make teams.").format(limit=MAX_SEATS)
        return ""

    def start(self) -> None:
        if not self.obstacle():
            kept = {
                s.name: self._chosen[s.name]
                for s in self.settings()
                if s.remembered and s.name in self._chosen
            }
            self.services.remember(self.game.id, kept)
            self.wants.emit("start")

    def own_view(self) -> View:
        game = self.game
        seats = tuple(SeatView(number, name) for number, name in enumerate(self.names[:MAX_SEATS], 1))
        if not self.obstacle():  # the options may add a seat
            table = game.rules.start(self.names, self.options())
            seats = tuple(SeatView(number, seat_name(table, number)) for number in table.scores)
        stage = Poster(game.emblem, translate("Setup", "Who is playing?"), tuple(self.advice()))
        return View(game.palette, game.title, stage=stage, seats=seats, line=Line(game.tagline()))

    def own_actions(self) -> list[Action]:
        return [
            Action("Enter", translate("Setup", "Start the match"), self.start, not self.obstacle()),
            Action("Esc", translate("Keys", "Back"), lambda: self.wants.emit("cancel")),
            Action("F1", translate("Session", "Rules"), lambda: self.wants.emit("help"), place="toolbar"),
        ]

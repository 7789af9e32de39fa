"""The seats and options of a match that has not started."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import field
from typing import Any, Self

from partytable.core.chairs import Chair, Seating
from partytable.core.hourglass import MAX_SECONDS
from partytable.core.looks import COLOURS, EMBLEMS
from partytable.core.model import Value
from partytable.core.moves import MAX_SEATS, validated
from partytable.core.people import Person
from partytable.core.players import Players
from partytable.core.refusal import Malformed
from partytable.core.table import MIN_SEATS
from partytable.i18n import listed, translate
from partytable.play.game import Game
from partytable.play.rearranging import Rearrange, rearranged_company
from partytable.play.settings import Setting
from partytable.play.state import Env


def _company_for(game: Game, players: Players) -> Seating:
    """Teams that another game called for are not kept, where this one is better without."""
    company, count = players.gathered, len(players.gathered.people)
    needs_them = game.suggests_teams(count) or game.warning(count) or count > MAX_SEATS
    if needs_them or players.teams_for in ("", game.id):
        return company
    return Seating.of(Chair((person,)) for person in company.people)


class Lineup(Value):
    """Its chairs are the household's company, so they are the same in every set-up and after a restart."""

    game: Game
    seating: Seating = Seating()
    players: Players = field(default_factory=Players)
    chosen: Mapping[str, Any] = field(default_factory=dict)  # a chair is chosen by one of its people
    remembered: Mapping[str, Any] = field(default_factory=dict)  # from this game's last match
    marked: str = ""  # the key of what the arrow keys have come to
    bench_from: int = 0  # the first of the absent who is shown

    @property
    def chairs(self) -> tuple[Chair, ...]:
        return self.seating.chairs

    def following(self, env: Env) -> Self:
        players = env.documents.load(Players)
        first = {} if players.keeps_old_rules else self.game.first_rules()
        return self.but(
            seating=players.dressed(_company_for(self.game, players), env.evening),
            players=players,
            remembered=self.game.remembered({**first, **env.preferences.house_rules.get(self.game.id, {})}),
        )

    def rearranged(self, change: Rearrange, env: Env) -> Self:
        """Raises `Refusal`."""
        as_shown = self.players.but(company=self.seating.groups, teams_for="")
        env.documents.save(rearranged_company(change, as_shown, env.evening))
        return self.following(env)

    def absent(self) -> list[Person]:
        return self.players.absent(self.seating)

    def free_looks(self, chair: Chair) -> tuple[list[int], list[str]]:
        """The colours and the emblems that nobody else at the table has."""
        own, others = chair.shown_look, [other.shown_look for other in self.chairs if other != chair]
        return (
            [one for one in COLOURS if one == own.colour or all(one != look.colour for look in others)],
            [one for one in EMBLEMS if one == own.emblem or all(one != look.emblem for look in others)],
        )

    def _chosen_chair(self, setting: Setting) -> Chair:
        chosen = self.seating.chair_of(self.chosen.get(setting.name))
        return chosen or next(iter(self.chairs), Chair((Person(id="", name="…"),), 1))

    def value(self, setting: Setting) -> Any:
        if setting.kind == "seat":
            return self._chosen_chair(setting).ids[0]
        default = setting.default
        stored = self.remembered.get(setting.name)
        if stored == 0 and setting.unset_label:
            default = None
        elif type(stored) is (int if setting.kind == "number" else type(default)):
            with suppress(Malformed):  # the settings may have been edited by hand
                validated(self.game.parts.rules.options_model, {setting.name: stored})
                default = stored if not setting.choices or stored in dict(setting.choices) else default
        return self.chosen.get(setting.name, default)

    def settings(self) -> list[Setting]:
        return self.game.all_settings(len(self.chairs))

    def options(self) -> dict[str, Any]:
        return {
            s.name: self._chosen_chair(s).number if s.kind == "seat" else self.value(s)
            for s in self.settings()
        }

    def names(self, setting: Setting) -> dict[str, str]:
        """Of the chairs that it may choose."""
        return {one.ids[0]: one.name for one in self.chairs or [self._chosen_chair(setting)]}

    def stepped(self, setting: Setting, by: int) -> object:
        value, values = self.value(setting), list(setting.values(self.names(setting)))
        if setting.kind != "number":
            return values[(values.index(value) + by) % len(values)]
        usual = range(setting.step, 100 if setting.step == 1 else MAX_SECONDS + 1, setting.step)
        values = [*[None] * bool(setting.unset_label), *{*usual, value or setting.step}]
        values.sort(key=lambda number: number or setting.unset_near)
        return values[min(max(0, values.index(value) + by), len(values) - 1)]

    def needs_teams(self) -> bool:
        teamed = any(len(chair.people) > 1 for chair in self.chairs)
        return len(self.chairs) > MAX_SEATS or (not teamed and self.game.suggests_teams(len(self.chairs)))

    def advice(self) -> list[str]:
        return self.game.advice(len(self.chairs), self.options())

    def lack_of_phones(self, env: Env) -> str:
        names = [chair.name for chair in self.chairs if chair.number not in env.phones]
        if not (names and self.game.deals_hands(self.options())):
            return ""
        if not env.invitation:
            return translate("Setup", "The hands are dealt to phones. Turn them on under Phones.")
        if len(names) > 3:
            return translate("Setup", "%n seats have no phone: scan, team up or borrow.", "", len(names))
        return translate("Setup", "No phone for {names}: scan, team up or borrow.").format(
            names=listed(names)
        )

    def obstacle(self) -> str:
        """Why the match cannot start yet."""
        if len(self.chairs) < MIN_SEATS:
            return translate("Setup", "Type at least two names, in clockwise order.")
        if len(self.chairs) > MAX_SEATS:
            return translate("Setup", "There is room for {limit} seats. Make teams.").format(limit=MAX_SEATS)
        return ""

"""The seats and options of a match that has not started."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import field
from datetime import date
from functools import cached_property
from typing import Any, Self

from partytable.core.hourglass import MAX_SECONDS
from partytable.core.looks import COLOURS, EMBLEMS, Look
from partytable.core.model import Value
from partytable.core.moves import MAX_NAME_LENGTH, MAX_SEATS, tidy_name, validated
from partytable.core.players import Players, name_key, person_keys
from partytable.core.refusal import Malformed
from partytable.core.table import MIN_SEATS, TEAM_JOINER, members
from partytable.i18n import translate
from partytable.play.game import Game, Setting
from partytable.play.state import Env

MAX_PEOPLE = 4 * MAX_SEATS
Groups = tuple[tuple[int, ...], ...]


class Lineup(Value):
    game: Game
    names: tuple[str, ...] = ()
    chosen: Mapping[str, Any] = field(default_factory=dict)
    remembered: Mapping[str, Any] = field(default_factory=dict)  # from this game's last match
    players: Players = field(default_factory=Players)
    evening: date = date.min
    lent: Mapping[str, Look] = field(
        default_factory=dict
    )  # as shown, so that a newcomer's stays when chairs change
    marked: str = ""  # the key of what the arrow keys have come to
    bench_from: int = 0  # the first of the absent who is shown

    def following(self, env: Env) -> Self:
        """Whoever sat at the latest table, in any game, is offered here too."""
        players, remembered = (
            env.documents.load(Players),
            env.preferences.house_rules.get(self.game.remembered_as, {}),
        )
        lineup = self.but(players=players, remembered=remembered, evening=env.evening)
        if players.last_seats == self.players.last_seats:
            return lineup
        people = tuple(name for seat in players.last_seats for name in members(seat))
        # Teams that another game called for are not kept, where this one is better without.
        keeps_teams = players.last_game in ("", self.game.id) or self.game.suggests_teams(len(people))
        names = (
            players.last_seats
            if keeps_teams or self.game.warning(len(people)) or len(people) > MAX_SEATS
            else people
        )
        return lineup.but(names=names[:MAX_PEOPLE], chosen={})

    @cached_property
    def numbers(self) -> list[int]:
        if len(self.names) > MAX_SEATS:
            return list(range(1, len(self.names) + 1))
        free = range(
            1, MAX_SEATS + (len(self.names) > 3)
        )  # at a small table, the Secret Guest may want the last key
        return self.players.numbers_for(self.names, self.evening, free)

    @cached_property
    def looks(self) -> list[Look]:
        return self.players.looks_for(
            self.names, [1 + (number - 1) % MAX_SEATS for number in self.numbers], self.lent
        )

    def keeping_looks(self) -> Self:
        return self.but(
            lent={keys[0]: look for keys, look in zip(person_keys(self.names), self.looks, strict=True)}
        )

    def renamed(self, index: int, name: str) -> Self:
        return self.but(
            names=(*self.names[:index], tidy_name(name) or self.names[index], *self.names[index + 1 :])
        )

    def free_looks(self, index: int) -> tuple[list[int], list[str]]:
        """The colours and the emblems that nobody else at the table has."""
        own, others = self.looks[index], [look for at, look in enumerate(self.looks) if at != index]
        return (
            [one for one in COLOURS if one == own.colour or all(one != look.colour for look in others)],
            [one for one in EMBLEMS if one == own.emblem or all(one != look.emblem for look in others)],
        )

    def adding(self, name: str) -> Self:
        """A team of people who have chairs already takes the first one's."""
        seated = [name_key(seat) for seat in self.names]
        team = [name_key(one) for one in members(tidy_name(name))]
        if len(set(team)) == len(team) > 1 and set(team) <= set(seated):
            places = tuple(map(seated.index, team))
            others = (at for at in range(len(seated)) if at not in places[1:])
            return self.regrouped(tuple(places if at == places[0] else (at,) for at in others))
        fits = tidy_name(name) and len(self.names) < MAX_PEOPLE
        return self.but(names=(*self.names, tidy_name(name)[:MAX_NAME_LENGTH])) if fits else self

    def numbered(self, option: str, number: int) -> Self:
        setting = next(setting for setting in self.settings() if setting.name == option)
        value = setting.nearest(number)
        return self.but(chosen={**self.chosen, option: value}) if value or setting.unset_label else self

    def _seated(self, names: Sequence[str], numbers: Mapping[int, int]) -> Self:
        """Who starts follows the person."""
        seat_options = self.game.parts.rules.seat_options
        moved = {name: numbers.get(seat, 1) for name, seat in self.chosen.items() if name in seat_options}
        return self.but(names=tuple(names), chosen={**self.chosen, **moved})

    def regrouped(self, groups: Groups) -> Self:
        names = [TEAM_JOINER.join(self.names[index] for index in group) for group in groups]
        if any(len(name) > MAX_NAME_LENGTH for name in names):
            return self
        return self._seated(names, {old + 1: new for new, group in enumerate(groups, 1) for old in group})

    def split(self, index: int) -> Self:
        team = members(self.names[index])
        numbers = {n: n + (len(team) - 1) * (n > index + 1) for n in range(1, len(self.names) + 1)}
        return self._seated([*self.names[:index], *team, *self.names[index + 1 :]], numbers)

    def _with(self, start: int, end: int, *groups: tuple[int, ...]) -> Groups:
        """Every seat on its own, but for those from `start` to `end`."""
        singles = [(index,) for index in range(len(self.names))]
        return (*singles[:start], *groups, *singles[end + 1 :])

    def without(self, index: int) -> Groups:
        return self._with(index, index)

    def moved(self, index: int, to: int) -> Groups:
        order = [at for at in range(len(self.names)) if at != index]
        order.insert(to, index)
        return tuple((at,) for at in order)

    def teamed_up(self, index: int) -> Groups:
        """With the seat before."""
        return self._with(index - 1, index, (index - 1, index))

    def paired(self) -> Groups:
        count = len(self.names)
        return tuple(tuple(range(first, min(first + 2, count))) for first in range(0, count, 2))

    def absent(self) -> list[str]:
        present = {member for name in self.names for member in members(name)}
        return [name for name in self.players.known if name not in present]

    def value(self, setting: Setting) -> Any:
        default = 1 if setting.kind == "seat" else setting.default
        stored = self.remembered.get(setting.name) if setting.remembered else None
        if stored == 0 and setting.unset_label:
            default = None
        elif type(stored) is (int if setting.kind == "number" else type(default)):
            with suppress(Malformed):  # the settings may have been edited by hand
                validated(self.game.parts.rules.options_model, {setting.name: stored})
                default = stored if not setting.choices or stored in dict(setting.choices) else default
        return self.chosen.get(setting.name, default)

    def settings(self) -> list[Setting]:
        return self.game.all_settings(len(self.names))

    def options(self) -> dict[str, Any]:
        """Here a seat is chosen by its place, and in a match by its number."""
        numbers = self.numbers or [1]
        return {
            s.name: numbers[self.value(s) - 1] if s.kind == "seat" else self.value(s) for s in self.settings()
        }

    def choices(self, setting: Setting) -> dict[Any, str]:
        """All of its values, in words."""
        if setting.kind == "number":
            unset = {None: setting.unset_label} if setting.unset_label else {}
            usual = range(setting.step, 100 if setting.step == 1 else MAX_SECONDS + 1, setting.step)
            return {**unset, **{n: str(n) for n in sorted({*usual, self.value(setting) or setting.step})}}
        if setting.kind == "switch":
            return {False: translate("Table", "no"), True: translate("Table", "yes")}
        return dict(setting.choices or enumerate(self.names or ["…"], 1))

    def stepped(self, setting: Setting, by: int) -> object:
        values = list(self.choices(setting))
        place = values.index(self.value(setting)) + by
        return values[
            min(max(0, place), len(values) - 1) if setting.kind == "number" else place % len(values)
        ]

    def needs_teams(self) -> bool:
        teamed = any(len(members(name)) > 1 for name in self.names)
        return len(self.names) > MAX_SEATS or (not teamed and self.game.suggests_teams(len(self.names)))

    def advice(self) -> list[str]:
        return self.game.advice(len(self.names), self.options())

    def obstacle(self) -> str:
        """Why the match cannot start yet."""
        if len(self.names) < MIN_SEATS:
            return translate("Setup", "Type at least two names, in clockwise order.")
        if len(self.names) > MAX_SEATS:
            return translate("Setup", "There is room for {limit} seats. Make teams.").format(limit=MAX_SEATS)
        return ""

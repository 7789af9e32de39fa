"""The target and the house rules, changed in mid-match."""

from typing import Any

from partytable.core.moves import Move, SetOptions
from partytable.i18n import translate
from partytable.play.commands import Command, Mode, Text, opening
from partytable.play.game import Game, Setting
from partytable.play.hourglass import SetSeconds
from partytable.play.offers import Field, Offer, Prompt, seat_buttons
from partytable.play.state import Env, MatchState, Outcome

State = MatchState[Any, Any]


class SetRule(Command):
    name: str
    value: object


class SetNumber(Text):
    name: str


def _settings(state: State, game: Game) -> dict[str, Setting]:
    fixed = game.parts.rules.fixed_options(state.table)
    settings = (s for s in game.all_settings(len(state.table.in_play)) if s.name not in fixed)
    # The target comes first in every game.
    return {s.name: s for s in sorted(settings, key=lambda s: not (s.kind == "number" and s.at_setup))}


def _changing(state: State, setting: Setting) -> Offer:
    value, text = setting.value(state.table), setting.text(state.table)
    if setting.kind in ("number", "seat"):
        typed = str(value or "") if setting.kind == "number" else ""
        return Offer("", text, opening("rule", None, setting.name, text=typed))
    values = [choice for choice, _ in setting.choices] or [False, True]
    following = values.index(value) + 1 if value in values else 0
    return Offer("", text, SetRule(setting.name, values[following % len(values)]), stays=True)


def prompt(state: State, mode: Mode, game: Game) -> Prompt | None:
    match mode.name, mode.given:
        case "rules", _:
            answers = [_changing(state, setting) for setting in _settings(state, game).values()]
            return Prompt(translate("Table", "Which rule changes?"), answers, menu=True)
        case "rule", (name,) if setting := _settings(state, game).get(name):
            if setting.kind == "number":
                return Prompt(
                    setting.label, accept=SetNumber(name), field=Field(setting.digits, digits_only=True)
                )
            answers = seat_buttons(state, lambda seat: SetRule(name, seat), state.table.in_play)
            return Prompt(translate("Table", "{role}: who?").format(role=setting.label), answers)
    return None


def sets_seconds(move: Move) -> bool:
    """The arrow keys do so a step at a time, in quick succession."""
    return isinstance(move, SetOptions) and move.options.keys() == {"seconds"}


def handle(state: State, command: Command, game: Game, env: Env) -> Outcome[State] | None:
    match command:
        case SetNumber(name):
            state, setting = state.but(mode=None), _settings(state, game)[name]
            if (number := setting.nearest(int(command.text or 0))) or setting.unset_label:
                return handle(state, SetRule(name, number), game, env)
            return state.then()
        case SetSeconds(seconds) if seconds != state.seconds:
            outcome = handle(state, SetRule("seconds", seconds), game, env)
            is_one_more_step = bool(state.last and sets_seconds(state.last.move))
            return outcome and outcome.but(replaces_last=is_one_more_step)
        case SetRule(name, value):
            if (setting := _settings(state, game)[name]).remembered:
                env.remember(game.remembered_as, {name: setting.as_remembered(value)})
            return state.then(move=SetOptions(options={name: value}))
    return None

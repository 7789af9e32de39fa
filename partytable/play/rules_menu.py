"""The target and the house rules, changed in mid-match."""

from partytable.core.moves import Move, SetOptions
from partytable.i18n import translate
from partytable.play.ask import Ask, listing
from partytable.play.commands import Command
from partytable.play.flow import Mode
from partytable.play.game import Game
from partytable.play.hourglass import SetSeconds
from partytable.play.offers import Offer
from partytable.play.settings import Choose, ChooseNumber, Setting
from partytable.play.state import AnyMatch, Env, Outcome


def _settings(state: AnyMatch, game: Game) -> dict[str, Setting]:
    fixed = game.parts.rules.fixed_options(state.table)
    settings = (s for s in game.all_settings(len(state.table.in_play)) if s.name not in fixed)
    # The target comes first in every game.
    return {s.name: s for s in sorted(settings, key=lambda s: not (s.kind == "number" and s.at_setup))}


class RulesMenu(Mode):
    OUTLASTS_THE_ROUND = True

    game: Game

    def ask(self, state: AnyMatch, env: Env) -> Ask:
        table, seats = state.table, {seat: state.name(seat) for seat in state.table.in_play}
        offers = [
            offer for s in _settings(state, self.game).values() for offer in s.offers(s.value(table), seats)
        ]
        return listing(translate("Table", "Which rule changes?"), offers)

    def stays_after(self, offer: Offer) -> bool:
        """Several switches may be turned in one visit."""
        return not (offer.field or offer.seat)


def _sets_seconds(move: Move) -> bool:
    """The arrow keys do so a step at a time, in quick succession."""
    return isinstance(move, SetOptions) and move.options.keys() == {"seconds"}


def handle(state: AnyMatch, command: Command, game: Game, env: Env) -> Outcome[AnyMatch] | None:
    match command:
        case ChooseNumber(name) if chosen := _settings(state, game)[name].typed(command):
            return handle(state, chosen, game, env)
        case SetSeconds(seconds) if seconds != state.seconds:
            outcome = handle(state, Choose("seconds", seconds), game, env)
            is_one_more_step = bool(state.last and _sets_seconds(state.last.move))
            return outcome and outcome.but(replaces_last=is_one_more_step)
        case Choose(name, value):
            if (setting := _settings(state, game)[name]).remembered:
                env.remember(game.id, {name: setting.as_remembered(value)})
            return state.then(move=SetOptions(options={name: value}))
    return None

"""What any table may do between rounds: ±1, come and go, change its rules, stop."""

from typing import Any

from partytable.core.moves import Adjust, CallFinal, End, GiveTurn, LastRound, SitIn, SitOut
from partytable.core.table import GUEST
from partytable.i18n import translate
from partytable.play import match_seating, rules_menu
from partytable.play.commands import Command, Go, Make, Mode, opening
from partytable.play.game import Game
from partytable.play.navigation import Errand, Place
from partytable.play.offers import Offer, Prompt, keyed, seat_buttons
from partytable.play.seat_menu import CHAIR
from partytable.play.state import Env, MatchState
from partytable.wording.moves import signed

State = MatchState[Any, Any]


def _corrections() -> list[Offer]:
    return [
        Offer("+", translate("Table", "Add a point"), opening("add_point")),
        Offer("-", translate("Table", "Take a point away"), opening("take_point")),
    ]


def opener() -> Offer:
    return keyed(translate("Table", "&Table"), opening("table"), place="toolbar")


def offers() -> list[Offer]:
    return [opener(), *(offer.but(place="hidden") for offer in _corrections())]


def _menu(state: State, game: Game) -> Prompt:
    table = state.table
    bedtime = keyed(translate("Table", "One &last round"), Make(LastRound()))
    if game.parts.rules.ending is CallFinal:
        bedtime = keyed(translate("Table", "The &final now"), Make(CallFinal()))
    answers = [
        *_corrections(),
        keyed(translate("History", "&Earlier rounds"), Go(Errand.CORRECTIONS), table.rounds > 0),
        keyed(translate("Table", "Someone &joins"), opening("newcomer"), table.phase != "over"),
        keyed(translate("Table", "A &player: leave, name, chair or turn"), opening("players")),
        keyed(translate("Table", "Target and &house rules"), opening("rules")),
        bedtime.but(enabled=table.phase == "playing" and not table.is_ending),
        keyed(translate("Table", "&Stop: the leaders win"), Make(End()), table.phase != "over"),
        keyed(translate("Table", "New &match"), Go(Place.SETUP)),
    ]
    return Prompt(translate("Table", "What has happened at the table?"), answers, menu=True)


def _adjusting(state: State, text: str, by: int) -> Prompt:
    able = (seat for seat, score in state.table.scores.items() if score + by >= 0)
    return Prompt(
        text,
        seat_buttons(state, lambda seat: Make(Adjust(seat=seat, by=by)), able, deed="{name} " + signed(by)),
    )


def _players(state: State) -> Prompt:
    def picked(seat: int) -> Command:
        if seat != GUEST:
            return opening(CHAIR, seat)
        return Make((SitIn if state.table.seat(seat).out else SitOut)(seat=seat))

    return Prompt(translate("Table", "Which player?"), seat_buttons(state, picked, state.table.scores))


def _chair(state: State, seat: int, env: Env) -> Prompt:
    menu, table = match_seating.menu(state, env), state.table
    chair = next(chair for chair in menu.seating.chairs if chair.number == seat)
    may_have_turn = table.phase == "playing" and not chair.out and seat != table.turn
    turn = keyed(translate("Table", "Have the &turn"), Make(GiveTurn(seat=seat)), may_have_turn)
    return Prompt(chair.name, [*menu.chair_offers(chair), turn], menu=True)


def prompt(state: State, mode: Mode, game: Game, env: Env) -> Prompt | None:
    match mode.name:
        case "table":
            return _menu(state, game)
        case "add_point":
            return _adjusting(state, translate("Table", "Who gets 1?"), 1)
        case "take_point":
            return _adjusting(state, translate("Table", "Who loses 1?"), -1)
        case "players":
            return _players(state)
    if mode.name == CHAIR and mode.seat:
        return _chair(state, mode.seat, env)
    return match_seating.menu(state, env).prompt(mode) or rules_menu.prompt(state, mode, game)

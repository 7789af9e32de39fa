"""What any table may do between rounds: ±1, come and go, change its rules, stop."""

from typing import Any

from partytable.core.moves import Adjust, CallFinal, End, LastRound
from partytable.i18n import translate
from partytable.play import rules_menu, seat_menu
from partytable.play.commands import Go, Make, Mode, opening
from partytable.play.game import Game
from partytable.play.navigation import Errand, Place
from partytable.play.offers import Offer, Prompt, keyed, seat_buttons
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
        *seat_menu.offers(state),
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


def prompt(state: State, mode: Mode, game: Game, env: Env) -> Prompt | None:
    match mode.name:
        case "table":
            return _menu(state, game)
        case "add_point":
            return _adjusting(state, translate("Table", "Who gets 1?"), 1)
        case "take_point":
            return _adjusting(state, translate("Table", "Who loses 1?"), -1)
    return seat_menu.prompt(state, mode, env) or rules_menu.prompt(state, mode, game)

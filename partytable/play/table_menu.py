"""What any table may do between rounds: ±1, come and go, change its rules, stop."""

from typing import Any

from partytable.core.moves import Adjust, End
from partytable.i18n import translate
from partytable.play import rules_menu, seat_menu
from partytable.play.commands import Go, Make, Mode, opening
from partytable.play.game import Game
from partytable.play.navigation import Errand, Place
from partytable.play.offers import Offer, Prompt, seat_buttons
from partytable.play.state import MatchState

State = MatchState[Any, Any]


def _corrections() -> list[Offer]:
    return [
        Offer("+", translate("Table", "Add a point"), opening("add_point")),
        Offer("-", translate("Table", "Take a point away"), opening("take_point")),
    ]


def offers() -> list[Offer]:
    opener = Offer("M", translate("Table", "Table"), opening("table"), place="toolbar")
    return [opener, *(offer.but(place="hidden") for offer in _corrections())]


def _menu(state: State) -> Prompt:
    table = state.table
    answers = [
        *_corrections(),
        Offer("E", translate("History", "Put a round right"), Go(Errand.CORRECTIONS), table.rounds > 0),
        *seat_menu.offers(state),
        Offer("H", translate("Table", "Target and house rules"), opening("rules")),
        Offer("X", translate("Table", "Stop: the leaders win"), Make(End()), table.phase != "over"),
        Offer("P", translate("Table", "New match"), Go(Place.SETUP)),
    ]
    return Prompt(translate("Table", "What has happened at the table?"), answers, menu=True)


def _adjusting(state: State, text: str, by: int) -> Prompt:
    able = (seat for seat, score in state.table.scores.items() if score + by >= 0)
    return Prompt(text, seat_buttons(state, lambda seat: Make(Adjust(seat=seat, by=by)), able))


def prompt(state: State, mode: Mode, game: Game) -> Prompt | None:
    match mode.name:
        case "table":
            return _menu(state)
        case "add_point":
            return _adjusting(state, translate("Table", "Who gets 1?"), 1)
        case "take_point":
            return _adjusting(state, translate("Table", "Who loses 1?"), -1)
    return seat_menu.prompt(state, mode) or rules_menu.prompt(state, mode, game)

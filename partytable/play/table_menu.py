"""What any table may do between rounds: ±1, come and go, change its rules, stop."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from partytable.core.moves import Adjust, End
from partytable.i18n import translate
from partytable.play.actions import Action, Question
from partytable.play.rules_menu import RulesMenu
from partytable.play.seat_menu import SeatMenu

if TYPE_CHECKING:
    from partytable.play.session import Session


class TableMenu:
    def __init__(self, session: "Session[Any, Any]") -> None:
        self._session = session
        self._seats = SeatMenu(session)
        self._rules = RulesMenu(session)

    def actions(self) -> list[Action]:
        opener = partial(self._session.ask, self._menu)
        shortcuts = [replace(action, place="hidden") for action in self._corrections()]
        return [Action("M", translate("Table", "Table"), opener, place="toolbar"), *shortcuts]

    def _corrections(self) -> list[Action]:
        return [
            Action("+", translate("Table", "Add a point"), partial(self._adjust, 1)),
            Action("-", translate("Table", "Take a point away"), partial(self._adjust, -1)),
        ]

    def _menu(self) -> Question:
        session = self._session
        live = session.table.phase != "over"
        correct = partial(session.wants.emit, "correct")
        answers = [
            *self._corrections(),
            Action("E", translate("History", "Put a round right"), correct, session.table.rounds > 0),
            *self._seats.actions(),
            Action(
                "H", translate("Table", "Target and house rules"), partial(session.ask, self._rules.question)
            ),
            Action("X", translate("Table", "Stop: the leaders win"), partial(session.make, End()), live),
            Action("P", translate("Table", "New match"), partial(session.wants.emit, "setup")),
        ]
        return Question(translate("Table", "What has happened at the table?"), answers, menu=True)

    def _adjust(self, by: int) -> None:
        self._session.ask_seat(
            lambda: translate("Table", "Who gets 1?") if by > 0 else translate("Table", "Who loses 1?"),
            lambda seat: self._session.make(Adjust(seat=seat, by=by)),
            (seat for seat, score in self._session.table.scores.items() if score + by >= 0),
        )

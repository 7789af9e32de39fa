"""What any table may do between rounds: ±1, come and go, change its rules, stop."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any

from partytable.core.moves import (
    MAX_NAME_LENGTH,
    Adjust,
    End,
    GiveTurn,
    Join,
    Rename,
    Reseat,
    SetOptions,
    SitIn,
    SitOut,
    tidy_name,
)
from partytable.core.table import MAX_SEATS
from partytable.i18n import translate
from partytable.kit.actions import Action, Prompt, Question
from partytable.kit.game import Setting
from partytable.wording.teams import filled

if TYPE_CHECKING:
    from partytable.kit.session import Session


class TableMenu:
    def __init__(self, session: "Session[Any, Any]") -> None:
        self._session = session

    def actions(self) -> list[Action]:
        opener = partial(self._session.ask, self._menu)
        shortcuts = [replace(action, place="hidden") for action in self._corrections()]
        return [Action("M", translate("Table", "Table"), opener, place="toolbar"), *shortcuts]

    def _corrections(self) -> list[Action]:
        return [
            Action("+", translate("Table", "Add 1 to a score"), partial(self._adjust, 1)),
            Action("-", translate("Table", "Take 1 from a score"), partial(self._adjust, -1)),
        ]

    def _menu(self) -> Question:
        session = self._session
        phase = session.table.phase
        live, room = phase != "over", len(session.table.seats) < MAX_SEATS
        correct = partial(session.wants.emit, "correct")
        answers = [
            *self._corrections(),
            Action("E", translate("History", "Put a round right"), correct, session.table.rounds > 0),
            Action("J", translate("Table", "Someone joins"), self._join, live and room),
            Action("O", translate("Table", "Sit out or come back"), self._sit, live),
            Action("N", translate("Table", "Change a name"), self._rename),
            Action("C", translate("Table", "Change chairs"), self._reseat, live),
            Action("W", translate("Table", "Give someone the turn"), self._give_turn, phase == "playing"),
            Action("H", translate("Table", "Target and house rules"), partial(session.ask, self._rules)),
            Action("X", translate("Table", "Stop: the leaders win"), partial(session.make, End()), live),
            Action("P", translate("Table", "New match"), partial(session.wants.emit, "setup")),
        ]
        return Question(translate("Table", "What has happened at the table?"), answers, menu=True)

    def _pick(self, text: Callable[[], str], run: Callable[[int], object], seats: Iterable[int]) -> None:
        allowed = tuple(seats)
        self._session.ask(lambda: Question(text(), self._session.seat_actions(run, allowed)))

    def _chairs(self, *, but: int | None = None) -> list[int]:
        return [seat.number for seat in self._session.table.chairs if seat.number != but]

    def _adjust(self, by: int) -> None:
        self._pick(
            lambda: translate("Table", "Who gets 1?") if by > 0 else translate("Table", "Who loses 1?"),
            lambda seat: self._session.make(Adjust(seat=seat, by=by)),
            (seat for seat, score in self._session.table.scores.items() if score + by >= 0),
        )

    def _ask_name(self, then: Callable[[str], object], text: str = "") -> None:
        def accept(name: str) -> None:
            if tidy_name(name):
                then(tidy_name(name))

        self._session.request(Prompt(lambda: translate("Table", "Name"), accept, text, MAX_NAME_LENGTH))

    def _ask_place(self, name: str, then: Callable[[int], object], seats: list[int]) -> None:
        self._pick(
            lambda: filled(translate("Table", "{name} sits after whom, clockwise?"), name=name), then, seats
        )

    def _join(self) -> None:
        make = self._session.make
        self._ask_name(
            lambda name: self._ask_place(
                name, lambda after: make(Join(name=name, after=after)), self._chairs()
            )
        )

    def _sit(self) -> None:
        session = self._session
        self._pick(
            lambda: translate("Table", "Who sits out, or comes back?"),
            lambda seat: session.make((SitIn if session.table.seat(seat).out else SitOut)(seat=seat)),
            session.table.scores,
        )

    def _rename(self) -> None:
        session = self._session

        def rename(seat: int) -> None:
            self._ask_name(lambda name: session.make(Rename(seat=seat, name=name)), session.name(seat))

        self._pick(lambda: translate("Table", "Who gets a new name?"), rename, self._chairs())

    def _reseat(self) -> None:
        session = self._session

        def move(seat: int) -> None:
            others = self._chairs(but=seat)
            self._ask_place(session.name(seat), lambda at: session.make(Reseat(seat=seat, after=at)), others)

        self._pick(lambda: translate("Table", "Who changes chairs?"), move, self._chairs())

    def _give_turn(self) -> None:
        session = self._session
        self._pick(
            lambda: translate("Table", "Whose turn is it?"),
            lambda seat: session.make(GiveTurn(seat=seat)),
            session.table.in_play,
        )

    def _settings(self) -> list[Setting]:
        session = self._session
        fixed = session.match.rules.fixed_options
        return [s for s in session.game.settings(len(session.table.in_play)) if s.name not in fixed]

    def _label(self, name: str) -> str:
        return next(setting.label for setting in self._settings() if setting.name == name)

    def _rules(self) -> Question:
        answers = [
            Action(key, setting.text(self._session.table), partial(self._change, setting))
            for key, setting in zip(ascii_uppercase, self._settings(), strict=False)
        ]
        return Question(translate("Table", "Which rule changes?"), answers, menu=True)

    def _change(self, setting: Setting) -> None:
        session, value = self._session, setting.value(self._session.table)
        label = partial(self._label, setting.name)

        def choose(new: object) -> None:
            session.make(SetOptions(options={setting.name: new}))
            if setting.remembered:
                session.services.remember(session.game.id, {setting.name: new})

        def choose_number(text: str) -> None:
            if int(text or 0) or setting.unset_label:
                choose(int(text or 0) or None)

        if setting.kind == "number":
            session.request(Prompt(label, choose_number, str(value or ""), 2, digits_only=True))
        elif setting.kind == "seat":
            self._pick(
                lambda: translate("Table", "{role}: who?").format(role=label()), choose, session.table.in_play
            )
        else:
            values = [choice for choice, _ in setting.choices] or [False, True]
            choose(values[(values.index(value) + 1) % len(values)])
            session.ask(self._rules)

"""People who come, go, change names or chairs, or are given the turn."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any

from partytable.core.moves import (
    MAX_NAME_LENGTH,
    GiveTurn,
    Join,
    Rename,
    Reseat,
    SitIn,
    SitOut,
    tidy_name,
)
from partytable.core.table import MAX_SEATS, TEAM_JOINER, members
from partytable.i18n import translate
from partytable.play.actions import Action, Prompt, Question
from partytable.wording.moves import sentences
from partytable.wording.teams import filled

if TYPE_CHECKING:
    from partytable.play.session import Session


class SeatMenu:
    def __init__(self, session: "Session[Any, Any]") -> None:
        self._session = session

    def actions(self) -> list[Action]:
        phase = self._session.table.phase
        live = phase != "over"
        return [
            Action("J", translate("Table", "Someone joins"), partial(self._ask_name, self._join), live),
            Action("O", translate("Table", "Leave, sit out or come back"), self._sit, live),
            Action("N", translate("Table", "Change a name"), self._rename),
            Action("C", translate("Table", "Change chairs"), self._reseat, live),
            Action("W", translate("Table", "Give someone the turn"), self._give_turn, phase == "playing"),
        ]

    def _chairs(self, *, but: int | None = None) -> list[int]:
        return [seat.number for seat in self._session.table.chairs if seat.number != but]

    def _ask_name(self, then: Callable[[str], object], text: str = "") -> None:
        def accept(name: str) -> None:
            if tidy_name(name):
                then(tidy_name(name))

        self._session.request(Prompt(lambda: translate("Table", "Name"), accept, text, MAX_NAME_LENGTH))

    def _place_question(self, name: str, then: Callable[[int], object], seats: list[int]) -> Question:
        text = filled(translate("Table", "{name} sits after whom, clockwise?"), name=name)
        return Question(text, self._session.seat_actions(then, seats))

    def _join(self, name: str) -> None:
        session = self._session

        def question() -> Question:
            place = self._place_question(
                name, lambda at: session.make(Join(name=name, after=at)), self._chairs()
            )
            team = Action("T", translate("Table", "Join a team instead"), partial(self._join_team, name))
            text = sentences(place.text, translate("Table", "Or press T to join a team."))
            return Question(text, [*place.answers, team])

        if len(session.table.seats) < MAX_SEATS:
            session.ask(question)
        else:
            self._join_team(name)

    def _join_team(self, name: str) -> None:
        session = self._session
        names = {seat: session.name(seat) + TEAM_JOINER + name for seat in self._chairs()}
        self._session.ask_seat(
            lambda: filled(translate("Table", "Whom does {name} team up with?"), name=name),
            lambda seat: session.make(Rename(seat=seat, name=names[seat])),
            (seat for seat, team in names.items() if len(team) <= MAX_NAME_LENGTH),
        )

    def _sit(self) -> None:
        session = self._session

        def sit(number: int) -> None:
            seat = session.table.seat(number)
            if len(members(seat.name)) > 1 and not seat.out:
                session.ask(partial(self._who_leaves, number))
            else:
                session.make((SitIn if seat.out else SitOut)(seat=number))

        self._session.ask_seat(
            lambda: translate("Table", "Who leaves, or comes back?"), sit, session.table.scores
        )

    def _who_leaves(self, seat: int) -> Question:
        session = self._session
        team = members(session.name(seat))
        answers = [
            Action("Enter", translate("Table", "The whole team"), partial(session.make, SitOut(seat=seat)))
        ]
        for at, (key, name) in enumerate(zip(ascii_uppercase, team, strict=False)):
            rest = Rename(seat=seat, name=TEAM_JOINER.join(team[:at] + team[at + 1 :]))
            answers.append(Action(key, name, partial(session.make, rest)))
        return Question(translate("Table", "Who leaves?"), answers, menu=True)

    def _rename(self) -> None:
        session = self._session

        def rename(seat: int) -> None:
            self._ask_name(lambda name: session.make(Rename(seat=seat, name=name)), session.name(seat))

        self._session.ask_seat(lambda: translate("Table", "Who gets a new name?"), rename, self._chairs())

    def _reseat(self) -> None:
        session = self._session

        def move(seat: int) -> None:
            def place(after: int) -> None:
                session.make(Reseat(seat=seat, after=after))

            session.ask(partial(self._place_question, session.name(seat), place, self._chairs(but=seat)))

        self._session.ask_seat(lambda: translate("Table", "Who changes chairs?"), move, self._chairs())

    def _give_turn(self) -> None:
        session = self._session
        self._session.ask_seat(
            lambda: translate("Table", "Whose turn is it?"),
            lambda seat: session.make(GiveTurn(seat=seat)),
            session.table.in_play,
        )

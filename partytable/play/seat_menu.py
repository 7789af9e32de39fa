"""People who come, go, change names or chairs, or are given the turn."""

from collections.abc import Callable, Iterable
from typing import Any

from partytable.core.moves import (
    MAX_NAME_LENGTH,
    MAX_SEATS,
    GiveTurn,
    Join,
    Rename,
    Reseat,
    SitIn,
    SitOut,
    tidy_name,
)
from partytable.core.players import Players, person_keys
from partytable.core.table import GUEST, TEAM_JOINER, members
from partytable.i18n import translate
from partytable.play.commands import Command, Make, Mode, Text, opening
from partytable.play.offers import Field, Offer, Prompt, keyed, seat_buttons
from partytable.play.state import Env, MatchState, Outcome
from partytable.wording.teams import filled

State = MatchState[Any, Any]


class GiveName(Text):
    seat: int | None  # or a newcomer


def offers(state: State) -> list[Offer]:
    phase = state.table.phase
    live = phase != "over"
    return [
        keyed(translate("Table", "Someone &joins"), opening("name"), live),
        keyed(translate("Table", "Leave, sit &out or come back"), opening("sit"), live),
        keyed(translate("Table", "Change a &name"), opening("rename")),
        keyed(translate("Table", "&Change chairs"), opening("reseat"), live),
        keyed(translate("Table", "Choose &whose turn it is"), opening("give_turn"), phase == "playing"),
    ]


def handle(state: State, command: Command) -> Outcome[State] | None:
    if not isinstance(command, GiveName):
        return None
    state, name = state.but(mode=None), tidy_name(command.text)
    if not name:
        return state.then()
    if command.seat is not None:
        return state.then(move=Rename(seat=command.seat, name=name))
    step = "join" if len(state.table.seats) < MAX_SEATS else "join_team"
    return state.but(mode=Mode(name=step, given=(name,))).then()


def _sitting(state: State, number: int) -> Command:
    seat = state.table.seat(number)
    if len(members(seat.name)) > 1 and not seat.out:
        return opening("leave_team", number)
    return Make((SitIn if seat.out else SitOut)(seat=number))


def _joining(state: State, name: str, env: Env) -> Join:
    """With the number that they had earlier tonight, and their own look."""
    players, table = env.documents.load(Players), state.table
    names = [*(seat.name for seat in table.chairs), name]
    free = table.free_numbers[: -1 if GUEST in table.scores else None]  # the tenth has the Guest's key
    number = players.latecomers_number(names, env.evening, free) if free else None
    look = players.looks.get(person_keys(names)[-1][0])
    return Join(name=name, after=table.turn, number=None if [number] == free[:1] else number, look=look)


def _who_leaves(state: State, seat: int) -> Prompt:
    team = members(state.name(seat))
    answers = [Offer("Enter", translate("Table", "The whole team"), Make(SitOut(seat=seat)))]
    for at, name in enumerate(team[:MAX_SEATS]):
        if rest := TEAM_JOINER.join(team[:at] + team[at + 1 :]):
            answers.append(Offer("", name, Make(Rename(seat=seat, name=rest))))
    return Prompt(translate("Table", "Who leaves?"), answers, menu=True)


def prompt(state: State, mode: Mode, env: Env) -> Prompt | None:
    chairs = [seat.number for seat in state.table.chairs]

    def ask(text: str, command: Callable[[int], Command], seats: Iterable[int] = chairs) -> Prompt:
        return Prompt(text, seat_buttons(state, command, seats))

    def after_whom(name: str) -> str:
        return translate("Table", "Who sits to the right of {name}?").format(name=name)

    match mode.name, mode.seat, mode.given:
        case "name", seat, _:
            return Prompt(translate("Table", "Name"), accept=GiveName(seat), field=Field(MAX_NAME_LENGTH))
        case "join", _, (name,) if 0 < len(tidy_name(name)) == len(name) <= MAX_NAME_LENGTH:
            team = keyed(translate("Table", "Join a &team instead"), opening("join_team", None, name))
            join = _joining(state, name, env)
            places = seat_buttons(state, lambda at: Make(join.but(after=at)), state.table.in_play)
            return Prompt(after_whom(name), [*places, team])
        case "join_team", _, (name,):
            teams = {seat: state.name(seat) + TEAM_JOINER + name for seat in state.table.scores}
            return ask(
                filled(translate("Table", "Whom does {name} team up with?"), name=name),
                lambda seat: Make(Rename(seat=seat, name=teams[seat][:MAX_NAME_LENGTH])),
                (seat for seat in chairs if len(teams[seat]) <= MAX_NAME_LENGTH),
            )
        case "sit", _, _:
            text = translate("Table", "Who leaves, or comes back?")
            deeds = translate("Table", "{name} leaves"), translate("Table", "{name} comes back")
            seats = seat_buttons(state, lambda seat: _sitting(state, seat), state.table.scores)
            return Prompt(
                text, [one.but(deed=deeds[state.table.seat(one.seat or GUEST).out]) for one in seats]
            )
        case "leave_team", int(team_seat), _:
            return _who_leaves(state, team_seat)
        case "rename", _, _:
            text = translate("Table", "Who gets a new name?")
            return ask(text, lambda seat: opening("name", seat, text=state.name(seat)))
        case "reseat", None, _:
            return ask(translate("Table", "Who changes chairs?"), lambda seat: opening("reseat", seat))
        case "reseat", int(mover), _:
            others = set(chairs) - {mover}
            return ask(after_whom(state.name(mover)), lambda at: Make(Reseat(seat=mover, after=at)), others)
        case "give_turn", _, _:
            text = translate("Table", "Whose turn is it?")
            return ask(text, lambda seat: Make(GiveTurn(seat=seat)), state.table.in_play)
    return None

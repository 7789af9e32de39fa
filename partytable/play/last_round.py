"""Changing the last round on the TV, with the game's editor. The mode is `given` the row with the digits."""

from collections.abc import Iterator
from typing import Any

from partytable.core.moves import Play
from partytable.i18n import translate
from partytable.play import jotting
from partytable.play.commands import Command, Go, Mode, Open, opening
from partytable.play.editor import Row
from partytable.play.game import Game
from partytable.play.navigation import Errand
from partytable.play.offers import Offer, Prompt, keyed
from partytable.play.state import MatchState, Outcome
from partytable.scene.choice_rows import Chip, ChipRow, ChipRows
from partytable.scene.keys import STEPPER_KEYS, seat_key
from partytable.wording.keys import free_letter

State = MatchState[Any, Any]
MODE = "last_round"


class Mend(Command):
    played: Play
    row: int


def offer(state: State) -> Offer:
    return keyed(translate("History", "Change the &last round"), opening(MODE), bool(state.last_play))


def _rows(state: State, game: Game, played: Play | None = None) -> list[Row]:
    step = state.last_play
    if not (step and isinstance(step.move, Play)):
        return []
    return [row for row in game.parts.editor.rows(step.before, played or step.move) if row.choices]


def _has_seats(row: Row) -> bool:
    return any(choice.seat is not None for choice in row.choices)


def _active(rows: list[Row], mode: Mode) -> int:
    named = (at for at in range(len(rows)) if mode.given == (str(at),))
    return next(named, next((at for at, row in enumerate(rows) if _has_seats(row)), 0))


def _others(state: State, game: Game) -> list[Offer]:
    return [
        Offer("Enter", translate("Prompt", "Done"), Open(None)),
        Offer("Esc", "", Open(None), place="hidden"),  # a Back would seem to take the changes back
        *game.parts.flow.last_round_offers(state),
        jotting.offer(),
        keyed(translate("History", "&Earlier rounds"), Go(Errand.CORRECTIONS)),
    ]


def _keyed_rows(rows: list[Row], active: int, taken: set[str]) -> list[ChipRow]:
    elsewhere, taken = taken, taken | {choice.key for row in rows for choice in row.choices}

    def letter(label: str) -> str:
        taken.add(key := free_letter(label, taken))
        return key

    def chips(at: int, row: Row) -> Iterator[Chip]:
        for place, choice in enumerate(row.choices):
            key = seat_key(choice.seat) * (at == active) if choice.seat is not None else ""
            if choice.seat is None and (not row.is_one_seats or (at == active and not choice.chosen)):
                key = letter(choice.label) if choice.key in {"", *elsewhere} else choice.key
            yield Chip(
                f"{at}:{place}" + STEPPER_KEYS[0] * (choice.key in ("+", "-")),
                choice.label,
                choice.chosen,
                key,
                choice.seat,
            )

    needs_keys = sum(map(_has_seats, rows)) > 1
    keys = [letter(row.label) if needs_keys and _has_seats(row) else "" for row in rows]
    return [ChipRow(row.label, keys[at], tuple(chips(at, row)), at == active) for at, row in enumerate(rows)]


def stage(state: State, mode: Mode, game: Game) -> ChipRows:
    rows, taken = _rows(state, game), {offer.key for offer in _others(state, game)}
    return ChipRows(tuple(_keyed_rows(rows, _active(rows, mode), taken)))


def prompt(state: State, mode: Mode, game: Game) -> Prompt | None:
    if not (state.last_play and (rows := _rows(state, game))):
        return None
    answers, active = _others(state, game), _active(rows, mode)
    for at, (row, shown) in enumerate(zip(rows, stage(state, mode, game).rows, strict=True)):
        turns = {"Up": active - 1, "Down": active + 1, shown.key: at}
        answers += [
            Offer(key, "", opening(MODE, None, str(at)), place="hidden")
            for key, to in turns.items()
            if key and to == at
        ]
        for choice, chip in zip(row.choices, shown.chips, strict=True):
            mend = Offer(
                chip.click, choice.label, Mend(choice.move, at), seat=choice.seat, chosen=choice.chosen
            )
            mend = mend.but(place="choice", group=row.label, stays=True)
            answers += [mend, *([mend.also(chip.key)] if chip.key else [])]
    line = game.line(state.last_play)
    return Prompt(line.why, answers, todo=translate("History", "Choose what really happened."))


def handle(state: State, command: Command, game: Game) -> Outcome[State] | None:
    if not (isinstance(command, Mend) and state.last_play and state.mode):
        return None
    if command.played == state.last_play.move:
        return state.then()
    before, after = _rows(state, game), _rows(state, game, command.played)
    # A row that the change brings, such as the Pickpocket's victim, is the next thing to answer.
    new = (at for at, row in enumerate(after) if all(row.label != old.label for old in before))
    active = next(new, command.row if before[command.row].is_one_seats else _active(before, state.mode))
    return state.but(mode=state.mode.but(given=(str(active),))).then(move=state.amending(command.played))

"""Changing the last round on the TV, with the game's editor."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from partytable.core.moves import Play
from partytable.i18n import translate
from partytable.play import jotting
from partytable.play.ask import Ask
from partytable.play.commands import HOST, Command, Go, Who
from partytable.play.editor import Row
from partytable.play.flow import Mode, Open
from partytable.play.game import Game
from partytable.play.match_view import staging
from partytable.play.navigation import Errand
from partytable.play.offers import Offer, keyed, spot
from partytable.play.state import Env, MatchState, Outcome
from partytable.scene.choice_rows import Chip, ChipRow, ChipRows
from partytable.scene.keys import STEPPER_KEYS, seat_key
from partytable.scene.view import View
from partytable.wording.keys import free_letter

State = MatchState[Any, Any]


class Mend(Command):
    played: Play
    row: int


def offer(state: State, game: Game) -> Offer:
    mode = LastRound(game, number=state.last_play.number if state.last_play else None)
    return keyed(translate("History", "Change the &last round"), Open(mode), enabled=bool(state.last_play))


def _rows(state: State, game: Game, played: Play | None = None) -> list[Row]:
    step = state.last_play
    if not (step and isinstance(step.move, Play)):
        return []
    return [row for row in game.parts.editor.rows(step.before, played or step.move) if row.choices]


def _has_seats(row: Row) -> bool:
    return any(choice.seat is not None for choice in row.choices)


def _others(state: State, env: Env) -> list[Offer]:
    return [
        Offer(translate("Prompt", "Done"), Open(None), "confirm"),
        Offer("", Open(None), "back"),  # a Back would seem to take the changes back
        *jotting.offers(state, HOST, env),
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


class LastRound(Mode):
    OUTLASTS_THE_ROUND = True

    game: Game
    row: int | None = None  # the one with the digits
    number: int | None = None  # of the round's move

    def _active(self, rows: list[Row]) -> int:
        if self.row is not None and self.row < len(rows):
            return self.row
        return next((at for at, row in enumerate(rows) if _has_seats(row)), 0)

    def _chips(self, state: State, env: Env) -> list[ChipRow]:
        rows, taken = _rows(state, self.game), {offer.letter for offer in _others(state, env)}
        return _keyed_rows(rows, self._active(rows), taken)

    def ask(self, state: State, env: Env) -> Ask | None:
        if not (
            state.last_play and state.last_play.number == self.number and (rows := _rows(state, self.game))
        ):
            return None
        offers, active = _others(state, env), self._active(rows)
        for at, (row, shown) in enumerate(zip(rows, self._chips(state, env), strict=True)):
            turns = {"Up": active - 1, "Down": active + 1, shown.key: at}
            offers += [
                spot(key, Open(self.but(row=at)), is_quick=True)
                for key, to in turns.items()
                if key and to == at
            ]
            for choice, chip in zip(row.choices, shown.chips, strict=True):
                mend = Mend(choice.move, at)
                offers += [spot(name, mend, is_quick=True) for name in (chip.click, chip.key) if name]
                # For a remote.
                offers.append(
                    Offer(
                        choice.label, mend, "option", seat=choice.seat, chosen=choice.chosen, group=row.label
                    )
                )
        return Ask(
            self.game.line(state.last_play).why, translate("History", "Choose what really happened."), offers
        )

    def stays_after(self, offer: Offer) -> bool:
        return isinstance(offer.command, Mend)

    def view(self, state: State, who: Who, env: Env, beneath: View) -> View:
        if not who.is_host or state.typed:
            return beneath
        view = replace(beneath, subtitle=offer(state, self.game).label, call=None)
        return staging(view, state, ChipRows(tuple(self._chips(state, env))))

    def handle(self, state: State, command: Command, env: Env) -> Outcome[State] | None:
        if not (isinstance(command, Mend) and state.last_play):
            return None
        if command.played == state.last_play.move:
            return state.then()
        before, after = _rows(state, self.game), _rows(state, self.game, command.played)
        # A row that the change brings, such as the Pickpocket's victim, is the next thing to answer.
        new = (at for at, row in enumerate(after) if all(row.label != old.label for old in before))
        active = next(new, command.row if before[command.row].is_one_seats else self._active(before))
        return state.but(mode=self.but(row=active)).then(move=state.amending(command.played))

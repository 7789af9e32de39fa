"""An editor's rows as chips on the stage, with their keys."""

from collections.abc import Iterator

from partytable.play.commands import Command
from partytable.play.editor import Row
from partytable.play.offers import Offer
from partytable.scene.choice_rows import Chip, ChipRow
from partytable.scene.keys import seat_key
from partytable.wording.keys import free_letter


def has_seats(row: Row) -> bool:
    return any(choice.seat is not None for choice in row.choices)


def chip_rows(rows: list[Row], active: int, elsewhere: set[str]) -> list[ChipRow]:
    """The active row has the digits. The letters `elsewhere` are taken."""
    taken = elsewhere | {choice.key for row in rows for choice in row.choices}
    seat_rows = sum(map(has_seats, rows))

    def letter(label: str) -> str:
        taken.add(key := free_letter(label, taken))
        return key

    def row_key(row: Row) -> str:
        if row.seat is not None and not seat_rows:
            return seat_key(row.seat)
        return letter(row.label) if seat_rows > 1 and has_seats(row) else ""

    def chips(at: int, row: Row) -> Iterator[Chip]:
        for place, choice in enumerate(row.choices):
            key = seat_key(choice.seat) * (at == active) if choice.seat is not None else ""
            does_something = choice.typing or not choice.chosen
            if choice.seat is None and (not row.is_one_seats or (at == active and does_something)):
                key = letter(choice.label) if choice.key in {"", *elsewhere} else choice.key
            yield Chip(f"{at}:{place}", choice.label, choice.chosen, key, choice.seat)

    keys = list(map(row_key, rows))
    return [ChipRow(row.label, keys[at], tuple(chips(at, row)), at == active) for at, row in enumerate(rows)]


def chip_offer(chip: Chip, group: str, command: Command) -> Offer:
    """On a remote it lies behind `group`. Its spot stands in for a key, lest the laptop find it one."""
    return Offer(
        chip.label,
        command,
        "option",
        chosen=chip.chosen,
        seat=chip.seat,
        letter=chip.key or chip.click,
        spot=chip.click,
        group=group,
        is_quick=True,
    )

"""What is worth a remark after a round. It follows from the moves alone."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, takewhile
from typing import Any, Literal, NamedTuple

from partytable.core.match import Step, latest_play
from partytable.core.rules import Rules
from partytable.core.table import Table

LOOK_BACK = 60  # rounds
COMEBACK_GAP = 3
SHORTEST_STREAK = 3

Kind = Literal["match_point", "comeback", "new_leader", "streak", "first_point"]


class Remark(NamedTuple):
    kind: Kind
    seat: int
    number: int = 0  # the streak's length, or the gap that was closed


def leader(table: Table[Any]) -> int | None:
    top = table.top_score
    leaders = [seat.number for seat in table.seats if seat.score == top]
    return leaders[0] if len(leaders) == 1 else None


def _rounds(step: Step[Any] | None) -> Iterator[Step[Any]]:
    """The latest first."""
    while step := latest_play(step):
        yield step
        step = step.previous


def _behind(table: Table[Any], seat: int) -> int:
    top = table.top_score
    return top - table.scores.get(seat, top)


def _gap_closed(rounds: list[Step[Any]], seat: int) -> int:
    gaps = takewhile(bool, (_behind(step.before, seat) for step in rounds))
    return 0 if _behind(rounds[0].after, seat) else max(gaps, default=0)


def _gained(step: Step[Any], seat: int) -> bool:
    return step.after.scores.get(seat, 0) > step.before.scores.get(seat, 0)


def _streak(rounds: list[Step[Any]], seat: int, rules: Rules[Any]) -> int:
    chances = (step for step in rounds if rules.turn_can_score or step.before.turn != seat)
    return len(list(takewhile(lambda step: _gained(step, seat), chances)))


def _only(kind: Kind, numbers: dict[int, int], least: int) -> list[Remark]:
    """What several have done alike is no news."""
    best = [seat for seat, number in numbers.items() if least <= number == max(numbers.values())]
    return [Remark(kind, best[0], numbers[best[0]])] if len(best) == 1 else []


@lru_cache(maxsize=1)  # every viewer asks
def remarks(step: Step[Any], rules: Rules[Any]) -> Sequence[Remark]:
    """The greatest first."""
    rounds, table = list(islice(_rounds(step), LOOK_BACK)), step.after
    gainers = [seat for seat in table.scores if _gained(step, seat)]
    comeback = _only("comeback", {seat: _gap_closed(rounds, seat) for seat in gainers}, COMEBACK_GAP)
    earlier = next((seat for each in rounds if (seat := leader(each.before)) is not None), None)
    leads = leader(table)
    is_new = leads in gainers and earlier not in (None, leads) and not comeback
    firsts = {seat: 1 for seat in gainers if not any(each.before.scores.get(seat) for each in rounds)}
    return [
        *(
            Remark("match_point", seat)
            for seat in gainers
            if table.seat(seat).score + 1 == rules.target(table)
        ),
        *comeback,
        *([Remark("new_leader", leads)] if is_new and leads is not None else []),
        *_only("streak", {seat: _streak(rounds, seat, rules) for seat in gainers}, SHORTEST_STREAK),
        *_only("first_point", firsts, 1),
    ]

"""The rules of the letter grid."""

from collections import Counter
from typing import NamedTuple

from partytable.core.moves import Play
from partytable.core.refusal import Malformed
from partytable.core.rules import Rules, Transfers
from partytable.core.table import Phase, Table, Transfer
from partytable.games.letter_grid.moves import GridOptions, Round
from partytable.words.letters import spelled

GridTable = Table[GridOptions]
POINTS_BY_LENGTH = {5: 2, 6: 3, 7: 5, 8: 11}  # a shorter word has 1, and a longer as the last


class Find(NamedTuple):
    """A word of a round."""

    word: str  # as the first list writes it
    points: dict[int, int]  # for each seat that has it


def worth(letters: int, options: GridOptions) -> int:
    return POINTS_BY_LENGTH.get(min(letters, max(POINTS_BY_LENGTH)), 1) if options.scoring == "length" else 1


def finds(played: Round, options: GridOptions) -> list[Find]:
    written: dict[str, str] = {}
    finders: dict[str, dict[int, None]] = {}
    for seat, words in (played.words or {}).items():
        for word in words:
            written.setdefault(plain := spelled(word), word.strip())
            finders.setdefault(plain, {})[seat] = None

    def points(word: str, seat: int) -> int:
        is_cancelled = options.shared_words_cancel and len(finders[word]) > 1
        if is_cancelled or len(word) < options.shortest_for(seat, played.children):
            return 0
        return worth(len(word), options) * options.factor_for(seat, played.children)

    return [
        Find(written[word], {seat: points(word, seat) for seat in seats})
        for word, seats in finders.items()
        if word
    ]


def paper_points(played: Round, options: GridOptions) -> dict[int, int]:
    return {seat: n * options.factor_for(seat, played.children) for seat, n in (played.points or {}).items()}


def round_points(played: Round, options: GridOptions) -> dict[int, int]:
    points = Counter(paper_points(played, options))
    for find in finds(played, options):
        points.update(find.points)
    points.update(played.corrected or {})
    return {seat: max(0, number) for seat, number in points.items()}


class GridRules(Rules[GridOptions]):
    id = "letter-grid"
    options_model = GridOptions
    plays = (Round,)
    seat_options = ("first", "police")

    def phase(self, table: GridTable) -> Phase:
        rounds = table.options.rounds
        return "over" if rounds and table.rounds >= rounds else "playing"

    def rounds(self, table: GridTable) -> int | None:
        return super().rounds(table) or table.options.rounds

    def payout(self, table: GridTable, play: Play) -> Transfers:
        assert isinstance(play, Round)
        if play.words is None and play.points is None:
            raise Malformed("one_of", field="words", other="points")
        table.require_playing([*(play.words or ()), *(play.points or ())])
        table.require_playing(play.corrected or ())
        return tuple(
            Transfer(None, seat, "words", n) for seat, n in round_points(play, table.options).items() if n
        )


RULES = GridRules()

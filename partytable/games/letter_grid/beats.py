"""The order and the pace of a reveal: the plain words in heaps, and then the good ones singly."""

from functools import lru_cache
from typing import Literal, NamedTuple

from partytable.core.match import Step
from partytable.games.letter_grid.moves import GridOptions, Round
from partytable.games.letter_grid.rules import Find, finds, paper_points

GOOD_LETTERS, GOOD_WORDS = 5, 4
BEST_SECONDS = 5.0
HEAPS_SECONDS, GOOD_WORDS_SECONDS = 14.0, 11.0  # for all of them
LONGEST_SECONDS = 3.0  # for one


class Beat(NamedTuple):
    part: Literal["shared", "own", "paper", "good", "best"]
    word: str
    points: dict[int, int]

    @property
    def is_single(self) -> bool:
        return self.part in ("good", "best")

    @property
    def group(self) -> object:
        """The beats of a group are shown at once, unless the reveal is paused."""
        if self.is_single:
            return self.word
        return self.part, self.part == "shared" or tuple(self.points)


def _good(ranked: list[Find], children: tuple[int, ...]) -> list[Find]:
    """Of those that score, the best last. Each child's best is a good one, however short."""
    good = [find for find in ranked if len(find.word) >= GOOD_LETTERS][-GOOD_WORDS - 1 :] or ranked[-1:]
    for child in children:
        good += [find for find in ranked if find.points.get(child)][-1:]
    return [find for find in ranked if find in good]


@lru_cache(maxsize=2)
def beats_of(step: Step[GridOptions]) -> list[Beat]:
    """The seats come by their standing before the round, which tells nothing of how it went."""
    played, table = step.move, step.before
    assert isinstance(played, Round)
    found = sorted(finds(played, table.options), key=lambda find: (len(find.word), -len(find.points)))
    good = _good([find for find in found if any(find.points.values())], played.children)
    if not good:  # the race tells it all
        return []
    plain = [find for find in found if find not in good]
    beats = [Beat("shared", *find) for find in plain if len(find.points) > 1]
    for seat in sorted(table.in_play, key=lambda seat: -table.scores[seat]):
        beats += [Beat("own", *find) for find in plain if list(find.points) == [seat]]
        if on_paper := paper_points(played, table.options).get(seat):
            beats.append(Beat("paper", "", {seat: on_paper}))
    return [*beats, *(Beat("good", *find) for find in good[:-1]), Beat("best", *good[-1])]


def group_at(beats: list[Beat], at: int) -> range:
    places = [place for place, beat in enumerate(beats) if beat.group == beats[at].group]
    return range(places[0], places[-1] + 1)


def seconds_at(beats: list[Beat], at: int) -> float:
    """Half a minute in all, at most."""
    if beats[at].part == "best":
        return BEST_SECONDS
    is_single = beats[at].is_single
    alike = (beat.group for beat in beats[:-1] if beat.is_single == is_single)
    return min(LONGEST_SECONDS, (GOOD_WORDS_SECONDS if is_single else HEAPS_SECONDS) / len(set(alike)))

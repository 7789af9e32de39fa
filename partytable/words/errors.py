"""Why typed tiles or a word list were refused. `partytable.words.wording` puts it into words."""

from enum import StrEnum, auto


class Problem(StrEnum):
    FOREIGN_LETTER = auto()
    GRID_LENGTH = auto()
    GRID_SIZE = auto()
    TOO_MANY_JOKERS = auto()
    TOO_MANY_TILES = auto()
    NO_TILES = auto()
    LIST_MISSING = auto()
    LIST_UNREADABLE = auto()
    LIST_TOO_LARGE = auto()
    LIST_TOO_LONG = auto()
    LIST_TOO_MANY_FORMS = auto()
    LIST_NOT_TEXT = auto()
    LIST_EMPTY = auto()
    LIST_DAMAGED = auto()


class WordsError(ValueError):
    def __init__(self, problem: Problem, **details: str | int) -> None:
        super().__init__(problem, details)
        self.problem = problem
        self.details = details


class Cancelled(Exception):
    """The caller no longer wanted the list that was being read."""

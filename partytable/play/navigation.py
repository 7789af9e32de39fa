"""Where a command can lead, outside its own session."""

from enum import Enum, auto
from pathlib import Path

from partytable.core.model import Value
from partytable.core.people import Person


class Place(Enum):
    """Another session gets the TV."""

    HOME = auto()
    HOURGLASS = auto()
    LATEST_MATCH = auto()
    NEXT_SAMPLE = auto()
    SETUP = auto()
    OUT_OF_SETUP = auto()
    NEW_MATCH = auto()
    REMATCH = auto()
    TIE_BREAK = auto()
    EARLIER_MATCH = auto()


class ToGame(Value):
    game: str
    to_play: bool = False  # so a match that is over gives way to the set-up


class ToStandalone(Value):
    game: str


class ToDecider(Value):
    """One round of that game, for a shared cup."""

    game: str
    sides: tuple[tuple[Person, ...], ...]


class ToFile(Value):
    path: Path


class ToWebPage(Value):
    """In the user's own browser."""

    address: str


class Errand(Enum):
    """Something that the windows do."""

    RULES = auto()
    CARDS = auto()
    SETTINGS = auto()
    ABOUT = auto()
    TONIGHT = auto()
    ALL_TIME = auto()
    QUOTES = auto()
    CEREMONY = auto()
    OPEN_MATCH = auto()
    SAVE_PICTURE = auto()
    SAVE_CSV = auto()
    BACK_UP = auto()
    RESTORE = auto()
    NEXT_LANGUAGE = auto()
    MUTE = auto()
    BLANK_TV = auto()
    PHONES = auto()
    FULL_SCREEN = auto()
    FLOAT_PANEL = auto()
    RESET_LAYOUT = auto()
    QUIT = auto()


Destination = Place | ToGame | ToStandalone | ToDecider | ToFile | ToWebPage | Errand

"""Keys that work on every screen. Each only points to a destination that a button or a menu has too."""

from partytable.catalog import GAMES
from partytable.play.navigation import Destination, Errand, Place, ToGame
from partytable.scene.keys import key_name

SHORTCUTS: dict[str, Destination] = {
    "F1": Errand.RULES,
    "F2": Place.HOME,
    "F3": Errand.QUOTES,
    "F4": Errand.NEXT_LANGUAGE,
    "F5": Errand.TONIGHT,
    "F6": Errand.ALL_TIME,
    "F7": Errand.CEREMONY,
    "F8": Errand.MUTE,
    "F9": Errand.BLANK_TV,
    "F10": Errand.PHONES,
    "F11": Errand.FULL_SCREEN,
    "Ctrl+O": Errand.OPEN_MATCH,
    "Ctrl+P": Errand.SAVE_PICTURE,
    "Ctrl+E": Errand.SAVE_CSV,
    "Ctrl+B": Errand.BACK_UP,
    "Ctrl+R": Errand.RESTORE,
    "Ctrl+,": Errand.SETTINGS,
    "Ctrl+Q": Errand.QUIT,
    **{f"Ctrl+{number}": ToGame(game) for number, game in enumerate(GAMES, 1)},
}


def shortcut_name(to: Destination) -> str:
    return next((key_name(key) for key, each in SHORTCUTS.items() if each == to), "")

"""What can be done at any time, with the keys for it. The menu is made from these."""

from partytable.catalog import GAMES
from partytable.i18n import translate
from partytable.play.commands import Go
from partytable.play.navigation import Destination, Errand, Place, ToGame
from partytable.play.offers import Offer
from partytable.scene.keys import key_name


def _shortcut(key: str, label: str, to: Destination, *, in_menu: bool = True) -> Offer:
    return Offer(key, label, Go(to), place="bar" if in_menu else "hidden")


def destination(shortcut: Offer) -> Destination:
    assert isinstance(shortcut.command, Go)
    return shortcut.command.to


def menu_text(to: Destination) -> str:
    shortcut = next(each for each in shortcuts() if destination(each) == to)
    return f"{shortcut.label}\t{key_name(shortcut.key)}"


def shortcuts() -> list[Offer]:
    games = enumerate(GAMES.values(), 1)
    return [
        _shortcut("F1", translate("Menu", "All the rules"), Errand.RULES),
        _shortcut("F2", translate("Menu", "Start screen"), Place.HOME),
        *(_shortcut(f"Ctrl+{number}", game.title, ToGame(game.id), in_menu=False) for number, game in games),
        _shortcut("F3", translate("Quotes", "Quote book"), Errand.QUOTES),
        _shortcut("F4", translate("Menu", "Next language"), Errand.NEXT_LANGUAGE, in_menu=False),
        _shortcut("F5", translate("Story", "Tonight"), Errand.TONIGHT),
        _shortcut("F6", translate("Story", "All time"), Errand.ALL_TIME),
        _shortcut("F7", translate("Story", "Closing ceremony"), Errand.CEREMONY),
        _shortcut("F8", translate("Menu", "Sound on or off"), Errand.MUTE, in_menu=False),
        _shortcut("F9", translate("Menu", "Blank the TV"), Errand.BLANK_TV, in_menu=False),
        _shortcut("F10", translate("Phones", "Phones"), Errand.PHONES),
        _shortcut("F11", translate("Menu", "Full screen"), Errand.FULL_SCREEN),
        _shortcut("Ctrl+O", translate("Menu", "Open a match…"), Errand.OPEN_MATCH),
        _shortcut("Ctrl+P", translate("Story", "Save the result as a picture…"), Errand.SAVE_PICTURE),
        _shortcut("Ctrl+E", translate("Story", "Save the matches as CSV…"), Errand.SAVE_CSV),
        _shortcut("Ctrl+B", translate("Story", "Back everything up…"), Errand.BACK_UP),
        _shortcut("Ctrl+R", translate("Story", "Restore from a backup…"), Errand.RESTORE),
        _shortcut("Ctrl+,", translate("Menu", "Settings…"), Errand.SETTINGS),
        _shortcut("Ctrl+Q", translate("Menu", "Quit"), Errand.QUIT),
    ]

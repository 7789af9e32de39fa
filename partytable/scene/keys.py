"""Keys, as the scene and the buttons name them."""

from partytable import system
from partytable.i18n import translate

UNDO_KEY = "Backspace"
REDO_KEY = "Ctrl+Y"
RULES_KEY = "?"
STEPPER_KEYS = (" ‹", " ›")  # how the keys end of arrows that may be clicked in quick succession


def seat_key(number: int) -> str:
    return str(number % 10)


def key_name(key: str) -> str:
    if key == "Space":
        return translate("Keys", "Space")
    signs = {"Left": "←", "Down": "↓", "Right": "→", "Up": "↑", UNDO_KEY: "⌫", "-": "−"}
    return signs.get(key) or system.printed_key(key)


def brief_key(key: str) -> str:
    """For where its name would crowd the label out."""
    return "␣" if key == "Space" else key

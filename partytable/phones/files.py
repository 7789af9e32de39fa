"""The fixed table of all that is served, with the page's few texts of its own."""

import json

from partytable.assets import RESOURCES
from partytable.cards.photos.photo import PhotoRefused
from partytable.cards.photos.wording import photo_trouble
from partytable.core.languages import LANGUAGES
from partytable.i18n import speaking, translate

# Windows' own table calls a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def _texts() -> dict[str, str]:
    """For when the laptop cannot be asked. A refusal's code is its name here."""
    return {
        "connecting": translate("Page", "Looking for the laptop…"),
        "lost": translate(
            "Page", "The laptop does not answer. If it lasts, check the Wi-Fi and scan the TV again."
        ),
        "backAgain": translate("Page", "Go back once more to leave the game."),
        "autoLock": translate("Page", "To keep the screen on, lengthen Auto-Lock under Settings › Display."),
        "ok": translate("Page", "OK"),
        "askCode": translate("Page", "Type the code on the TV"),
        "code": translate("Page", "Code"),
        "join": translate("Page", "Join"),
        "removed": translate("Page", "This phone is no longer at the table."),
        "joinAgain": translate("Page", "Join again"),
        "send": translate("Pad", "Send"),
        "sent": translate("Page", "Sent"),
        "back": translate("Keys", "Back"),
        "fromLibrary": translate("Page", "Pick a photo"),
        "sendingPhoto": translate("Page", "Sending the photo…"),
        **{code: photo_trouble(PhotoRefused(code)) for code in ("no_picture", "too_many_pixels", "damaged")},
        "savePicture": translate("Page", "Save the picture"),
        "holdPicture": translate("Page", "Or press and hold it, to send it on."),
        "fetchingPicture": translate("Page", "Fetching the picture…"),
        "hold": translate("Page", "Hold to see the secret"),
        "clear": translate("Page", "Clear"),
        "remove": translate("Page", "Remove {word}"),
        "late": translate("Pad", "{word} (late)"),
        "word": translate("Page", "A word"),
        "typeInstead": translate("Page", "Type instead"),
        "useTiles": translate("Page", "Use the tiles"),
        "dragHint": translate("Page", "Drag through a word"),
        "tapHint": translate("Page", "Tap your tiles"),
        "tooShort": translate("Page", "Too short: at least {count} letters."),
        "joker": translate("Page", "Joker"),
        "whichLetter": translate("Page", "Which letter is the joker?"),
        "wrong_key": translate("Page", "That link is from another evening. Scan the TV again."),
        "wrong_code": translate("Page", "That is not the code on the TV."),
        "slow_down": translate("Page", "Too many tries. Wait a moment."),
        "full": translate("Page", "There is no room for more phones. Remove one first."),
        "too_large": translate("Page", "That text is too long."),
        "unanswered": translate("Page", "No answer from the laptop. The TV shows whether it counted."),
        "failed": translate("Page", "The laptop could not take that."),
    }


def served_files() -> dict[str, tuple[bytes, str]]:
    """By path, each with its content type."""
    paths = {f"/{path.name}": path for path in (RESOURCES / "page").iterdir() if path.suffix in _TYPES}
    paths |= {f"/art/{path.name}": path for path in (RESOURCES / "art").glob("*.svg")}
    paths["/"] = paths.pop("/index.html")
    texts = {}
    for language in LANGUAGES:
        with speaking(language):
            texts[language] = _texts()
    files = {name: (path.read_bytes(), _TYPES[path.suffix]) for name, path in paths.items()}
    return files | {"/texts.js": (f"export default {json.dumps(texts)};".encode(), _TYPES[".js"])}

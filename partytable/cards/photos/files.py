"""A photo of a card that comes as a file."""

from collections.abc import Iterable
from pathlib import Path

from partytable.cards.card import Card
from partytable.cards.photos.photo import MOST_BYTES, is_picture
from partytable.cards.photos.reader import READER, Spread
from partytable.core.languages import Language
from partytable.files.source import contents

PHOTO_SUFFIXES = ("jpg", "jpeg", "png")


def is_photo(path: Path) -> bool:
    """By its content. A pipe is left alone, as it can be read only once."""
    try:
        if path.is_file():
            with path.open("rb") as file:
                return is_picture(file.read(8))
    except OSError:
        pass
    return False


def read_file(path: Path, language: Language | None, known: Iterable[Card] = ()) -> Spread:
    """Raises `FileRefused` or `PhotoRefused`."""
    from partytable.cards.photos.taking import take  # which loads numpy

    return READER.read(take(contents(path, MOST_BYTES)), language, known)

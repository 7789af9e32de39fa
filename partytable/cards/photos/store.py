"""The household's photos, as files that records and quotes name. For any thread but the window's."""

import re
import threading
from pathlib import Path

from partytable.cards.photos.photo import MOST_BYTES, Photo
from partytable.disk import delete_file, replace_file

FOLDER = "photos"
_NAME = re.compile(r"[0-9a-f]{20}\.jpg")
_writing = threading.Lock()


class PhotoStore:
    """A name may come from anyone's record, so only one of our own making leads to a file."""

    def __init__(self, home: Path) -> None:
        self._folder = home / FOLDER

    def save(self, photo: Photo) -> str:
        """Gives its name once it is safely on the disk. Raises `OSError`."""
        with _writing:
            replace_file(self._folder / photo.name, photo.jpeg)
        return photo.name

    def has(self, name: str) -> bool:
        try:
            return bool(_NAME.fullmatch(name)) and (self._folder / name).is_file()
        except OSError:
            return False

    def load(self, name: str) -> Photo | None:
        """None if it is missing, or is not the photo that was saved."""
        if not _NAME.fullmatch(name):
            return None
        try:
            with (self._folder / name).open("rb") as file:
                photo = Photo(file.read(MOST_BYTES))
        except OSError:
            return None
        return photo if photo.name == name else None

    def delete(self, name: str) -> None:
        """For good: no copy is set aside. Raises `OSError`."""
        if _NAME.fullmatch(name):
            with _writing:
                delete_file(self._folder / name)


def names_in(record: bytes) -> set[str]:
    """In any of its lines, those that were undone too."""
    return set(_NAME.findall(record.decode(errors="replace")))

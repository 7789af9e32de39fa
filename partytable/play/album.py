"""The household's photos, as flows and scenes use them. Records and quotes hold only their names."""

import threading
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QImage

from partytable.scene.photo import Snapshot

if TYPE_CHECKING:
    from partytable.cards.photos.photo import Photo
    from partytable.cards.photos.reader import Reader
    from partytable.cards.photos.store import PhotoStore

AT_HAND = 6  # the latest, decoded


class Album:
    """Any thread may use it. With no folder it keeps only those at hand."""

    def __init__(self, home: Path | None = None) -> None:
        self._home = home
        self._at_hand: dict[str, tuple[Photo, Snapshot]] = {}
        self._turn = threading.Lock()

    @cached_property
    def reader(self) -> "Reader":
        """Only its `warm_up` is for the window's thread."""
        from partytable.cards.photos.reader import READER

        return READER

    @cached_property
    def _store(self) -> "PhotoStore | None":
        from partytable.cards.photos.store import PhotoStore

        return PhotoStore(self._home) if self._home else None

    def _hold(self, photo: "Photo") -> tuple["Photo", Snapshot]:
        held = photo, Snapshot(photo.name, QImage.fromData(photo.jpeg))
        with self._turn:
            self._at_hand = dict([*self._at_hand.items(), (photo.name, held)][-AT_HAND:])
        return held

    def _find(self, name: str) -> tuple["Photo", Snapshot] | None:
        if held := self._at_hand.get(name):
            return held
        photo = self._store.load(name) if name and self._store else None
        return self._hold(photo) if photo else None

    def keep(self, photo: "Photo") -> str:
        """Gives its name. Slow. A disk that refuses does not keep it off the TV."""
        if self._store:
            with suppress(OSError):
                self._store.save(photo)
        return self._hold(photo)[1].name

    def has(self, name: str) -> bool:
        """Without reading it."""
        return name in self._at_hand or bool(name and self._store and self._store.has(name))

    def photo(self, name: str) -> "Photo | None":
        held = self._find(name)
        return held and held[0]

    def snapshot(self, name: str) -> Snapshot | None:
        """For a stage. `None` if it is missing or deleted."""
        held = self._find(name)
        return held and held[1]

    def delete(self, name: str) -> None:
        """For good. Raises `OSError`."""
        with self._turn:
            self._at_hand = {other: held for other, held in self._at_hand.items() if other != name}
        if self._store:
            self._store.delete(name)

"""The household's photos, as flows and scenes use them. Records and quotes hold only their names."""

import threading
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QImage

from partytable.scene.photo import Snapshot

if TYPE_CHECKING:
    from partytable.cards.photos.photo import Photo
    from partytable.cards.photos.reader import Reader
    from partytable.cards.photos.store import PhotoStore
    from partytable.core.quotes import Frame

AT_HAND = 6  # the latest, decoded
ASIDE = 100


class Album:
    """Any thread may use it. With no folder it keeps only those at hand."""

    def __init__(self, home: Path | None = None) -> None:
        self._home = home
        self._at_hand: dict[str, tuple[Photo, Snapshot]] = {}
        self._aside: dict[str, Photo] = {}
        self._turned: dict[str, str] = {}  # the upright copies, by the photos that came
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
        with self._turn:
            self._aside.pop(photo.name, None)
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

    def snapshot(self, name: str, frame: "Frame | None" = None) -> Snapshot | None:
        """For a stage, which closes in on the `frame`. `None` if it is missing or deleted."""
        held = self._find(name)
        return held and (replace(held[1], frame=frame) if frame else held[1])

    def _put_aside(self, photo: "Photo") -> None:
        with self._turn:
            self._aside = dict([*self._aside.items(), (photo.name, photo)][-ASIDE:])

    def set_aside(self, name: str) -> None:
        """Its file is deleted, but an undo can bring it back until the app ends. Raises `OSError`."""
        held = self._at_hand.get(name)
        if photo := held[0] if held else self._store and self._store.load(name):
            self._put_aside(photo)
        if self._store:
            self._store.delete(name)

    def is_aside(self, name: str) -> bool:
        return name in self._aside

    def bring_back(self, name: str) -> None:
        if photo := self._aside.get(name):
            self.keep(photo)

    def turned(self, name: str, quarters: int) -> str:
        """The name of an upright copy, which lies aside. A copy is not turned again. Slow."""
        from partytable.cards.photos.taking import turned

        if not quarters or name in self._turned.values() or not (photo := self.photo(name)):
            return name
        upright = self._hold(turned(photo, quarters))[0]
        self._put_aside(upright)
        self._turned = {**self._turned, name: upright.name}
        return upright.name

    def delete(self, name: str) -> None:
        """For good, with its upright copy. Raises `OSError`."""
        if self._turned.get(name, name) != name:
            self.delete(self._turned[name])
        with self._turn:
            self._aside.pop(name, None)
            self._at_hand = {other: held for other, held in self._at_hand.items() if other != name}
        if self._store:
            self._store.delete(name)

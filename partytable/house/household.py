"""One household's folder, opened: its documents, its matches and what the screens need."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from partytable.catalog import RULES
from partytable.house.services import Services
from partytable.play.album import Album
from partytable.sound.settings import SoundSettings
from partytable.store.documents import FileDocumentStore
from partytable.store.endings import Endings
from partytable.store.matches import MatchStore
from partytable.store.saver import Saver

_TRIFLES = ("settings", "sound", "layout", "habits", "phones", "restoring", "endings")


@dataclass(frozen=True)
class Household:
    folder: Path
    saver: Saver
    documents: FileDocumentStore
    match_store: MatchStore
    services: Services

    @classmethod
    def open(cls, folder: Path, services: Services | None = None) -> Self:
        saver = Saver()
        documents = FileDocumentStore(folder, saver)
        services = replace(services or Services(), documents=documents, album=Album(folder))
        services.speaker.settings = documents.load(SoundSettings)
        return cls(folder, saver, documents, MatchStore(folder, RULES, saver), services)

    @property
    def would_lose_something(self) -> bool:
        """If the app ended now. Settings and the like are not worth a question."""
        return any(path.stem not in _TRIFLES for path in self.saver.unsaved())

    def note_endings(self, moves: Mapping[str, int]) -> None:
        if moves:
            self.documents.save(self.documents.load(Endings).noting(moves))

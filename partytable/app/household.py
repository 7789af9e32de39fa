"""One household's folder, opened: its documents, its matches and what the screens need."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from partytable.catalog import RULES
from partytable.kit.services import Services
from partytable.sound.settings import SoundSettings
from partytable.store.cupboard import FileCupboard
from partytable.store.matches import MatchShelf
from partytable.store.saver import Saver


@dataclass(frozen=True)
class Household:
    folder: Path
    saver: Saver
    cupboard: FileCupboard
    shelf: MatchShelf
    services: Services

    @classmethod
    def open(cls, folder: Path, services: Services | None = None) -> Self:
        saver = Saver()
        cupboard = FileCupboard(folder, saver)
        services = replace(services or Services(), cupboard=cupboard)
        services.speaker.settings = cupboard.load(SoundSettings)
        return cls(folder, saver, cupboard, MatchShelf(folder, RULES, saver), services)

    def set_sound(self, settings: SoundSettings) -> None:
        self.services.speaker.settings = settings
        self.cupboard.save(settings)

"""Chance, time, sound and memory: what a screen needs from outside, so that a test can bring its own."""

import random
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from partytable.core.documents import DocumentStore, MemoryDocumentStore
from partytable.core.preferences import Preferences
from partytable.sound.speaker import Speaker


@dataclass
class Room:
    has_tv: bool = False  # on a screen of its own, so that the laptop can show something else
    warning: str = ""  # for the corner of every scene


@dataclass(frozen=True)
class Services:
    documents: DocumentStore = field(default_factory=MemoryDocumentStore)
    speaker: Speaker = field(default_factory=Speaker)
    clock: Callable[[], float] = time.monotonic
    rng: random.Random = field(default_factory=random.Random)
    room: Room = field(default_factory=Room)

    @property
    def preferences(self) -> Preferences:
        return self.documents.load(Preferences)

    def remember(self, game: str, options: Mapping[str, Any]) -> None:
        """For that game's next match."""
        rules = self.preferences.house_rules
        if options:
            self.prefer(house_rules={**rules, game: {**rules.get(game, {}), **options}})

    def prefer(self, **changes: Any) -> None:
        self.documents.save(self.preferences.but(**changes))

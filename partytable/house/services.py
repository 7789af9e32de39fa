"""Chance, time, sound and memory: what the app needs from outside, so that a test can bring its own."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from time import perf_counter
from typing import Any

from partytable.core.documents import DocumentStore, MemoryDocumentStore
from partytable.core.preferences import Preferences
from partytable.i18n import current_language
from partytable.play.album import Album
from partytable.play.guard import Guard
from partytable.play.state import Env
from partytable.scene.invitation import Invitation
from partytable.sound.speaker import Speaker


@dataclass
class Room:
    has_tv: bool = False  # on a screen of its own
    warning: str = ""  # for the corner of every scene
    aside: str = ""  # for that corner too: what the phones are up to
    invitation: Invitation | None = None  # while phones are on


@dataclass(frozen=True)
class Network:
    addresses: Callable[[], list[str]] | None = None  # in place of the laptop's own
    names: tuple[str, ...] = ()  # that the server answers to, beside its address


@dataclass(frozen=True)
class Services:
    documents: DocumentStore = field(default_factory=MemoryDocumentStore)
    album: Album = field(default_factory=Album)
    speaker: Speaker = field(default_factory=Speaker)
    clock: Callable[[], float] = perf_counter  # on Windows, `monotonic` can be a whole frame coarse
    time: Callable[[], datetime] = datetime.now  # by the clock on the wall
    rng: random.Random = field(default_factory=random.Random)
    room: Room = field(default_factory=Room)
    network: Network = field(default_factory=Network)
    guard: Guard = field(default_factory=Guard)

    @property
    def preferences(self) -> Preferences:
        return self.documents.load(Preferences)

    def prefer(self, **changes: Any) -> None:
        self.documents.save(self.preferences.but(**changes))

    def env(self) -> Env:
        return Env(
            self.documents,
            self.clock(),
            self.rng,
            current_language(),
            time=self.time(),
            album=self.album,
            has_tv=self.room.has_tv,
            invitation=self.room.invitation,
            is_speaking=self.speaker.is_speaking,
            sounding_blank=self.speaker.blank,
        )

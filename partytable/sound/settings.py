"""How a household wants its sound."""

from typing import ClassVar

from pydantic import Field

from partytable.core.documents import Document
from partytable.core.languages import Language

SLOWEST, FASTEST = 0.5, 2.0


class SoundSettings(Document):
    STEM: ClassVar[str] = "sound"

    muted: bool = False
    volume: float = Field(default=0.8, ge=0, le=1)
    speed: float = Field(default=1.0, ge=SLOWEST, le=FASTEST)
    voices: tuple[tuple[Language, str], ...] = ()
    read_when_dealt: bool = False

    def voice(self, language: Language) -> str:
        """The id of the chosen voice. Empty means the best one there is."""
        return dict(self.voices).get(language, "")

    def with_voice(self, language: Language, voice: str) -> "SoundSettings":
        return self.but(voices=tuple((dict(self.voices) | {language: voice}).items()))

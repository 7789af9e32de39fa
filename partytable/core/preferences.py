"""How a household wants the app to look and behave."""

from typing import Any, ClassVar

from pydantic import Field

from partytable.core.documents import Document
from partytable.core.hourglass import DEFAULT_SECONDS, Seconds
from partytable.core.languages import Language


class Preferences(Document):
    STEM: ClassVar[str] = "settings"

    language: Language | None = None  # the system's
    seconds: Seconds = DEFAULT_SECONDS  # in the start screen's hourglass
    motion: bool = True
    large_text: bool = False
    wide_margin: bool = False
    family_filter: bool = False
    use_tv: bool = True
    tv_screen: str | None = None  # any screen but the laptop's
    use_phones: bool = False
    house_rules: dict[str, dict[str, Any]] = Field(default_factory=dict)  # options by game

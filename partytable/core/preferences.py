"""How a household wants the app to look and behave."""

from typing import Any, ClassVar

from pydantic import Field

from partytable.core.documents import Document
from partytable.core.hourglass import DEFAULT_SECONDS, Seconds
from partytable.core.languages import Language


class Preferences(Document):
    STEM: ClassVar[str] = "settings"
    VERSION: ClassVar[int] = 2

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

    @classmethod
    def upgraded(cls, data: dict[str, Any], version: int) -> dict[str, Any]:
        """Version 1 kept the quick grid's settings under the id of the game."""
        names = {"letter-grid": "quick-grid", "letter-grid-match": "letter-grid"}
        rules = {names.get(name, name): options for name, options in data.get("house_rules", {}).items()}
        return data | {"house_rules": rules}

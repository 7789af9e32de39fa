"""The languages of the interface, the cards, the letters and the voice."""

from typing import Literal

Language = Literal["sv", "da", "en"]

LANGUAGE_NAMES: dict[Language, str] = {"sv": "Svenska", "da": "Dansk", "en": "English"}
LANGUAGES = tuple(LANGUAGE_NAMES)

"""The settings that take effect at once, on every screen."""

from PySide6.QtCore import QObject, Signal

from partytable.core.languages import LANGUAGES, Language
from partytable.house.services import Services
from partytable.i18n import current_language, set_language
from partytable.sound.settings import SoundSettings


class LiveSettings(QObject):
    changed = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services

    def prefer(self, **changes: object) -> None:
        self._services.prefer(**changes)
        self.apply()

    def set_language(self, language: Language) -> None:
        self.prefer(language=language)

    def next_language(self) -> None:
        self.set_language(LANGUAGES[(LANGUAGES.index(current_language()) + 1) % len(LANGUAGES)])

    @property
    def sound(self) -> SoundSettings:
        return self._services.speaker.settings

    def set_sound(self, settings: SoundSettings) -> None:
        self._services.documents.save(settings)
        self.apply()

    def toggle_mute(self) -> None:
        self.set_sound(self.sound.but(muted=not self.sound.muted))

    def apply(self) -> None:
        """As they are stored."""
        services = self._services
        services.speaker.settings = services.documents.load(SoundSettings)
        if (language := services.preferences.language) and language != current_language():
            set_language(language)
        self.changed.emit()

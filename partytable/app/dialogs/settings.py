"""The settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QHBoxLayout, QSlider, QWidget

from partytable.core.languages import LANGUAGE_NAMES, Language
from partytable.house.live_settings import LiveSettings
from partytable.house.services import Services
from partytable.i18n import current_language, listed, translate
from partytable.play.seat_menu import filter_note
from partytable.sound.settings import FASTEST, SLOWEST
from partytable.widgets.controls import button, label
from partytable.widgets.dialog import Dialog
from partytable.widgets.theme import apply_theme
from partytable.wording.moves import sentences
from partytable.wording.systems import how_to_get_a_voice
from partytable.words.wording import language_name

# A voice is tried in its own language, whatever the interface's is.
TEST_SENTENCES: dict[Language, str] = {
    "sv": "Kvällens bästa svar är _.",
    "da": "Aftenens bedste svar er _.",
    "en": "Tonight's best answer is _.",
}


class SettingsDialog(Dialog):
    def __init__(self, settings: LiveSettings, services: Services, parent: QWidget) -> None:
        super().__init__(translate("Settings", "Settings"), parent)
        self._settings, self._services = settings, services
        self._speaker = services.speaker
        self.controls: dict[str, QWidget] = {}
        self._voices: dict[Language, QComboBox] = {}
        columns = QHBoxLayout()
        columns.setSpacing(40)
        for form in (self._look(), self._sound()):
            form.setSpacing(10)
            columns.addLayout(form)
        self.body.addLayout(columns)
        self.voice_advice = label(role="muted", wrap=True)
        self.body.addWidget(self.voice_advice)
        self._speaker.voices_changed.connect(self._fill_voices)
        self._fill_voices()
        self.setTabOrder(list(self.controls.values())[-1], self.close_button)
        self.controls["motion"].setFocus()

    def _prefer(self, name: str, value: object) -> None:
        self._settings.prefer(**{name: value})
        apply_theme(large_text=self._services.preferences.large_text)

    def _tune(self, name: str, value: object) -> None:
        self._settings.set_sound(self._speaker.settings.but(**{name: value}))

    def _add(self, form: QFormLayout, name: str, text: str, control: QWidget) -> None:
        control.setAccessibleName(text)
        self.controls[name] = control
        caption = label(text)
        caption.setMinimumHeight(control.sizeHint().height())  # or it sits above its field's text
        form.addRow(caption, control)

    def _switch(
        self, form: QFormLayout, name: str, text: str, on: bool, change: Callable[[str, bool], None]
    ) -> None:
        self.controls[name] = box = QCheckBox(text)
        box.setChecked(on)
        box.toggled.connect(partial(change, name))
        form.addRow(box)

    def _look(self) -> QFormLayout:
        preferences, form = self._services.preferences, QFormLayout()
        form.addRow(label(translate("Settings", "On the screen"), "heading"))
        for name, text in (
            ("motion", translate("Settings", "Motion")),
            ("large_text", translate("Settings", "Larger text")),
            ("wide_margin", translate("Settings", "Wider margin, for a TV that crops")),
            ("family_filter", translate("Settings", "Family filter: keep crude quotes and words off the TV")),
        ):
            self._switch(form, name, text, getattr(preferences, name), self._prefer)
        if why := filter_note(self._services.env()):
            form.addRow(label(why, "muted", wrap=True))
        return form

    def _sound(self) -> QFormLayout:
        sound, form = self._speaker.settings, QFormLayout()
        form.addRow(label(translate("Settings", "Sound and voice"), "heading"))
        self._switch(form, "muted", translate("Settings", "Mute"), sound.muted, self._tune)
        reads = translate("Settings", "Read point cards aloud as they are dealt")
        self._switch(form, "read_when_dealt", reads, sound.read_when_dealt, self._tune)
        for name, text, least, most in (
            ("volume", translate("Settings", "Volume"), 0, 1),
            ("speed", translate("Settings", "Reading speed"), SLOWEST, FASTEST),
        ):
            slider = QSlider(Qt.Orientation.Horizontal)
            slider.setRange(round(least * 20), round(most * 20))
            slider.setValue(round(getattr(sound, name) * 20))
            slider.setTracking(False)
            slider.valueChanged.connect(lambda steps, name=name: self._tune(name, steps / 20))
            self._add(form, name, text, slider)
        for language, own_name in LANGUAGE_NAMES.items():
            self._voices[language] = voices = QComboBox()
            voices.activated.connect(lambda _, language=language: self._choose_voice(language))
            self._add(form, f"voice_{language}", own_name, voices)
        self.controls["test"] = button(
            translate("Settings", "Test the sound"), lambda: self._test(current_language())
        )
        form.addRow(self.controls["test"])
        return form

    def _fill_voices(self) -> None:
        for language, combo in self._voices.items():
            combo.clear()
            for voice in self._speaker.voices(language):
                combo.addItem(voice.name, voice.id)
            combo.setCurrentIndex(max(0, combo.findData(self._speaker.settings.voice(language))))
        lacking = [
            language_name(code) for code in LANGUAGE_NAMES if self._speaker.lacks_a_natural_voice(code)
        ]
        lack = translate("Settings", "This computer has no natural voice for {languages}.")
        then = translate("Settings", "Then start Partytable again.")
        self.voice_advice.setText(
            sentences(lack.format(languages=listed(lacking)), how_to_get_a_voice(), then)
        )
        self.voice_advice.setVisible(bool(lacking))
        width = max(self.width(), self.minimumSizeHint().width())
        self.resize(width, max(self.minimumSizeHint().height(), self.heightForWidth(width)))

    def _choose_voice(self, language: Language) -> None:
        chosen = self._speaker.settings.with_voice(language, self._voices[language].currentData())
        self._settings.set_sound(chosen)
        self._test(language)

    def _test(self, language: Language) -> None:
        self._speaker.say(TEST_SENTENCES[language], language)

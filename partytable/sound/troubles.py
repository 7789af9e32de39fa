"""What the host is told when sound fails."""

from partytable.core.languages import LANGUAGE_NAMES, Language
from partytable.i18n import translate


def no_device() -> str:
    return translate("Sound", "No sound device was found. The game plays on.")


def no_player() -> str:
    return translate("Sound", "Sound is not working on this computer. The game plays on.")


def no_voice(language: Language) -> str:
    return translate(
        "Sound", "There is no voice for this language ({language}). Reinstalling Partytable brings it back."
    ).format(language=LANGUAGE_NAMES[language])

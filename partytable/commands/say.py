"""Saves a card as the built-in voice reads it, with a beep for each blank."""

import argparse
import io
import re
import wave
from pathlib import Path

from partytable.commands import CommandError
from partytable.core.languages import LANGUAGES, Language
from partytable.disk import error_number
from partytable.i18n import translate
from partytable.sound import troubles
from partytable.sound.built_in_voice import NoVoiceError, spoken
from partytable.sound.script import PAUSE_SECONDS, Blank, script
from partytable.sound.tones import RATE, SAMPLE_BYTES, beep, silence
from partytable.wording.refusals import disk_trouble

MOST_CHARACTERS = 2000


class _Serve(argparse.Action):
    """How the app starts its player process, also from a bundle that has no `python` to call."""

    def __call__(self, *_: object, **__: object) -> None:
        from partytable.sound.player import serve

        serve()


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", help="the card; a blank is one or more _")
    parser.add_argument("--lang", choices=LANGUAGES, required=True, help="the card's language")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="OUT.wav", required=True, help="the file to save"
    )
    parser.add_argument("--serve", action=_Serve, nargs=0, help=argparse.SUPPRESS)


def run(arguments: argparse.Namespace) -> None:
    recording = _as_wav(_samples(arguments.text, arguments.lang))
    try:
        arguments.output.write_bytes(recording)
    except OSError as error:
        raise CommandError(f"{arguments.output}: {disk_trouble(error_number(error))}") from None


def _samples(text: str, language: Language) -> bytes:
    if len(text) > MOST_CHARACTERS:
        message = translate("Sound", "The text is too long: the limit is {limit} characters.")
        raise CommandError(message.format(limit=MOST_CHARACTERS))
    steps = script(re.split("_+", text))
    if not steps:
        raise CommandError(translate("Sound", "The text has nothing to read aloud."))
    try:
        sounds = [beep() if isinstance(step, Blank) else spoken(step, language) for step in steps]
    except NoVoiceError as error:
        raise CommandError(troubles.no_voice(language)) from error
    return b"".join(sound + silence(PAUSE_SECONDS) for sound in sounds)


def _as_wav(samples: bytes) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(SAMPLE_BYTES)
        writer.setframerate(RATE)
        writer.writeframes(samples)
    return file.getvalue()

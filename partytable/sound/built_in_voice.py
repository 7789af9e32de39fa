"""The voice that comes with the install: eSpeak NG. Not for the window's process, nor for threads."""

import contextlib
import ctypes
from functools import cache
from pathlib import Path

import espeakng_loader

from partytable.core.languages import Language
from partytable.sound.tones import RATE, SAMPLE_BYTES

_WORDS_A_MINUTE = 155

# From speak_lib.h.
_SYNCHRONOUS = 2
_DO_NOT_EXIT = 0x8000
_RATE_PARAMETER = 1
_FROM_CHARACTER = 1
_PLAIN_UTF8 = 1  # Without the flags that would let a text hold SSML or phoneme codes.

_heard = bytearray()


class NoVoiceError(Exception):
    """eSpeak NG or its data for the language is missing or damaged."""


@ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)  # type: ignore[untyped-decorator]
def _collect(samples: int | None, count: int, _events: int | None) -> int:
    if samples:
        _heard.extend(ctypes.string_at(samples, count * SAMPLE_BYTES))
    return 0


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL(espeakng_loader.get_library_path())
    if library.espeak_Initialize(_SYNCHRONOUS, 0, b".", _DO_NOT_EXIT) != RATE:
        raise NoVoiceError
    library.espeak_SetSynthCallback(_collect)
    return library


def spoken(phrase: str, language: Language, speed: float = 1.0) -> bytes:
    try:
        # eSpeak cuts a long path short, and cannot open a Windows path with an Å in it. "." always works.
        with contextlib.chdir(Path(espeakng_loader.get_data_path()).parent):
            return _synthesised(_library(), phrase.encode(), language, speed)
    except (OSError, RuntimeError) as error:
        raise NoVoiceError from error


def _synthesised(library: ctypes.CDLL, text: bytes, language: Language, speed: float) -> bytes:
    # Without its dictionary, eSpeak reports success and says nothing.
    has_dictionary = Path(f"espeak-ng-data/{language}_dict").exists()
    if not has_dictionary or library.espeak_SetVoiceByName(language.encode()):
        raise NoVoiceError
    library.espeak_SetParameter(_RATE_PARAMETER, round(_WORDS_A_MINUTE * speed), 0)
    _heard.clear()
    size = ctypes.c_size_t(len(text) + 1)
    if library.espeak_Synth(text, size, 0, _FROM_CHARACTER, 0, _PLAIN_UTF8, None, None):
        raise NoVoiceError
    return bytes(_heard)

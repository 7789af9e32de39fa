"""All that differs between Windows, macOS and Linux. A test plays any of them by replacing `current`."""

import errno
import math
import os
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import Literal, NamedTuple


class System(NamedTuple):
    name: Literal["windows", "mac", "linux"]
    own_keys: Mapping[str, str] = {}  # in place of ours, where those mean something else
    full_screen_is_a_space: bool = False  # which stays, black, when its window is hidden
    locks_open_files: bool = False  # and then reports them as protected
    syncs_folders: bool = True
    flush_ends_in_cache: bool = False  # the drive's own, which a power cut empties
    closed_pipe: int = errno.EPIPE
    windowless_platform: str = "offscreen"  # Qt's, for drawing a picture


LINUX = System("linux")
# Qt calls ⌘ Ctrl, and ⌃ Meta. F11 is Show Desktop.
MAC = System(
    "mac",
    {"F11": "Ctrl+Meta+F", "Ctrl+Y": "Ctrl+Shift+Z"},
    full_screen_is_a_space=True,
    flush_ends_in_cache=True,
)
# Offscreen, Qt finds none of Windows' fonts.
WINDOWS = System(
    "windows",
    locks_open_files=True,
    syncs_folders=False,
    closed_pipe=errno.EINVAL,
    windowless_platform="windows",
)

current = {"win32": WINDOWS, "darwin": MAC}.get(sys.platform, LINUX)

_MAC_MODIFIERS = {"Meta+": "⌃", "Shift+": "⇧", "Ctrl+": "⌘"}
F_FULLFSYNC, F_BARRIERFSYNC = 51, 85  # as in macOS's sys/fcntl.h
_ANY_PROCESS = -1
_ERROR_ICON_IN_FRONT = 0x10010


def printed_key(key: str) -> str:
    """A shortcut as this system's keyboards have it."""
    key = current.own_keys.get(key, key)
    if current is not MAC:
        return key
    if re.fullmatch(r"F\d+", key):
        return f"fn {key}"  # alone, they are for brightness and volume
    held = "".join(sign for name, sign in _MAC_MODIFIERS.items() if name in key)
    return held + key.rpartition("+")[2] if held else key


def storable_name(name: str) -> str:
    """For a file that was named on another system."""
    if current is not WINDOWS:
        return name
    name = re.sub(r'[<>:"|?*\x00-\x1f]|[. ]$', "_", name)
    is_device = re.match(r"(?i)(CON|CONIN\$|CONOUT\$|PRN|AUX|NUL|(COM|LPT)[1-9¹²³]) *(\.|$)", name)
    return f"_{name}" if is_device else name


def ask_drive(descriptor: int, request: int) -> None:
    """On macOS. A network drive may know no such request, and then the plain flush has to do."""
    if sys.platform != "win32":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, request)


def can_place_windows(platform: str) -> bool:
    """By Qt's name for the platform. Wayland lets a window choose a screen only by filling it."""
    return not platform.startswith("wayland")


def speech_rate(engine: str, speed: float) -> float:
    """Qt's rate, from -1 to 1, that makes an engine speak `speed` times as fast. Each has its own scale."""
    match engine:
        case "winrt":  # from half the speed to six times
            return (speed - 1) / 5 if speed > 1 else (speed - 1) * 2
        case "sapi":  # from a third to three times
            return math.log(speed, 3)
        case "darwin":  # Apple gives no scale. Its fastest is about four times the usual.
            return (speed - 1) / 3 if speed > 1 else speed - 1
        case _:
            return math.log2(speed)


def voice_quality(engine: str, identifier: str) -> int:
    """The higher the better. 0 is a robot or a joke, and no better than the built-in voice."""
    if engine == "flite" or re.search(r"com\.apple\.(eloquence|speech\.synthesis)|espeak|dummy", identifier):
        return 0
    return 3 if "premium" in identifier else 2 if "enhanced" in identifier else 1


def let_another_come_forward() -> None:
    """Windows lets a program raise its window only if the one that the user just started allows it."""
    if current is WINDOWS:
        _call_windows("AllowSetForegroundWindow", _ANY_PROCESS)


def alert(text: str) -> None:
    """The system's own message window, for when Qt cannot open one."""
    import shutil
    import subprocess

    if current is WINDOWS:
        _call_windows("MessageBoxW", None, text, "Partytable", _ERROR_ICON_IN_FRONT)
        return
    script = ("on run words_given", 'display alert "Partytable" message (item 1 of words_given)', "end run")
    commands = [["osascript", *(part for line in script for part in ("-e", line)), text]]
    if current is LINUX:
        commands = [["zenity", "--error", "--no-markup", "--text", text], ["kdialog", "--error", text]]
        commands.append(["xmessage", "-center", text])
    if command := next((command for command in commands if shutil.which(command[0])), None):
        subprocess.call(command, stderr=subprocess.DEVNULL)


def own_command(*arguments: str) -> list[str]:
    """Starts another process of this program."""
    # A bundle's executable is Partytable itself. -P keeps the working folder out of the import path.
    module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "partytable"]
    return [sys.executable, *module, *arguments]


def has_screen() -> bool:
    return current is not LINUX or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def _call_windows(function: str, *arguments: object) -> None:
    import ctypes

    getattr(getattr(ctypes, "WinDLL")("user32"), function)(*arguments)  # noqa: B009 (only Windows has it)

"""Which Pythons the libraries have wheels for. As a script, its exit code tells whether this is one."""

from __future__ import annotations

import platform
import shutil
import subprocess
import sys
import sysconfig

OLDEST, NEWEST = 11, 15
OLDEST_MACOS = 12
NEWEST_ON_MACOS = {12: 13, 13: 14}  # where the last Qt for that macOS ends
UNSUITED = 42
# Where python.org and Homebrew put theirs. A start from the Finder has neither on its PATH.
MAC_FOLDERS = ("/usr/local/bin/", "/opt/homebrew/bin/")


def macos() -> int | None:
    release = platform.mac_ver()[0]
    return int(release.partition(".")[0]) if release else None


def newest() -> int:
    return NEWEST_ON_MACOS.get(macos() or 0, NEWEST)


def is_too_old() -> bool:
    return sys.version_info < (3, OLDEST)


def flaw() -> str:
    version = platform.python_version()
    if is_too_old():
        return f"Partytable needs Python 3.{OLDEST} or later, and this is {version}."
    if sys.maxsize < 2**32:
        return "Partytable needs a 64-bit Python, and this one is 32-bit."
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "Partytable's libraries are not made for the free-threaded Python."
    if sys.version_info[:2] > (3, newest()):
        return f"Partytable's libraries are not made for Python {version} on this system."
    return ""


def advice() -> str:
    return f"Install the usual 64-bit Python 3.{newest()} from python.org beside it, and start again."


def verdict_on(*python: str) -> int:
    """0, UNSUITED, or another number if it does not even run."""
    quiet = subprocess.DEVNULL
    try:
        return subprocess.call([*python, "-I", "-S", __file__], stdin=quiet, stdout=quiet, stderr=quiet)
    except OSError:
        return 1


def find_suited() -> list[str] | None:
    """The command for the newest installed Python that suits."""
    for minor in range(newest(), OLDEST - 1, -1):
        if sys.platform == "win32":
            commands = [["py", f"-3.{minor}"]]
        else:
            commands = [[f"{folder}python3.{minor}"] for folder in ("", *MAC_FOLDERS)]
        for name, *options in commands:
            program = shutil.which(name)
            if program and verdict_on(program, *options) == 0:
                return [program, *options]
    return None


if __name__ == "__main__":
    sys.exit(UNSUITED if flaw() else 0)

"""The system's packages, which Linux alone needs."""

import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from checkout import STAMP, succeeds, tell
from checkout.libraries import has_venv
from partytable import system_libraries

# With no windows of its own it takes a third of the time, but only Debian has a package of that.
_IS_DEBIAN = Path("/etc/dpkg/origins/default").resolve().name == "debian"
CHROMIUM = "chromium-headless-shell" if _IS_DEBIAN else "chromium"
BROWSERS = {
    CHROMIUM: CHROMIUM,
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
}


def as_administrator() -> list[str] | None:
    """What goes before a command that changes the system, or None if that is not allowed."""
    if sys.platform == "win32":
        return None
    if os.geteuid() == 0:
        return []
    if not shutil.which("sudo"):
        return None
    return ["sudo"] if sys.stdin.isatty() else ["sudo", "--non-interactive"]


def install_system_packages(packages: list[str]) -> bool:
    prefix = as_administrator() if shutil.which("apt-get") else None
    if prefix is None:
        return False
    tell("Installing system packages: " + " ".join(packages))
    if prefix and not succeeds(*prefix, "true"):
        return False
    apt = [*prefix, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "Dpkg::Use-Pty=0"]
    succeeds(*apt, "update")  # one source that is out of reach need not stop the install
    return succeeds(*apt, "install", "--yes", "--no-install-recommends", *packages)


def set_up_system(*, needs_window: bool, needs_sound: bool) -> None:
    missing = system_libraries.missing_packages
    needed = missing(system_libraries.FOR_A_WINDOW if needs_window else system_libraries.FOR_ANY_START)
    if find_spec("ensurepip") is None and not has_venv():
        needed.append(f"python3.{sys.version_info.minor}-venv")
    if needs_sound:
        needed += missing(system_libraries.FOR_SOUND)
    if not needed and STAMP.exists():
        return  # whoever does without sound is not asked for a password at every start
    wanted = list(dict.fromkeys(needed + missing(system_libraries.FOR_A_WINDOW | system_libraries.FOR_SOUND)))
    if wanted and not install_system_packages(wanted):
        tell("Some system packages are missing. On Debian or Ubuntu, run this and start again:\n")
        tell(f"    {system_libraries.install_command(wanted)}\n")
        if needed:
            sys.exit(1)


def set_up_browsers() -> None:
    """For the tests of the phones' page, which say so if they have to skip."""
    missing = [package for program, package in BROWSERS.items() if not shutil.which(program)]
    if missing and not install_system_packages(missing):
        tell("Some tests of the phones' page will be skipped. They need: " + ", ".join(missing))

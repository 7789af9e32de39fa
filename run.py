"""Sets Partytable up in .venv, if it is not yet, and starts it.

python3 run.py [ARGUMENTS]         the app, or one of its commands
python3 run.py test [ARGUMENTS]    the tests; the arguments go to pytest
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Partytable needs Python 3.11 or later. This is " + sys.version.split()[0] + ".")

import hashlib
import os
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

from partytable import system_libraries
from partytable.cli import COMMANDS

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "partytable-set-up.txt"
BROWSERS = {
    "chromium": "chromium",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb",
    "xauth": "xauth",
}


def tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Standard input and output are kept for the command that the user asked for."""
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def as_administrator() -> list[str] | None:
    """What goes before a command that changes the system, or None if that is not allowed."""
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
    if not has_venv() and find_spec("ensurepip") is None:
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


def has_venv() -> bool:
    """One whose making was cut short has no pip."""
    return PYTHON.exists() and any(PYTHON.parent.glob("pip*"))


def set_up_venv(*, for_tests: bool) -> None:
    # The install points at this folder, so a checkout that has moved is installed again.
    project = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if not has_venv():
        afresh = [] if PYTHON.exists() else ["--clear"]  # its Python may have been uninstalled
        if not succeeds(sys.executable, "-m", "venv", *afresh, VENV):
            sys.exit(f"Could not make {VENV}.")
    installed = STAMP.read_text().split() if STAMP.exists() else []
    wanted = ".[dev]" if for_tests else "."
    if project in installed and (wanted in installed or not for_tests):
        return
    tell(f"Installing Partytable's libraries in {VENV}. The first time, this takes a few minutes.")
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", wanted):
        sys.exit("Could not install the libraries. Check the internet connection, and start again.")
    STAMP.write_text(f"{project} {wanted}\n")


def compile_stale_translations() -> None:
    for source in (ROOT / "translations").glob("*.ts"):
        compiled = source.with_suffix(".qm")
        if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
            if not succeeds(PYTHON, ROOT / "translations" / "update.py", "--compile"):
                sys.exit("Could not compile the translations.")
            return


def hand_over(*arguments: str) -> None:
    # -P keeps the working folder out of the import path.
    command = [str(PYTHON), "-P", "-m", *arguments]
    if os.name == "nt":  # where exec would give the prompt back at once
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def main(arguments: list[str]) -> None:
    first = arguments[0] if arguments else ""
    for_tests = first == "test"
    set_up_system(needs_window=first not in COMMANDS, needs_sound=for_tests)
    set_up_venv(for_tests=for_tests)
    compile_stale_translations()
    if for_tests:
        set_up_browsers()
        os.chdir(ROOT)
        hand_over("pytest", *(arguments[1:] or ["--numprocesses", "auto", "--maxprocesses", "4"]))
    else:
        hand_over("partytable", *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])

"""The virtual environment, and the libraries in it."""

import hashlib
import os
import sys
import tomllib

from checkout import PYTHON, ROOT, STAMP, VENV, complaint_of, pythons, tell
from checkout.causes import CUT_OFF, cause_of, explained

LOCK = ROOT / "packaging" / "lock.txt"
READER = ("rapidocr", "onnxruntime")


def requirements(*extras: str) -> list[str]:
    """With what builds Partytable itself, which would otherwise be fetched unpinned, and Qt twice."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = settings["project"]
    optional = [each for extra in extras for each in project["optional-dependencies"][extra]]
    # hatchling asks for editables only once it runs.
    return [*settings["build-system"]["requires"], "editables", *project["dependencies"], *optional]


def has_venv() -> bool:
    """One whose making was cut short has no pip, and its Python may have been uninstalled or be wrong."""
    if not any(PYTHON.parent.glob("pip*")):
        return False
    verdict = pythons.verdict_on(str(PYTHON))
    return verdict == 0 or (verdict == pythons.UNSUITED and bool(pythons.flaw()))


def pip_install(*arguments: str) -> str:
    # Someone who is watching sees the downloads' progress.
    quiet = [] if sys.stderr and sys.stderr.isatty() else ["--quiet"]
    options = ["--disable-pip-version-check", "--no-input", "--retries", "2", "--only-binary", ":all:"]
    return complaint_of(PYTHON, "-m", "pip", "install", *quiet, *options, *arguments)


def install_libraries(wanted: list[str]) -> str:
    complaint = pip_install("--constraint", str(LOCK), *wanted)
    if cause_of(complaint) != "no_wheel":
        return complaint
    # pip says the same when it is cut off, so ask for something that every system has a wheel of.
    if cut_off := pip_install("--dry-run", "--ignore-installed", "--no-deps", "hatchling"):
        return cut_off
    tell("The tested versions are not all made for this Python and system. Trying the newest that are.")
    complaint = pip_install(*wanted)
    if cause_of(complaint) != "no_wheel":
        return complaint
    tell("Trying without the photo reader. Photos are then shown, but not read.")
    return pip_install(*(each for each in wanted if not each.startswith(READER)))


def set_up_venv(*, for_tests: bool) -> None:
    if not has_venv() and (complaint := complaint_of(sys.executable, "-m", "venv", "--clear", VENV)):
        sys.exit(explained(complaint))
    # The install points at this folder, so a checkout that has moved is installed again.
    inputs = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes() + LOCK.read_bytes()
    project = hashlib.sha256(inputs).hexdigest()
    installed = STAMP.read_text().split() if STAMP.exists() else []
    if project in installed and ("dev" in installed or not for_tests):
        return

    tell(f"Installing Partytable's libraries in {VENV}. The first time, this takes a few minutes.")
    extras = ["dev"] if for_tests else []
    wanted = requirements(*extras)
    complaint = install_libraries(wanted)
    is_put_off = cause_of(complaint) in CUT_OFF and not pip_install("--no-index", *wanted)
    if is_put_off:
        tell("The libraries could not be updated without the internet, but those that are here will do.")
    elif complaint:
        sys.exit(explained(complaint))
    if complaint := pip_install("--no-index", "--no-deps", "--no-build-isolation", "--editable", "."):
        sys.exit(explained(complaint))
    if not is_put_off:
        STAMP.write_text(" ".join([project, *extras]) + "\n")


def compile_stale_translations() -> None:
    for source in (ROOT / "translations").glob("*.ts"):
        compiled = source.with_suffix(".qm")
        if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
            if complaint := complaint_of(PYTHON, ROOT / "translations" / "update.py", "--compile"):
                sys.exit(explained(complaint))
            return

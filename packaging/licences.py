"""Gathers the licence of everything that goes into a bundle."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from pruning import Entry

NOTICE = re.compile(
    r"(?i)(^|/)(licen[sc]e|copying|(thirdparty)?notice|authors)[^/]*$|/licenses/|/sboms/(.*\.spdx|python-calamine.*)$"
)
DEBIAN_LICENCES = Path("/usr/share/common-licenses")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _write_python_packages(folder: Path, sources: set[Path]) -> set[Path]:
    """Returns the sources that belong to a Python package."""
    owned: set[Path] = set()
    for package in metadata.distributions():
        files = {Path(file.locate()).resolve(): file.as_posix() for file in package.files or ()}
        # PyInstaller's loader is in the program itself.
        if package.name == "partytable" or (sources.isdisjoint(files) and package.name != "pyinstaller"):
            continue
        owned.update(files)
        target = folder / f"{package.name}-{package.version}"
        for source, name in files.items():
            if source.name == "METADATA" or (NOTICE.search(name) and not name.endswith((".py", ".pyc"))):
                _copy(source, target / name.partition("/")[2])
    return owned


def _debian_package(library: Path) -> str:
    # Debian lists some libraries under /lib and some under /usr/lib, which are one folder.
    pattern = f"*/{library.parent.name}/{library.name}"
    answer = subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True, check=True)
    return answer.stdout.partition(":")[0]


def _write_system_libraries(folder: Path, libraries: Iterable[Path]) -> None:
    if not shutil.which("dpkg-query"):
        sys.exit(
            "Build the Linux bundle on Debian or Ubuntu, where the system libraries' licences are known."
        )
    for package in set(map(_debian_package, libraries)):
        _copy(Path("/usr/share/doc", package, "copyright"), folder / f"{package}.txt")
    shutil.copytree(DEBIAN_LICENCES, folder / DEBIAN_LICENCES.name)  # which those files refer to


def write_licences(folder: Path, entries: list[Entry], root: Path) -> list[Entry]:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(root / "resources" / "licences", folder)
    _copy(root / "LICENSE", folder / "Partytable.txt")
    _copy(root / "packaging" / "qt-notice.txt", folder / "Qt.txt")
    places = (sysconfig.get_path("stdlib"), sys.base_prefix)
    python = next(path for place in places if (path := Path(place, "LICENSE.txt")).exists())
    _copy(python, folder / "Python.txt")
    owned = _write_python_packages(folder, {Path(source or ".").resolve() for _, source, _ in entries})
    if sys.platform == "linux":
        libraries = {Path(source).resolve() for _, source, kind in entries if kind == "BINARY"} - owned
        _write_system_libraries(
            folder / "system", (p for p in libraries if not p.name.startswith("libpython"))
        )
    files = (path for path in folder.rglob("*") if path.is_file())
    return [(str(path.relative_to(folder.parent)), str(path), "DATA") for path in files]

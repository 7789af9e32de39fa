"""Packs a bundle as people expect to download it: an installer, a disk image or an archive."""

import os
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from importlib import metadata
from pathlib import Path

from icons import write_icon
from partytable import __version__

HERE = Path(__file__).resolve().parent
NAME = f"Partytable-{__version__}"
IMAGE_TRIES, IMAGE_PAUSE_SECONDS = 6, 10


def makensis() -> str | None:
    """Its installer does not put it on the PATH."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def windows_installer(bundle: Path, folder: Path) -> Path:
    program = makensis()
    if program is None:
        sys.exit("The installer needs NSIS. Install it, for example with: choco install nsis")
    target = folder / f"{NAME}-windows-setup.exe"
    with tempfile.TemporaryDirectory() as scratch:
        icon = write_icon(Path(scratch, "partytable.ico"))
        values = {"BUNDLE": bundle, "ICON": icon, "VERSION": __version__, "OUTPUT": target}
        defines = [f"-D{name}={value}" for name, value in values.items()]
        options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]  # a warning, such as a missing text, is an error
        subprocess.run([program, *options, *defines, HERE / "installer.nsi"], check=True)
    return target


def oldest_macos() -> str:
    """For the app's Info.plist. Of our libraries, only Qt and numpy have wheels that ask for a new macOS."""
    tags = "".join(metadata.distribution(name).read_text("WHEEL") or "" for name in ("shiboken6", "numpy"))
    return str(max(map(int, re.findall(r"macosx_(\d+)_", tags)))) + ".0"


def _run_patiently(command: list[str | Path]) -> None:
    """hdiutil often fails with "Resource busy", while the system's scanner is at the new image."""
    for _ in range(IMAGE_TRIES - 1):
        if subprocess.run(command).returncode == 0:
            return
        time.sleep(IMAGE_PAUSE_SECONDS)
    subprocess.run(command, check=True)


def macos_image(app: Path, folder: Path) -> Path:
    # PyInstaller only warns when it cannot sign, and macOS calls such an app damaged.
    subprocess.run(["codesign", "--verify", "--deep", "--strict", app], check=True)
    chip = "apple-silicon" if platform.machine() == "arm64" else "intel"
    target = folder / f"{NAME}-macos-{chip}.dmg"
    with tempfile.TemporaryDirectory() as scratch:
        volume = Path(scratch, "volume")
        subprocess.run(["ditto", app, volume / app.name], check=True)  # keeps links and signatures
        (volume / "Applications").symlink_to("/Applications")
        options = ["-volname", "Partytable", "-fs", "HFS+", "-format", "ULFO", "-ov"]
        _run_patiently(["hdiutil", "create", *options, "-srcfolder", volume, target])
    return target


def linux_archive(bundle: Path, folder: Path) -> Path:
    target = folder / f"{NAME}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(target, "w:gz", compresslevel=6) as archive:
        archive.add(bundle, bundle.name)
    return target


def pack(dist: Path) -> Path:
    if sys.platform == "win32":
        return windows_installer(dist / "partytable", dist)
    if sys.platform == "darwin":
        return macos_image(dist / "Partytable.app", dist)
    return linux_archive(dist / "partytable", dist)

"""Builds dist/partytable, which runs without Python, for the system that this runs on."""

import argparse
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import PyInstaller.__main__

from downloads import pack

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
MOST_MEBIBYTES = 520  # nearly half of it is the photo reader


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--pack", action="store_true", help="also as an installer, a disk image or an archive"
    )
    chosen = parser.parse_args()
    runpy.run_path(str(ROOT / "translations" / "update.py"))["compile_all"]()
    places = ["--distpath", str(DIST), "--workpath", str(ROOT / "build")]
    PyInstaller.__main__.run([str(HERE / "partytable.spec"), "--noconfirm", "--log-level", "WARN", *places])
    folder = DIST / "partytable"
    if sys.platform == "linux":
        # A Python built from source has its debug symbols. Stripping all would break numpy's libraries.
        python = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/**/lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-debug", *python], check=True)
        shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
        shutil.copy(ROOT / "resources" / "art" / "partytable.svg", folder)
    size = sum(path.lstat().st_size for path in folder.rglob("*")) / 2**20
    print(f"{folder}: {size:.0f} MiB")
    if size >= MOST_MEBIBYTES:
        sys.exit(f"The bundle must stay under {MOST_MEBIBYTES} MiB.")
    if chosen.pack:
        print(pack(DIST))


if __name__ == "__main__":
    main()

"""Brings the .ts files in line with the source, and compiles them to .qm."""

import os
import subprocess
import sys
from pathlib import Path

import PySide6

FOLDER = Path(__file__).resolve().parent
SOURCE = FOLDER.parent / "partytable"
LANGUAGES = ("sv", "da", "en")
CAN_EXTRACT = PySide6.__version_info__ >= (6, 10)


def run_tool(name: str, *arguments: str | Path) -> None:
    qt = Path(PySide6.__file__).parent
    subprocess.run([qt / name, "-silent", *arguments], check=True)


def extract(language: str, target: Path) -> None:
    """Merge the source's strings into `target`. English is the source, so it holds plurals only."""
    if not CAN_EXTRACT:
        sys.exit("This needs PySide6 6.10 or later. An older one would drop the plurals' translations.")
    options = ["-extensions", "py", "-no-obsolete", "-locations", "none", "-sort-messages"]
    options += ["-disable-heuristic", "similartext", "-target-language", language]
    if language == "en":
        options.append("-pluralonly")
    run_tool("lupdate", *options, SOURCE, "-ts", target)


def compile_all() -> list[Path]:
    compiled = []
    for source in sorted(FOLDER.glob("*.ts")):
        # Renamed into place, so that a running app or test never loads half a file.
        partial = source.with_suffix(f".{os.getpid()}.qm")
        run_tool("lrelease", source, "-qm", partial)
        compiled.append(partial.replace(source.with_suffix(".qm")))
    return compiled


if __name__ == "__main__":
    if "--compile" not in sys.argv:
        for code in LANGUAGES:
            extract(code, FOLDER / f"partytable_{code}.ts")
    compile_all()

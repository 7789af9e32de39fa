# The PyInstaller recipe for Linux, Windows and macOS. bundle.py runs it.

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules, copy_metadata

ROOT = Path(SPECPATH).parent
sys.path[:0] = [SPECPATH, str(ROOT)]

from downloads import oldest_macos
from icons import write_icon
from licences import write_licences
from pruning import prune

from partytable import __version__
from partytable.cards.photos.link import is_installed

WORK = Path(workpath)

# What our libraries would use if it happened to be installed.
NOT_NEEDED = [
    *("PySide6.QtConcurrent", "PySide6.QtMultimediaWidgets", "PySide6.QtTest", "PySide6.QtUiTools"),
    *("pyqtgraph.examples", "pyqtgraph.opengl"),
    *("hypothesis", "matplotlib", "mypy", "pandas", "pygments", "pytest", "rich", "scipy", "setuptools"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingtk", "PIL._webp", "PIL.ImageQt", "PIL.ImageTk"),
    *(f"rapidocr.inference_engine.{name}" for name in ("mnn", "openvino", "paddle", "pytorch", "tensorrt")),
    *("bs4", "html5lib", "lxml.html", "lxml.isoschematron", "lxml.objectify"),
    *("curses", "readline", "sqlite3", "tkinter"),
]

has_reader = is_installed()
READER_FILES = ["*.yaml", "models/PP-OCRv6_*.onnx"]

# macOS asks before an app may use the local network, and shows this.
PLIST = {"NSLocalNetworkUsageDescription": "So that the players' phones can be their pads."}

found = Analysis(
    [str(ROOT / "partytable" / "__main__.py")],
    pathex=[str(ROOT)],
    binaries=collect_dynamic_libs("espeakng_loader"),
    datas=[
        (str(ROOT / "resources"), "partytable/resources"),
        (str(ROOT / "translations" / "partytable_??.qm"), "partytable/translations"),
        *collect_data_files("espeakng_loader", includes=["espeak-ng-data/**"]),
        *(collect_data_files("rapidocr", includes=READER_FILES) if has_reader else ()),
        *copy_metadata("odfdo"),  # where it reads its own version
    ],
    # PyNaCl's compiled part imports cffi's.
    hiddenimports=[*collect_submodules("wakepy.methods"), "_cffi_backend", *["rapidocr.main"] * has_reader],
    excludes=NOT_NEEDED,
)
files = prune([*found.binaries, *found.datas])
files += write_licences(WORK / "licences", [*found.pure, *files], ROOT)

archive = PYZ(found.pure)
icon = {"win32": "partytable.ico", "darwin": "partytable.icns"}.get(sys.platform)
icon = icon and str(write_icon(WORK / icon))


def program(name, *, console):
    return EXE(archive, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


programs = [program("partytable", console=sys.platform == "linux")]
if sys.platform == "win32":  # where a program has either a window or a terminal
    programs.append(program("partytable-console", console=True))
folder = COLLECT(*programs, files, name="partytable", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Partytable.app",
        icon=icon,
        version=__version__,
        bundle_identifier="games.partytable.Partytable",
        info_plist=PLIST | {"LSMinimumSystemVersion": oldest_macos()},
    )

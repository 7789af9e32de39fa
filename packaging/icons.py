"""The app's icon in the formats that Windows and macOS want."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from partytable.assets import RESOURCES

ICON = RESOURCES / "art" / "partytable.svg"
SIDES = {".ico": 256, ".icns": 512}


def write_icon(path: Path) -> Path:
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(SIDES[path.suffix], SIDES[path.suffix]))
    if not reader.read().save(str(path)):
        raise OSError(f"cannot write {path}")
    return path

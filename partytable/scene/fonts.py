"""The bundled typeface."""

import os
from functools import cache, lru_cache

from PySide6.QtGui import QFont, QFontDatabase

from partytable.assets import RESOURCES

FAMILY = "Inter"
MEDIUM, BOLD, HEAVY = 500, 600, 800

# Qt keeps glyphs of up to 64 pixels, and fills larger ones anew in each frame, at ten times the cost.
os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "256")


@cache
def load_fonts() -> None:
    for path in sorted((RESOURCES / "fonts").glob("*.otf")):
        if QFontDatabase.addApplicationFont(str(path)) < 0:
            raise RuntimeError(f"cannot load {path}")


def as_typed(size: int, weight: int) -> QFont:
    result = QFont(FAMILY, weight=weight)
    result.setPixelSize(size)
    result.setFeature(QFont.Tag("calt"), 0)  # or a name's -> would be an arrow, and its x a ×
    return result


@lru_cache(maxsize=512)
def font(size: int, weight: int = MEDIUM, stretch: int = 100) -> QFont:
    load_fonts()
    result = as_typed(size, weight)
    result.setStretch(stretch)
    # A scene is laid out once and drawn at any scale, which hinted advances would not survive.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return result

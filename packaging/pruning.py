"""Leaves out of a bundle the parts of Qt and of the photo reader that the app does not use."""

import re
import sys
from pathlib import PurePath

from PyInstaller.depend.bindepend import get_imports

from partytable.core.languages import LANGUAGES

Entry = tuple[str, str, str]  # as PyInstaller lists a file: its place in the bundle, its source, its kind

# No FFmpeg backend: Qt plays plain samples without one, and it would bring QML along.
PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland(-generic)?|windows|cocoa|offscreen)\."
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-shell-integration/libxdg-shell"
    r"|wayland-decoration-client/"
    r"|(imageformats|iconengines)/(lib)?qsvg"
    r"|styles/"
    r"|texttospeech/(?!.*mock)"
)
TRANSLATIONS = {f"qtbase_{language}.qm" for language in LANGUAGES}
# ONNX Runtime's second copy of itself, for C programs, and OpenCV's films on Windows.
UNUSED = re.compile(r"libonnxruntime\.|opencv_videoio_ffmpeg")


def _is_wanted(place: PurePath) -> bool:
    if place.parts[0] != "PySide6":
        return not UNUSED.match(place.name)
    if "plugins" in place.parts:
        return bool(PLUGINS.match(place.as_posix().partition("/plugins/")[2]))
    return "translations" not in place.parts or place.name in TRANSLATIONS


def _must_be_linked(place: PurePath, kind: str) -> bool:
    """Whether this is a library that nothing loads by name."""
    if kind != "BINARY" or "plugins" in place.parts:
        return False
    is_from_system = sys.platform == "linux" and len(place.parts) == 1
    return place.parts[0] == "PySide6" or (is_from_system and not place.name.startswith("libpython"))


def _unlinked_libraries(entries: list[Entry]) -> set[str]:
    libraries, to_visit = {}, []
    for place, source, kind in entries:
        if _must_be_linked(PurePath(place), kind):
            libraries[PurePath(place).name.lower()] = source
        elif kind in ("BINARY", "EXTENSION"):
            to_visit.append(source)
    while to_visit:
        for name, _ in get_imports(to_visit.pop()):
            if source := libraries.pop(PurePath(name).name.lower(), None):
                to_visit.append(source)
    return set(libraries)


def prune(entries: list[Entry]) -> list[Entry]:
    wanted = [entry for entry in entries if _is_wanted(PurePath(entry[0]))]
    unlinked = _unlinked_libraries(wanted)
    # Links to a library go with it, and on macOS so does the rest of its framework.
    return [
        entry
        for entry in wanted
        if not any(part.lower().removesuffix(".framework") in unlinked for part in PurePath(entry[0]).parts)
    ]

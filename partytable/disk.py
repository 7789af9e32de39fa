"""Where the household's files are, and writing that survives a power cut."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from partytable import system

_PAUSES = (0.01, 0.04)


def home_folder() -> Path:
    if chosen := os.environ.get("PARTYTABLE_HOME"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("partytable", appauthor=False)


def sync_folder(folder: Path) -> None:
    """Makes a new or renamed file's name durable."""
    if system.current.syncs_folders:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # some network drives have no such step
                raise
        finally:
            os.close(descriptor)


def _patiently(move: Callable[[Path], Path], to: Path) -> Path:
    """A virus scanner, or our own reading, may hold a file for a moment."""
    for seconds in _PAUSES if system.current.locks_open_files else ():
        with suppress(PermissionError):
            return move(to)
        time.sleep(seconds)
    return move(to)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Afterwards the file is the old one or the new one, never a mix."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        with partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        _patiently(partial.replace, path)
    finally:
        partial.unlink(missing_ok=True)
    sync_folder(path.parent)


def save_whole(path: Path, data: bytes) -> None:
    """Where the user has chosen. A folder that is gone, as on a stick that was pulled, is not made anew."""
    with replacing(path) as file:
        file.write(data)


def replace_file(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    save_whole(path, data)


def is_listed(name: str, suffix: str) -> bool:
    """In any case, but not hidden, like the "._" companions that a Mac leaves on a memory stick."""
    return name.lower().endswith(suffix) and not name.startswith(".")


def files_in(folder: Path, suffix: str) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if is_listed(path.name, suffix) and path.is_file()]
    except OSError:
        return []


def free_path(path: Path) -> Path:
    """This path, or a numbered one beside it that nothing has yet."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return path if not os.path.lexists(path) else next(p for p in numbered if not os.path.lexists(p))


def move_into(path: Path, folder: Path) -> Path:
    """Moves a file without overwriting any other."""
    folder.mkdir(parents=True, exist_ok=True)
    return _patiently(path.rename, free_path(folder / path.name))


def error_number(error: OSError) -> int:
    """Why a file would not open. Windows refuses a folder just as it does a protected file."""
    is_folder = error.errno == errno.EACCES and os.path.isdir(error.filename or "")  # noqa: PTH112 (never raises)
    return errno.EISDIR if is_folder else error.errno or 0

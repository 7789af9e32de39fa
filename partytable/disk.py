"""Where the household's files are, and writing that survives a power cut."""

import errno
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, TypeVar

from partytable import __version__, system

HOLD_SECONDS = 3.0  # a virus scanner may hold a file for two
RETRY_SECONDS = 0.1
MAX_LOG_BYTES = 1_000_000

_Result = TypeVar("_Result")
_cached_folders: set[Path] = set()
_emptying = threading.Lock()


def home_folder() -> Path:
    if chosen := os.environ.get("PARTYTABLE_HOME"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("partytable", appauthor=False)


def log_error(folder: Path, details: str) -> Path:
    """The log is not held open, since Windows would then refuse to remove the folder."""
    from logging import Formatter, makeLogRecord
    from logging.handlers import RotatingFileHandler

    path = folder / "errors.log"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        log = RotatingFileHandler(path, "a", MAX_LOG_BYTES, 1, encoding="utf-8", errors="replace")
        with closing(log):
            log.setFormatter(Formatter(f"%(asctime)s Partytable {__version__}\n%(message)s"))
            log.handle(makeLogRecord({"msg": details}))
    return path


@contextmanager
def _opened_folder(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def _empty_drive_cache(folder: Path) -> None:
    """One request covers all that has been flushed to that drive. It can take longer than a frame."""

    def empty() -> None:
        with _emptying, suppress(OSError):
            _cached_folders.discard(folder)
            with _opened_folder(folder) as descriptor:
                system.ask_drive(descriptor, system.F_FULLFSYNC)

    if not system.current.flush_ends_in_cache or folder in _cached_folders:
        return
    _cached_folders.add(folder)
    if _may_wait():
        empty()
    else:
        threading.Thread(target=empty, name="drive cache", daemon=False).start()  # a quit waits for it


def _sync_folder(folder: Path) -> None:
    """Makes a new or renamed file's name durable."""
    if system.current.syncs_folders:
        with _opened_folder(folder) as descriptor:
            try:
                os.fsync(descriptor)
            except OSError as error:
                if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # some network drives have no such step
                    raise
    _empty_drive_cache(folder)


def _may_wait() -> bool:
    return threading.current_thread() is not threading.main_thread()


def may_be_held(error: OSError) -> bool:
    """For a moment, by a virus scanner or by our own reading."""
    return system.current.locks_open_files and isinstance(error, PermissionError)


def _patiently(move: Callable[[Path], _Result], to: Path) -> _Result:
    """The window's thread never waits: there, the saver tries again."""
    deadline = time.monotonic() + HOLD_SECONDS
    while True:
        try:
            return move(to)
        except OSError as error:
            if not (may_be_held(error) and _may_wait() and time.monotonic() < deadline):
                raise
        time.sleep(RETRY_SECONDS)


def _partial(path: Path) -> Path:
    return path.with_name(f".{path.name}.partial")


@contextmanager
def _writing(partial: Path) -> Iterator[BinaryIO]:
    try:
        with partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
            if system.current.flush_ends_in_cache:  # or the drive may store the new name before the content
                system.ask_drive(file.fileno(), system.F_BARRIERFSYNC)
    except BaseException:
        partial.unlink(missing_ok=True)
        raise


def _put_in_place(path: Path) -> None:
    _patiently(_partial(path).replace, path)
    _sync_folder(path.parent)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Afterwards the file is the old one or the new one, never a mix."""
    with _writing(_partial(path)) as file:
        yield file
    try:
        _put_in_place(path)
    finally:
        _partial(path).unlink(missing_ok=True)


def save_whole(path: Path, data: bytes) -> None:
    """Where the user has chosen. A folder that is gone, as on a stick that was pulled, is not made anew."""
    with replacing(path) as file:
        file.write(data)


def replace_file(path: Path, data: bytes) -> None:
    """In the household's folder. A second try only renames: a scanner would seize a fresh file again."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = _partial(path)
    if not (partial.is_file() and partial.read_bytes() == data):
        with _writing(partial) as file:
            file.write(data)
    _put_in_place(path)


def delete_file(path: Path) -> None:
    """With what a write that was cut short has left of it."""
    for each in (path, _partial(path)):
        _patiently(lambda gone: gone.unlink(missing_ok=True), each)


def append_to(path: Path, data: bytes) -> None:
    with path.open("ab") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    _empty_drive_cache(path.parent)


def is_gone(path: Path) -> bool:
    """As against out of reach."""
    try:
        path.lstat()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return False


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

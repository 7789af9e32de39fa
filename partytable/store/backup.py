"""A backup: the household's folder as one ZIP file, with a manifest that gives its version."""

import json
import os
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Literal

from partytable import system
from partytable.disk import replacing

BACKUP_VERSION = 1
MANIFEST = "partytable-backup.json"
MAX_FILES = 100_000
MAX_FILE_BYTES = 256 << 20
MAX_BYTES = 1024 << 20  # beyond what the archive itself takes, so photos, which never shrink, are free
_MAX_MANIFEST_BYTES = 4096
_MAX_NAME_BYTES = 240

_LEFT_OUT = ("cache", "deleted", "restoring.json", MANIFEST, "__MACOSX")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)

Code = Literal["not_a_backup", "newer", "damaged", "too_many_files", "too_large", "unsafe_path"]


class BackupError(Exception):
    def __init__(self, code: Code, detail: object = "") -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = str(detail)[:60]


def _belongs(parts: tuple[str, ...]) -> bool:
    has_phone_keys = parts[-1].startswith("phones") and parts[:-1] in ((), ("damaged",))
    is_litter = parts[-1].endswith((".partial", ".DS_Store", "Thumbs.db", "desktop.ini"))
    return not (has_phone_keys or is_litter or parts[0] in _LEFT_OUT or parts[0].startswith("running.lock"))


def _check_limits(sizes: list[int], *, packed: int) -> None:
    if len(sizes) > MAX_FILES:
        raise BackupError("too_many_files")
    if sum(sizes) - packed > MAX_BYTES or max(sizes, default=0) > MAX_FILE_BYTES:
        raise BackupError("too_large")


def _raise(error: OSError) -> None:
    raise error


def _files(home: Path) -> Iterator[Path]:
    for top in sorted(home.iterdir()) if home.is_dir() else ():
        walk = os.walk(top, onerror=_raise) if top.is_dir() else [(str(home), [], [top.name])]
        for folder, _, names in walk:
            paths = (Path(folder, name) for name in sorted(names))
            yield from (path for path in paths if _belongs(path.relative_to(home).parts) and path.is_file())


def back_up(home: Path, target: Path, unsaved: Mapping[Path, bytes] = {}) -> int:
    """Gives the number of files. What is `unsaved` takes the place of what the disk has."""
    older = target.stat() if target.exists() else None
    on_disk = {path: path for path in _files(home) if not (older and os.path.samestat(older, path.stat()))}
    return write_backup(home, target, {**on_disk, **unsaved})


def write_backup(home: Path, target: Path, files: Mapping[Path, Path | bytes]) -> int:
    """Of these files alone. An older file at `target` stands until the new one is whole."""
    files = {path: source for path, source in files.items() if _belongs(path.relative_to(home).parts)}
    sizes = {path: len(one) if isinstance(one, bytes) else one.stat().st_size for path, one in files.items()}
    photos = {path for path in files if path.suffix == ".jpg"}
    _check_limits(list(sizes.values()), packed=sum(sizes[path] for path in photos))
    manifest = {"backup": BACKUP_VERSION, "made": datetime.now().astimezone().isoformat(timespec="seconds")}
    with (
        replacing(target) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        archive.writestr(MANIFEST, json.dumps(manifest))
        for path, source in files.items():
            name = path.relative_to(home).as_posix().encode(errors="replace").decode()
            if isinstance(source, bytes):
                archive.writestr(name, source)
            else:
                archive.write(source, name, zipfile.ZIP_STORED if path in photos else None)
    return len(files)


def _parts(name: str) -> tuple[str, ...]:
    """By Windows' rules everywhere, as they are the stricter."""
    path = PureWindowsPath(name)
    odd = any(not part.strip(". ") or len(part.encode()) > _MAX_NAME_BYTES for part in path.parts)
    if path.anchor or odd or not path.parts:
        raise BackupError("unsafe_path", repr(name))
    return tuple(map(system.storable_name, path.parts))


def _check_version(archive: zipfile.ZipFile, manifest: zipfile.ZipInfo) -> None:
    try:
        with archive.open(manifest) as file:
            version = json.loads(file.read(_MAX_MANIFEST_BYTES))["backup"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise BackupError("not_a_backup") from None
    if type(version) is not int or version < 1:
        raise BackupError("not_a_backup")
    if version > BACKUP_VERSION:
        raise BackupError("newer", version)


def _contents(archive: zipfile.ZipFile, size: int) -> dict[PurePosixPath, zipfile.ZipInfo]:
    entries = [entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))]
    # One that was unpacked and packed again may have gained a folder around it.
    manifests = [entry for entry in entries if PureWindowsPath(entry.filename).name == MANIFEST]
    if not manifests:
        raise BackupError("not_a_backup")
    if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
        raise BackupError("damaged")
    manifest = min(manifests, key=lambda entry: len(entry.filename))
    _check_version(archive, manifest)
    _check_limits([entry.file_size for entry in entries if entry is not manifest], packed=size)
    around = _parts(manifest.filename)[:-1]
    contents = {}
    for entry in entries:
        parts = _parts(entry.filename)
        inside = parts[len(around) :]
        if parts[: len(around)] == around and inside and _belongs(inside):
            contents[PurePosixPath(*inside)] = entry
    for entry in contents.values():
        with archive.open(entry) as file:
            while file.read(1 << 20):  # to the end, where the checksum is compared
                pass
    return contents


@contextmanager
def opened_backup(path: Path) -> Iterator[tuple[zipfile.ZipFile, dict[PurePosixPath, zipfile.ZipInfo]]]:
    """The archive and its files, once all of it has been checked. Raises `BackupError` or `OSError`."""
    with path.open("rb") as file:
        is_zip = file.read(4) == b"PK\3\4"
        try:
            archive = zipfile.ZipFile(file)
            contents = _contents(archive, path.stat().st_size)
        except (*_DAMAGE, OSError):  # a damaged offset makes a seek fail
            raise BackupError("damaged" if is_zip else "not_a_backup") from None
        with archive:
            yield archive, contents

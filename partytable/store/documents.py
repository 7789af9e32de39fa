"""The household's documents, one JSON file each."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from partytable.core.documents import D, Document, unwritten
from partytable.disk import files_in, is_gone, move_into, replace_file
from partytable.store.saver import Saver, Write


class NewerDocument(ValueError):
    """Written by a later release. It is left as it is."""


def parse_document(kind: type[D], data: bytes) -> D:
    """Raises `ValueError` for anything that is not such a document."""
    try:
        stored = json.loads(data)
    except RecursionError:
        raise ValueError("nested too deeply") from None
    version = stored.pop("version", None) if isinstance(stored, dict) else None
    if type(version) is not int or version < 1:
        raise ValueError("no version")
    if version > kind.VERSION:
        raise NewerDocument(version)
    try:
        for older in range(version, kind.VERSION):
            stored = kind.upgraded(stored, older)
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"not as version {version} stored it") from error
    return kind.model_validate(stored)


def document_bytes(document: Document) -> bytes:
    stored = {"version": document.VERSION, **document.model_dump(mode="json")}
    return json.dumps(stored, ensure_ascii=False).encode(errors="replace")


class Damaged(NamedTuple):
    """A document that could not be read."""

    stem: str
    path: Path  # where it is now
    name: str  # its own, if it has one and that much is whole


def _salvaged_name(data: bytes) -> str:
    found = re.match(rb'\W*version": *\d+,\s*"name": *("(?:[^"\\]|\\.)*")', data[:1000])
    with suppress(ValueError):
        return str(json.loads(found[1])) if found else ""
    return ""


@lru_cache(maxsize=64)
def _file_of(home: Path, stem: str, key: str) -> Path:
    """A tap asks a hundred times, and a new path is slow to make and to hash."""
    return home / (f"{stem}/{key}.json" if key else f"{stem}.json")


class FileDocumentStore:
    def __init__(self, home: Path, saver: Saver) -> None:
        self._home = home
        self._saver = saver
        self._loaded: dict[Path, Document | None] = {}  # None: deleted, perhaps not yet on disk
        self._newer: set[Path] = set()
        self._unread: set[Path] = set()  # the disk refused, so they may well be whole
        self._to_keep_aside: set[Path] = set()  # damaged, and not yet moved
        self.damaged: list[Damaged] = []
        self.on_damage: Callable[[], None] = lambda: None
        saver.watch(self._removed)

    def _removed(self) -> list[Write]:
        held = (path for path, document in self._loaded.items() if document and path not in self._newer)
        return [self._write_of(path) for path in held if is_gone(path)]

    def _path(self, kind: type[Document], key: str) -> Path:
        return _file_of(self._home, kind.STEM, key)

    def load(self, kind: type[D], key: str = "") -> D:
        path = self._path(kind, key)
        if path not in self._loaded:
            known = len(self.damaged)
            self._loaded[path] = self._read(kind, path)
            if len(self.damaged) > known:
                self.on_damage()
        document = self._loaded[path]
        return document if isinstance(document, kind) else unwritten(kind)

    def _read(self, kind: type[D], path: Path) -> D | None:
        data = b""
        try:
            return parse_document(kind, data := path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            self._unread.add(path)
        except NewerDocument:
            self._newer.add(path)
        except ValueError:
            self._to_keep_aside.add(path)
            with suppress(OSError):
                path = self._keep_aside(path)
        self.damaged.append(Damaged(kind.STEM, path, _salvaged_name(data)))
        return None

    def _keep_aside(self, path: Path) -> Path:
        kept = move_into(path, self._home / "damaged") if path.exists() else path
        self._to_keep_aside.remove(path)
        return kept

    def _join_unread(self, path: Path, document: Document) -> None:
        """What has been saved since the file would not open is added to it, as in a restore."""
        try:
            self._loaded[path] = document.merged(parse_document(type(document), path.read_bytes()))
        except FileNotFoundError:
            pass
        except NewerDocument:
            self._newer.add(path)
        except ValueError:
            self._to_keep_aside.add(path)
        self._unread.remove(path)

    def _write_of(self, path: Path) -> Write:
        def files() -> dict[Path, bytes]:
            return {path: document_bytes(document)} if (document := self._loaded[path]) else {}

        return Write(path, lambda: self._write(path), files)

    def _write(self, path: Path) -> None:
        if path in self._unread and (document := self._loaded[path]):
            self._join_unread(path, document)
        if path in self._newer or path in self._unread:
            return
        if path in self._to_keep_aside:
            self._keep_aside(path)
        if (document := self._loaded[path]) is None:
            path.unlink(missing_ok=True)
        else:
            replace_file(path, document_bytes(document))

    def _store(self, kind: type[Document], key: str, document: Document | None) -> None:
        self.load(kind, key)  # finds out whether the file may be replaced
        path = self._path(kind, key)
        if document is self._loaded[path] or document == self._loaded[path]:
            return
        self._loaded[path] = document
        self._saver.attempt(self._write_of(path))

    def save(self, document: Document, key: str = "") -> None:
        self._store(type(document), key, document)

    def keys(self, kind: type[Document]) -> list[str]:
        folder = self._home / kind.STEM
        # A key is read from "KEY.json", which on some disks is another file than "KEY.JSON".
        stored = filter(Path.is_file, (path.with_suffix(".json") for path in files_in(folder, ".json")))
        paths = {*stored, *(path for path in self._loaded if path.parent == folder)}
        taken = (path for path in paths if path in self._newer | self._unread or self._loaded.get(path, True))
        return sorted(path.stem for path in taken)

    def has(self, kind: type[Document], key: str) -> bool:
        self.load(kind, key)
        return self._loaded[self._path(kind, key)] is not None

    def delete(self, kind: type[Document], key: str = "") -> None:
        self._store(kind, key, None)

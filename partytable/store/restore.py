"""Brings a backup's files into a household, and loses nothing that is there."""

import os
import time
from collections import Counter
from collections.abc import Container, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2s
from itertools import chain, count, takewhile
from pathlib import Path, PurePosixPath

from partytable.core.documents import Document, DocumentStore, unwritten
from partytable.disk import files_in, free_path, is_listed, replace_file
from partytable.store.backup import opened_backup
from partytable.store.documents import parse_document
from partytable.store.matches import MatchStore

ASIDE = "restored"


def _namesakes(*paths: Path) -> Iterator[Path]:
    """These files, and the numbered ones that `free_path` has put beside them."""
    for path in paths:
        numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        yield from filter(Path.is_file, chain([path], takewhile(os.path.lexists, numbered)))


def stem_of(name: PurePosixPath) -> str:
    """The `Document.STEM` that a file of this name would have."""
    return name.parts[0] if len(name.parts) > 1 else name.stem


def _moves(record: bytes) -> list[bytes]:
    """With the header. A last line that was cut short does not count."""
    return [line for line in record.split(b"\n")[:-1] if not line.startswith(b'{"event"')]


def _begin_alike(record: bytes, other: bytes, *, both_open: bool) -> bool:
    """A header with no date may begin many matches, but only one of a game is open."""
    header = record.partition(b"\n")[0]
    return (both_open or b'"started"' in header) and other.startswith(header)


def goes_further(record: bytes, than: bytes) -> bool:
    """Records only grow, so of two where one is the other's start, the longer has everything."""
    if record.startswith(than.rstrip(b"\0")):  # a power cut can leave zeros
        return record != than
    if record.partition(b"\n")[0] != than.partition(b"\n")[0]:
        return False
    # Merely opening a match can add to its round in progress.
    more, fewer = _moves(record), _moves(than)
    return len(more) > len(fewer) and more[: len(fewer)] == fewer


@dataclass
class Restore:
    """First `unpack`, on any thread. Then `merge`, on the store's."""

    home: Path
    match_store: MatchStore
    open_here: Mapping[Path, bytes] = field(default_factory=dict)  # from memory, as the disk may be behind
    unwanted: Container[str] = ()  # the names of files that were deleted for good
    matches: int = 0  # added, or brought further
    others: int = 0
    aside: list[Path] = field(default_factory=list)  # files that could not be joined with ours
    further: dict[Path, bytes] = field(default_factory=dict)  # for open matches, which only the app may touch
    were_open: list[Path] = field(default_factory=list)  # of those that were added
    unmerged: dict[PurePosixPath, bytes] = field(default_factory=dict)

    def unpack(self, backup: Path) -> None:
        """Raises `BackupError` before anything is written, or `OSError`."""
        folders = (self.match_store.playing, self.match_store.past)
        with opened_backup(backup) as (archive, contents):
            have: Counter[bytes] = Counter()
            for path in chain.from_iterable(files_in(folder, ".jsonl") for folder in folders):
                with suppress(OSError):
                    have[blake2s(path.read_bytes()).digest()] += 1
            for name, entry in contents.items():
                data = archive.read(entry)
                if self.home / name.parent in folders and is_listed(name.name, ".jsonl"):
                    digest = blake2s(data).digest()
                    have[digest] -= 1
                    was_open = self.home / name.parent == folders[0]
                    if have[digest] < 0 and (added := self._add_match(name.name, data, was_open=was_open)):
                        self.matches += 1
                        self.were_open += [added] if was_open else []
                        with suppress(OSError, OverflowError, ValueError):  # it may be all that dates it
                            changed = time.mktime((*entry.date_time, 0, 0, -1))
                            os.utime(added, (changed, changed))
                elif name.suffix == ".json" and len(name.parts) <= 2:
                    self.unmerged[name] = data
                elif name.name not in self.unwanted:
                    self._add_file(name, data)

    @cached_property
    def _playing(self) -> dict[Path, bytes]:
        on_disk = {path: path.read_bytes() for path in files_in(self.match_store.playing, ".jsonl")}
        return {**on_disk, **self.open_here}

    def _add_match(self, name: str, data: bytes, *, was_open: bool) -> Path | None:
        store = self.match_store
        ours = {path: path.read_bytes() for path in _namesakes(store.past / name)}
        playing = self._playing
        namesakes = set(_namesakes(store.playing / name))
        # A file from elsewhere gets a new name each time that it is opened.
        ours |= {
            path: old
            for path, old in playing.items()
            if path in namesakes or _begin_alike(old, data, both_open=was_open)
        }
        if any(content == data or goes_further(content, than=data) for content in ours.values()):
            return None
        if path := next((path for path in ours if goes_further(data, than=ours[path])), None):
            if path in playing:
                self.further[path] = data
                return None
            replace_file(path, data)
            return path
        return self.add_beside(name, data)

    def add_beside(self, name: str, data: bytes) -> Path:
        # Not synced, which would take minutes for thousands. One cut short is made whole by the next restore.
        self.match_store.past.mkdir(parents=True, exist_ok=True)
        with (path := free_path(self.match_store.past / name)).open("xb") as file:
            file.write(data)
        return path

    def _add_file(self, name: PurePosixPath, data: bytes) -> None:
        path = self.home / name
        if os.path.lexists(path) or any(folder.is_file() for folder in path.parents):
            self._set_aside(name, data)
        else:
            replace_file(path, data)
            self.others += 1

    def _set_aside(self, name: PurePosixPath, data: bytes) -> None:
        aside = self.home / ASIDE / "-".join(name.parts[-2:])[-100:]
        if all(path.read_bytes() != data for path in _namesakes(self.home / name, aside)):
            self.aside.append(aside := free_path(aside))
            replace_file(aside, data)

    def merge(self, documents: DocumentStore, kinds: Mapping[str, type[Document]]) -> None:
        """`kinds` are by stem. Raises `OSError`."""
        for name, data in self.unmerged.items():
            kind, key = kinds.get(stem_of(name)), name.stem if len(name.parts) > 1 else ""
            if kind is None:
                self._add_file(name, data)
                continue
            try:
                restored = parse_document(kind, data)
            except ValueError:
                self._set_aside(name, data)
                continue
            ours = documents.load(kind, key)
            joined = restored if ours == unwritten(kind) else ours.merged(restored)
            if joined != ours:
                documents.save(joined, key)
                self.others += 1

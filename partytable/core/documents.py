"""What a household keeps between evenings, apart from its matches."""

from functools import cache
from typing import Any, ClassVar, Protocol, Self, TypeVar

from partytable.core.model import Frozen


class Document(Frozen):
    """One stored file. Every field has a default, which is what a new household starts with."""

    STEM: ClassVar[str]
    VERSION: ClassVar[int] = 1

    @classmethod
    def upgraded(cls, data: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn what an older `version` stored into what the next version stores."""
        return data

    def merged(self, restored: Self) -> Self:
        """This document together with one from a backup. Nothing in this one may be lost."""
        return self


D = TypeVar("D", bound=Document)


@cache
def unwritten(kind: type[D]) -> D:
    """What a new household starts with. A tap asks dozens of times."""
    return kind()


class DocumentStore(Protocol):
    """Keeps documents. A kind of which there are many, such as decks, is told apart by `key`."""

    def load(self, kind: type[D], key: str = "") -> D: ...

    def save(self, document: Document, key: str = "") -> None: ...

    def keys(self, kind: type[Document]) -> list[str]:
        """Those that are taken, also by a file that cannot be read."""

    def has(self, kind: type[Document], key: str) -> bool:
        """Whether one is stored, and can be read."""

    def delete(self, kind: type[Document], key: str = "") -> None: ...


class MemoryDocumentStore:
    """A store that forgets, for the sample match and for pictures. It reads through to `behind`."""

    def __init__(self, behind: DocumentStore | None = None) -> None:
        self._behind = behind
        self._documents: dict[tuple[str, str], Document | None] = {}  # None: deleted

    def load(self, kind: type[D], key: str = "") -> D:
        if self._behind and (kind.STEM, key) not in self._documents:
            return self._behind.load(kind, key)
        document = self._documents.get((kind.STEM, key))
        return document if isinstance(document, kind) else unwritten(kind)

    def save(self, document: Document, key: str = "") -> None:
        self._documents[document.STEM, key] = document

    def saved(self) -> list[tuple[Document, str]]:
        """What it holds itself, with the keys."""
        return [(document, key) for (_, key), document in self._documents.items() if document]

    def keys(self, kind: type[Document]) -> list[str]:
        ours = {key for stem, key in self._documents if stem == kind.STEM and key}
        known = ours.union(self._behind.keys(kind) if self._behind else ())
        return sorted(key for key in known if self._documents.get((kind.STEM, key), True) is not None)

    def has(self, kind: type[Document], key: str) -> bool:
        if self._behind and (kind.STEM, key) not in self._documents:
            return self._behind.has(kind, key)
        return self._documents.get((kind.STEM, key)) is not None

    def delete(self, kind: type[Document], key: str = "") -> None:
        self._documents[kind.STEM, key] = None

"""A restore that has begun and not ended, so that the next start can finish it."""

from typing import ClassVar

from partytable.core.documents import Document

MOST_TRIES = 3  # it may be the restore itself that ends the app


class Restoring(Document):
    STEM: ClassVar[str] = "restoring"

    backup: str = ""  # its path, quoted as in a URL, since a path need not be text
    tries: int = 0

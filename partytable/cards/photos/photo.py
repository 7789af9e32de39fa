"""A photo as the app keeps it. Nothing heavy is imported here, so a flow may name these."""

from dataclasses import dataclass, field
from hashlib import blake2s
from typing import Literal

from partytable.files.limits import MEGABYTE

MOST_MEGABYTES = 25
MOST_BYTES = MOST_MEGABYTES * MEGABYTE
MOST_MEGAPIXELS = 64
LONGEST_SIDE = 1600

Code = Literal["no_picture", "too_large", "too_many_pixels", "damaged", "no_text", "no_reader", "not_read"]


class PhotoRefused(Exception):
    def __init__(self, code: Code) -> None:
        super().__init__(code)
        self.code = code


@dataclass(frozen=True)
class Photo:
    jpeg: bytes = field(repr=False)  # our own encoding, with no metadata

    @property
    def name(self) -> str:
        """What a record or a quote calls it. By content, so that two households' photos never collide."""
        return blake2s(self.jpeg, digest_size=10).hexdigest() + ".jpg"


def is_picture(start: bytes) -> bool:
    """By a file's first eight bytes."""
    return start.startswith((b"\xff\xd8\xff", b"\x89PNG\r\n\x1a\n"))

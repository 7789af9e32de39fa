"""Seals messages with NaCl's box. resources/page/seal.js is the other end.

A request is the phone's public key, a random stamp and a box. Its reply is a box alone. The nonce of each is
the stamp and a byte for the direction, so a reply fits only its own request, and cannot pass for one.
"""

from dataclasses import dataclass
from functools import lru_cache

from nacl.exceptions import CryptoError
from nacl.public import Box, PrivateKey, PublicKey

from partytable.phones.messages import Rejected

SEALED = "application/octet-stream"
STAMP_BYTES = Box.NONCE_SIZE - 1
ENVELOPE_BYTES = PublicKey.SIZE + STAMP_BYTES + 16  # with the box's own check
STAMPS_REMEMBERED = 50_000
_END = b"\x80"  # then zeros, as in ISO 7816-4


@dataclass(frozen=True)
class Direction:
    mark: bytes
    least_bytes: int  # more than nearly any message, so that a length tells nothing of a name or a secret

    def seal(self, box: Box, stamp: bytes, plain: bytes) -> bytes:
        size = max(self.least_bytes, 1 << len(plain).bit_length())
        return box.encrypt((plain + _END).ljust(size, b"\0"), stamp + self.mark).ciphertext

    def open(self, box: Box, stamp: bytes, sealed: bytes) -> bytes:
        return box.decrypt(sealed, stamp + self.mark).rpartition(_END)[0]


TO_LAPTOP, TO_PHONE = Direction(b"\0", 1024), Direction(b"\1", 8192)


@dataclass(frozen=True, repr=False)
class Opened:
    token: str  # the sender's public key
    plain: bytes
    box: Box
    stamp: bytes

    def reply(self, plain: bytes) -> bytes:
        """Once only: a nonce must not be used again."""
        return TO_PHONE.seal(self.box, self.stamp, plain)


class LaptopSeal:
    """Opens each request once. Its key is stored nowhere, so no request outlasts a restart."""

    def __init__(self) -> None:
        self._renew()

    def _renew(self) -> None:
        key = PrivateKey.generate()
        self.public_key = bytes(key.public_key)
        self._box = lru_cache(maxsize=256)(lambda sender: Box(key, PublicKey(sender)))
        # Of all senders together, since a public key can be written in several ways.
        self._stamps: set[bytes] = set()

    def open(self, request: bytes) -> Opened:
        sender, rest = request[: PublicKey.SIZE], request[PublicKey.SIZE :]
        stamp, sealed = rest[:STAMP_BYTES], rest[STAMP_BYTES:]
        if stamp in self._stamps:
            raise Rejected(409, "stale")
        try:
            box = self._box(sender)
            plain = TO_LAPTOP.open(box, stamp, sealed)
        except CryptoError:
            raise Rejected(409, "stale") from None
        self._stamps.add(stamp)
        if len(self._stamps) >= STAMPS_REMEMBERED:  # they can be forgotten only with the key
            self._renew()
        return Opened(sender.hex(), plain, box, stamp)

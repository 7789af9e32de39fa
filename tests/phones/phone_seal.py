"""What resources/page/seal.js does, for the tests, the benchmark and the trial of a bundle."""

import json
import secrets
from typing import Any

from nacl.public import Box, PrivateKey, PublicKey

from partytable.phones.sealing import STAMP_BYTES, TO_LAPTOP, TO_PHONE


class PhoneSeal:
    def __init__(self) -> None:
        self._key = PrivateKey.generate()
        self.token = bytes(self._key.public_key).hex()

    def meet(self, laptop_key: bytes) -> None:
        """With what `/key` gives: at first, and again when a request is called stale."""
        self._box = Box(self._key, PublicKey(laptop_key))

    def seal(self, plain: bytes) -> bytes:
        stamp = secrets.token_bytes(STAMP_BYTES)
        return bytes(self._key.public_key) + stamp + TO_LAPTOP.seal(self._box, stamp, plain)

    def open(self, request: bytes, reply: bytes) -> bytes:
        return TO_PHONE.open(self._box, request[PublicKey.SIZE :][:STAMP_BYTES], reply)

    def request(self, **fields: Any) -> bytes:
        return self.seal(json.dumps(fields).encode())

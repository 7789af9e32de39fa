"""The reader's process. It prints a `Sight` for each photo on its standard input, and ends with that."""

import base64
import os
import sys

import cv2
import numpy as np

from partytable.cards.photos.looking import look
from partytable.cards.photos.models import Models


def _refuse_sockets(event: str, _: object) -> None:
    """RapidOCR brings a downloader along, which opens one as soon as it is imported."""
    if event in ("socket.__new__", "socket.getaddrinfo"):
        raise PermissionError(event)


def serve() -> None:
    sys.addaudithook(_refuse_sockets)
    if sys.platform != "win32":
        os.nice(5)  # The TV's frames come first.
    models = Models()
    print("ready", flush=True)
    for line in sys.stdin.buffer:
        picture = cv2.imdecode(np.frombuffer(base64.b64decode(line), np.uint8), cv2.IMREAD_COLOR)
        assert picture is not None, "only our own JPEGs are sent"
        print(look(picture, models).model_dump_json(), flush=True)

"""The reader's process. For each photo on its standard input it prints a `Sight`, and it ends with the input."""

import base64
import os
import sys

import cv2
import numpy as np

from partytable.cards.photos.looking import look
from partytable.cards.photos.models import Models


def serve() -> None:
    if sys.platform != "win32":
        os.nice(5)  # The TV's frames come first.
    models = Models()
    print("ready", flush=True)
    for line in sys.stdin.buffer:
        picture = cv2.imdecode(np.frombuffer(base64.b64decode(line), np.uint8), cv2.IMREAD_COLOR)
        assert picture is not None, "only our own JPEGs are sent"
        print(look(picture, models).model_dump_json(), flush=True)

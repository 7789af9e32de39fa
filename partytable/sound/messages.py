"""What the speaker and its player process say to each other: one JSON array a line, its name first."""

import json
from enum import Enum
from typing import Any

BUILT_IN_VOICE = "built-in"
NO_BLANK = -1


class Cue(Enum):
    TICK = "tick"
    GO = "go"
    TIME_UP = "time_up"
    POINT = "point"
    CALL = "call"
    DRAMA = "drama"
    DIE = "die"
    VICTORY = "victory"


def encoded(*message: object) -> bytes:
    return json.dumps(message).encode() + b"\n"


def decoded(line: bytes) -> list[Any]:
    """Empty for a line that is no message: sound libraries print things too."""
    try:
        message = json.loads(line)
    except ValueError:
        return []
    return message if isinstance(message, list) else []

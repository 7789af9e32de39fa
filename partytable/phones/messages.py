"""What a phone may send, and how much. The routes are private to the app and its page."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from partytable.core.model import Frozen

MAX_MESSAGE_BYTES = 4096  # with its padding
MAX_PHOTO_BYTES = 2 << 20  # the page shrinks a photo to well under that
REQUESTS_A_SECOND = 60  # from one phone, with twice as many in a burst
POLLS_AT_ONCE = 8  # from one phone: one for each tab
WRONG_CODES_AT_ONCE, SECONDS_PER_WRONG_CODE = 5, 3  # from all phones together

Short = Annotated[str, Field(max_length=64)]


class Message(Frozen):
    model_config = ConfigDict(strict=True, extra="forbid")

    token: str  # the phone's public key, which is no secret. The seal vouches for it.


class Join(Message):
    key: Short = Field(default="", repr=False)
    code: Short = Field(default="", repr=False)
    language: Short = ""


class Poll(Message):
    seen: Short = ""  # the version of the pad that the phone has


class Fetch(Message):
    picture: Short  # the id of the one on the phone's pad


class Tap(Message):
    id: Annotated[str, Field(min_length=1, max_length=64)]  # so that a retry counts once
    offer: Short
    text: str = ""


class PhotoTap(Tap):
    """A line of JSON and a picture. By the time that the game has it, `text` is the photo's name."""

    kind: Literal["card", "whole"]


class Rejected(Exception):
    """The page has words for each code."""

    def __init__(self, status: int, code: str) -> None:
        super().__init__(status, code)
        self.status, self.code = status, code


class Allowance:
    """So many at once, and then so many a second."""

    def __init__(self, burst: float, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._left, self._at = burst, 0.0

    def has_room(self, now: float) -> bool:
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._rate), now
        return self._left >= 1

    def spend(self) -> None:
        self._left -= 1

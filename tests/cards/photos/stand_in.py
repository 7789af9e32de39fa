"""A reader with no process, and photos for it."""

from io import BytesIO
from itertools import count

from PIL import Image

from partytable.cards.photos.photo import PhotoRefused
from partytable.cards.photos.sight import Block, Sight
from partytable.cards.photos.taking import take


def block(text, *, is_dark=False, is_sure=True):
    return Block(glyphs=[{sign: 1} for sign in text], is_dark=is_dark, is_whole=is_sure)


class StandInEyes:
    """For `Reader(eyes)`. It sees what `photo_of` was told, and no text in any other photo."""

    def __init__(self):
        self.warm_ups, self.is_installed = 0, True
        self._sights, self._widths = {}, count(40)

    def photo_of(self, text="", *, answers=(), small_print=(), is_sure=True):
        """Gives a JPEG, as a phone would send it."""
        Image.new("RGB", (next(self._widths), 60), "orange").save(file := BytesIO(), "JPEG")
        blocks = [
            block(text, is_sure=is_sure),
            *(block(each, is_dark=True, is_sure=is_sure) for each in answers),
        ]
        self._sights[take(file.getvalue())] = Sight(blocks=blocks, small_print=small_print)
        return file.getvalue()

    def warm_up(self):
        self.warm_ups += 1

    def look(self, photo):
        if not self.is_installed:
            raise PhotoRefused("no_reader")
        return self._sights.get(photo, Sight())

    def close(self):
        pass

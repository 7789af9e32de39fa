"""Makes a phone's photo ready for the TV, and a picture ready for a phone, off the window's thread."""

from collections.abc import Callable
from contextlib import suppress
from io import BytesIO

from PySide6.QtGui import QImage

from partytable.cards.photos.photo import PhotoRefused
from partytable.phones.messages import Rejected
from partytable.play.album import Album


def printing(image: QImage) -> Callable[[], bytes]:
    """Gives the slow part, which makes the JPEG and touches no Qt."""
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    size, pixels = (image.width(), image.height()), bytes(image.constBits())

    def jpeg() -> bytes:
        from PIL import Image

        file = BytesIO()
        Image.frombytes("RGB", size, pixels, "raw", "RGBX").save(file, "JPEG", quality=88, subsampling=0)
        return file.getvalue()

    return jpeg


class AlbumDarkroom:
    def __init__(self, album: Album) -> None:
        self._album = album

    def develop(self, data: bytes, *, is_card: bool) -> tuple[str, bool]:
        from partytable.cards.photos.taking import take

        try:
            photo = take(data, crop=is_card)
        except PhotoRefused as refused:
            raise Rejected(400, refused.code) from None
        is_new = self._album.photo(photo.name) is None
        return self._album.keep(photo), is_new

    def discard(self, name: str) -> None:
        with suppress(OSError):
            self._album.delete(name)

"""Makes a photo that a phone has sent ready for the TV, off the window's thread."""

from contextlib import suppress

from partytable.cards.photos.photo import PhotoRefused
from partytable.phones.messages import Rejected
from partytable.play.album import Album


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

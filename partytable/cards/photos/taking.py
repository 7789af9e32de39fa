"""Turns bytes that anyone may have sent into a photo for the TV. Slow work: not for the window's thread."""

from io import BytesIO

from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin

from partytable.cards.photos.cropping import cropped_to_card
from partytable.cards.photos.photo import (
    LONGEST_SIDE,
    MOST_BYTES,
    MOST_MEGAPIXELS,
    Photo,
    PhotoRefused,
    is_picture,
)

_QUALITY = 85


def take(data: bytes, *, crop: bool = True) -> Photo:
    """Upright, and cropped if it shows one whole card. Raises `PhotoRefused`."""
    if len(data) > MOST_BYTES:
        raise PhotoRefused("too_large")
    if not is_picture(data):
        raise PhotoRefused("no_picture")
    try:
        picture = _decoded(data)
    except PhotoRefused:
        raise
    except Exception as error:  # Pillow raises many kinds for a broken file
        raise PhotoRefused("damaged") from error
    return _encoded(cropped_to_card(picture) if crop else picture)


def turned(photo: Photo, quarters: int) -> Photo:
    """Anticlockwise."""
    return _encoded(_decoded(photo.jpeg).rotate(90 * quarters, expand=True)) if quarters % 4 else photo


def _decoded(data: bytes) -> Image.Image:
    # `Image.open` would apply its own limit on pixels first, with a warning.
    kind = PngImagePlugin.PngImageFile if data.startswith(b"\x89") else JpegImagePlugin.JpegImageFile
    picture: Image.Image = kind(BytesIO(data))
    if picture.width * picture.height > MOST_MEGAPIXELS * 1_000_000:
        raise PhotoRefused("too_many_pixels")
    if picture.mode == "I;16":  # which `convert` would clip to white
        picture = picture.point(lambda value: value / 256).convert("L")
    elif picture.mode in ("1", "P"):  # which would be shrunk without smoothing
        picture = picture.convert("RGBA")
    picture = ImageOps.exif_transpose(_shrunk(picture))
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return picture.convert("RGB")


def _shrunk(picture: Image.Image) -> Image.Image:
    """Pillow's `thumbnail` may round a narrow side to nothing."""
    scale = min(1, LONGEST_SIDE / max(picture.size))
    width, height = (max(1, round(side * scale)) for side in picture.size)
    picture.draft(None, (width, height))  # a JPEG is then decoded small
    return picture.resize((width, height), Image.Resampling.BILINEAR, reducing_gap=1)


def _encoded(picture: Image.Image) -> Photo:
    picture.info.clear()  # Pillow would carry a comment over.
    file = BytesIO()
    picture.save(file, "JPEG", quality=_QUALITY)
    return Photo(file.getvalue())

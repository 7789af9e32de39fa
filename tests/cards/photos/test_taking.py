import struct
import zlib
from io import BytesIO
from random import Random

import numpy as np
import pytest
from PIL import Image

from benchmarks.card_photos import FRAME, Print, photographed
from partytable.assets import RESOURCES
from partytable.cards.photos.photo import MOST_BYTES, PhotoRefused
from partytable.cards.photos.store import PhotoStore
from partytable.cards.photos.taking import take
from partytable.store.backup import back_up
from partytable.store.matches import MatchStore
from partytable.store.restore import Restore
from partytable.store.saver import Saver

CARD = Print("Årets julegave fra chefen var _.", RESOURCES / "fonts" / "Inter-SemiBold.otf")


def saved(picture, kind="JPEG", **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def opened(photo):
    return Image.open(BytesIO(photo.jpeg))


def noise(kind):
    return saved(Image.effect_noise((300, 200), 60), kind)


def claiming(width, height):
    png = noise("PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


REFUSED = {
    "empty": (b"", "no_picture"),
    "text": (b"A _.", "no_picture"),
    "gif": (noise("GIF"), "no_picture"),
    "huge": (noise("JPEG") + bytes(MOST_BYTES), "too_large"),
    "bomb": (claiming(60_000, 60_000), "too_many_pixels"),
    "just past": (claiming(8_001, 8_000), "too_many_pixels"),
    "cut jpeg": (noise("JPEG")[:-2000], "damaged"),
    "cut png": (noise("PNG")[:-2000], "damaged"),
    "only a start": (b"\xff\xd8\xff", "damaged"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_is_no_whole_picture_within_the_limits_is_refused(name):
    with pytest.raises(PhotoRefused) as refusal:
        take(REFUSED[name][0])
    assert refusal.value.code == REFUSED[name][1]


def test_a_photo_comes_upright_and_smaller_and_tells_nothing_of_where_it_was_taken():
    picture, exif = Image.new("RGB", (4000, 2000), "white"), Image.Exif()
    picture.paste("black", (0, 0, 2000, 2000))
    exif[0x0112], exif[0x010E] = 6, "secret"
    photo = take(
        saved(picture, exif=exif, comment="secret", xmp=b"secret", icc_profile=b"secret") + b"secret"
    )
    assert b"secret" not in photo.jpeg
    assert [marker for marker, _ in opened(photo).applist] == ["APP0"]
    assert opened(photo).size == (800, 1600)
    assert opened(photo).getpixel((700, 100)) == (0, 0, 0)


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "grey"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", 255),
        ("I;16", 128 * 256, "PNG", 128),
        ("1", 1, "PNG", 255),
        ("CMYK", (0, 0, 0, 255), "JPEG", 0),
    ],
)
def test_any_kind_of_colour_looks_as_it_did(mode, colour, kind, grey):
    assert opened(take(saved(Image.new(mode, (9, 9), colour), kind))).getpixel((4, 4)) == (grey,) * 3


@pytest.mark.parametrize("size", [(1, 1), (5000, 1), (1, 5000)])
def test_a_picture_of_any_shape_is_taken(size):
    assert max(opened(take(saved(Image.new("RGB", size)))).size) <= 1600


def test_one_card_is_cropped_to_and_set_straight():
    data = photographed([CARD], Random(3))
    cropped = opened(take(data))
    red, _, blue = np.asarray(cropped).astype(int).T
    assert cropped.width / cropped.height == pytest.approx(630 / 880, abs=0.06)
    assert 0.8 < (red - blue > 100).mean() < 0.99
    assert opened(take(data, crop=False)).size == FRAME


def test_two_cards_are_both_kept():
    answer = Print("En lunken rødkål.", CARD.font, is_black=True)
    assert opened(take(photographed([CARD, answer], Random(3), tilt=3))).size == FRAME


def test_a_photo_is_saved_backed_up_restored_and_deleted_for_good(tmp_path):
    home, other, photo = tmp_path / "home", tmp_path / "other", take(noise("PNG"))
    name = PhotoStore(home).save(photo)
    back_up(home, tmp_path / "backup.zip")
    for _ in range(2):
        Restore(other, MatchStore(other, {}, Saver())).unpack(tmp_path / "backup.zip")
    assert PhotoStore(other).load(name) == photo
    for _ in range(2):
        PhotoStore(other).delete(name)
    assert PhotoStore(other).load(name) is None
    assert not [path for path in other.rglob("*") if path.is_file()]


def test_a_damaged_photo_counts_as_missing_and_a_name_leads_to_no_other_file(tmp_path):
    store, photo = PhotoStore(tmp_path), take(noise("PNG"))
    (tmp_path / "photos" / store.save(photo)).write_bytes(photo.jpeg[:100])
    assert store.load(photo.name) is None
    (quotes := tmp_path / "quotes.json").write_text("{}")
    store.delete("../quotes.json")
    assert store.load("../quotes.json") is None
    assert quotes.exists()

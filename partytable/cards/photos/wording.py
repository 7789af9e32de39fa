"""What went wrong with a photo, in the user's language."""

from partytable.cards.photos.photo import MOST_MEGABYTES, MOST_MEGAPIXELS, Code, PhotoRefused
from partytable.i18n import translate


def photo_trouble(error: PhotoRefused) -> str:
    texts: dict[Code, str] = {
        "no_picture": translate("Photos", "This is not a JPEG or PNG picture."),
        "too_large": translate("Photos", "The photo is too large: the limit is {size} MB."),
        "too_many_pixels": translate("Photos", "The photo is too large: the limit is {pixels} megapixels."),
        "damaged": translate("Photos", "The photo is damaged or cut short."),
        "no_text": translate("Photos", "No card's text was found in the photo."),
        "no_reader": translate("Photos", "This computer cannot read text in photos. Type the card instead."),
        "not_read": translate("Photos", "The photo could not be read. Try again."),
    }
    return texts[error.code].format(size=MOST_MEGABYTES, pixels=MOST_MEGAPIXELS)


def unsure_text(card: str) -> str:
    return translate("Photos", "Unsure: check “{text}”.").format(text=card)

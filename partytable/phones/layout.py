"""How a phone lays out what it is asked: large buttons, a row of small ones, and the sheets behind them."""

from collections.abc import Iterator
from typing import Literal

from partytable.i18n import translate
from partytable.play.ask import Ask
from partytable.play.offers import CHOICES_IN_VIEW, Offer
from partytable.wording.keys import split_key

Place = Literal["lead", "choice", "bar", "toolbar", "hidden", "seen"]
LIT = ("main", "confirm")
_PICKS = ("seat", "option")
_WAYS_BACK = ("undo", "back")


def placed(ask: Ask) -> Iterator[tuple[Offer, Place]]:
    """What is lit is large, unless there is something to pick. Only an option is shown while it is off,
    and what confirms a filling. A lit camera is always large, and leads the seats.
    """
    always = ("option", "confirm") if ask.filling else ("option",)
    offers = [one for one in ask.offers if one.enabled or one.role in always]
    has_picks = any(one.role in _PICKS and one.label for one in offers)
    has_seats = any(one.role == "seat" for one in offers)
    menu, small = split_key(ask.menu)[1] or translate("Pad", "More"), set[object]()
    for offer in sorted(
        offers, key=lambda one: (one.role == "minor", one.role in _WAYS_BACK, one.role not in LIT)
    ):
        if offer.role in ("seen", "tab"):
            yield offer, "seen" if offer.role == "seen" else "toolbar"
        elif offer.role == "silent" or not offer.label:
            yield offer, "hidden"
        elif offer.role in LIT and offer.field and offer.field.photo:
            yield offer, "lead" if has_seats else "choice"
        elif offer.role in _PICKS or (offer.role in LIT and not has_picks):
            yield offer, "choice"
        elif offer.role in _WAYS_BACK:
            yield offer, "bar"
        else:
            is_minor = offer.role in ("minor", "help", "redo")
            if not is_minor and len(small) < CHOICES_IN_VIEW:
                small.add(offer.group or offer.label)
            is_in_view = (offer.group or offer.label) in small and not is_minor
            yield offer if is_in_view else offer.but(group=offer.group or menu), "bar"

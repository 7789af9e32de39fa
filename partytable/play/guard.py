"""Habit does no harm: a second press in the same place does not land on what has just taken that place."""

import math

from partytable.play.offers import Offer

GUARD_SECONDS = 1.5  # resources/page/guard.js holds a phone to the same
SAME_SPOT = 40  # pixels
QUICK_ROLES = ("undo", "redo", "previous", "next", "up", "down", "hold")

Place = str | tuple[float, float]  # a key, or where a click fell


def is_quick(offer: Offer) -> bool:
    return offer.is_quick or offer.role in QUICK_ROLES


class Guard:
    """One for the whole laptop, since a press may bring another screen."""

    def __init__(self) -> None:
        self._latest: tuple[Place, Offer, float] | None = None

    def lets_through(self, place: Place, offer: Offer, now: float) -> bool:
        if self._latest and self._is_a_slip(place, offer, now, *self._latest):
            return False
        self._latest = place, offer, now
        return True

    def forget(self) -> None:
        """Something else has been done in between."""
        self._latest = None

    @staticmethod
    def _is_a_slip(
        place: Place, offer: Offer, now: float, before: Place, earlier: Offer, then: float
    ) -> bool:
        if isinstance(place, str) or isinstance(before, str):
            is_there = place == before
        else:
            is_there = math.dist(place, before) < SAME_SPOT
        goes_on = offer.role in QUICK_ROLES or offer.question == earlier.question
        return (
            is_there
            and now - then < GUARD_SECONDS
            and not (is_quick(offer) and is_quick(earlier) and goes_on)
        )

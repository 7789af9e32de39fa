"""A person's colour and emblem."""

from collections.abc import Collection
from typing import NamedTuple

COLOURS = range(1, 11)  # their shades are in `scene/colours.py`
EMBLEMS = ("fox", "fish", "heart", "leaf", "moon", "sun", "flame", "anchor", "rocket", "cat", "note", "bolt")


class Look(NamedTuple):
    colour: int
    emblem: str


def usual_look(number: int) -> Look:
    """For a seat that has chosen none. The Secret Guest's is nobody else's."""
    return Look(number, EMBLEMS[number - 1]) if number else Look(0, "ghost")


def free_look(wanted: Look | None, number: int, taken: Collection[Look]) -> Look:
    """The colour and the emblem each give way on their own, to someone who has them already."""
    wishes = [*filter(None, [wanted]), usual_look(number), *map(usual_look, COLOURS)]
    colours = [wish.colour for wish in wishes if wish.colour in COLOURS]
    emblems = [*(wish.emblem for wish in wishes if wish.emblem in EMBLEMS), *EMBLEMS]
    return Look(
        next((one for one in colours if all(one != look.colour for look in taken)), colours[0]),
        next((one for one in emblems if all(one != look.emblem for look in taken)), emblems[0]),
    )

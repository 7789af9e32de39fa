"""What the reader's process saw in a photo, before any word list has had its say."""

from collections.abc import Iterable

from partytable.core.model import Frozen
from partytable.core.quotes import WHOLE, Frame

Glyph = dict[str, float]  # what one sign may be, with its probability; "" is nothing at all


class Block(Frozen):
    """The large print of one card."""

    glyphs: tuple[Glyph, ...]
    is_dark: bool  # the card, that is
    is_whole: bool  # no print runs off the photo, and none was passed over


class Sight(Frozen):
    blocks: tuple[Block, ...] = ()  # from the left
    small_print: tuple[str, ...] = ()
    quarters: int = 0  # anticlockwise turns that bring the print upright
    frame: Frame = WHOLE  # around the large print


def likeliest(glyphs: Iterable[Glyph]) -> str:
    return "".join(max(glyph, key=glyph.__getitem__) for glyph in glyphs)

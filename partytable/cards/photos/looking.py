"""From a photo to its signs and blanks: level it, sort the print into cards and rows, and read each row."""

from collections.abc import Mapping, Sequence
from statistics import median

import cv2
import numpy as np

from partytable.cards.card import BLANK
from partytable.cards.photos.ink import INKED, Box, around, blanks_in, ink_of, is_light_print
from partytable.cards.photos.models import Models, Picture
from partytable.cards.photos.sight import Block, Glyph, Sight, likeliest
from partytable.core.quotes import WHOLE, Frame

_MOST_LINES = 30  # a page of a book is no card, and would take long
_MOST_SMALL_LINES = 4
_SMALL = 0.66  # of the large print's height
_LEGIBLE = 0.9
_FEW_LETTERS = 15
_MARGIN = 3  # rows


def look(picture: Picture, models: Models) -> Sight:
    """Even a few words of a blurred card may be enough to know it again."""
    sight = _look(picture, models)
    clear, unclear = _letters(sight)
    if clear > 5 * unclear + _FEW_LETTERS:
        return sight
    return max(sight, _look(_sharpened(picture), models), key=lambda each: _letters(each)[0])


def _letters(sight: Sight) -> tuple[int, int]:
    """How many are clear, and how many not."""
    letters = [glyph for block in sight.blocks for glyph in block.glyphs if likeliest([glyph]).isalpha()]
    clear = sum(max(glyph.values()) > _LEGIBLE for glyph in letters)
    return clear, len(letters) - clear


def _look(picture: Picture, models: Models) -> Sight:
    corners = models.boxes(picture)
    if not corners or len(corners) > _MOST_LINES:
        return Sight()
    slope = _slope(corners)
    level, boxes = _turned(picture, corners, slope)
    longest = _grey(max(boxes, key=lambda box: box.width * box.height).of(level))
    upright = _legibility(models, longest)
    if upright < _LEGIBLE and _legibility(models, longest[::-1, ::-1]) > upright + 0.1:
        slope += 180
        level, boxes = _turned(picture, corners, slope)
    cards, rest = _cards(_grey(level), boxes)
    small_print = (likeliest(glyph for _, glyph in models.glyphs(_grey(box.of(level)))) for box in rest)
    return Sight(
        blocks=tuple(_block(level, lines, models) for lines in cards),
        small_print=tuple(small_print),
        quarters=round(slope / 90) % 4,
        frame=_frame(picture, {line: corners[boxes.index(line)] for lines in cards for line in lines}),
    )


def _frame(picture: Picture, lines: Mapping[Box, Picture]) -> Frame:
    """With room for a blank beside them, or on a row of its own."""
    if not lines:
        return WHOLE
    points, margin = np.vstack(list(lines.values())), _MARGIN * median(line.height for line in lines)
    edges = np.array((points.min(axis=0) - margin, points.max(axis=0) + margin)) / picture.shape[1::-1]
    left, top, right, bottom = edges.clip(0, 1).flatten().tolist()
    return left, top, right, bottom


def _sharpened(picture: Picture) -> Picture:
    """And brightened, or the finder takes the dim lines for one."""
    fine, coarse = (cv2.GaussianBlur(picture.astype(np.float32), (0, 0), width) for width in (2.5, 5))
    sharp = 6 * fine - 5 * coarse
    darkest, lightest = np.percentile(sharp[::4, ::4], (0.2, 99.8))
    bright: Picture = np.clip((sharp - darkest) * 255 / max(lightest - darkest, 1), 0, 255)
    return bright.astype(np.uint8)


def _grey(picture: Picture) -> Picture:
    return cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)


def _slope(corners: Sequence[Picture]) -> float:
    """In degrees. Long lines count most, and a line has the same slope from either end."""
    sides = [max(complex(*(box[1] - box[0])), complex(*(box[2] - box[1])), key=abs) for box in corners]
    return float(np.angle(sum(side**2 for side in sides), deg=True)) / 2


def _turned(picture: Picture, corners: Sequence[Picture], degrees: float) -> tuple[Picture, list[Box]]:
    height, width = picture.shape[:2]
    turning = cv2.getRotationMatrix2D((0, 0), degrees, 1)
    frame = np.array([(0, 0), (width, 0), (0, height), (width, height)]) @ turning[:, :2].T
    turning[:, 2] = -frame.min(axis=0)
    size = np.ptp(frame, axis=0).astype(int).tolist()
    boxes = []
    for box in corners:
        moved = box @ turning[:, :2].T + turning[:, 2]
        across, down = np.sort(moved[:, 0]), np.sort(moved[:, 1])
        boxes.append(Box(int(across[0]), int(down[:2].mean()), int(across[3]) + 1, int(down[2:].mean()) + 1))
    return cv2.warpAffine(picture, turning, size, borderMode=cv2.BORDER_REPLICATE), boxes


def _legibility(models: Models, line: Picture) -> float:
    sure = [max(glyph.values()) for _, glyph in models.glyphs(line) if likeliest([glyph])]
    return sum(sure) / len(sure) if sure else 0


def _cards(grey: Picture, boxes: Sequence[Box]) -> tuple[list[list[Box]], list[Box]]:
    """Each card's lines of large print, and the other print."""
    largest = max(boxes, key=lambda box: min(box.height, box.width / 2) ** 3 * box.width)
    size = median(box.height for box in boxes if 0.75 < box.height / largest.height < 1.33)
    groups: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.top):
        # A short word may well be low, but a long line has tall letters.
        is_large = (_SMALL if box.width < 4 * size else 0.78) * size < box.height < 1.8 * size
        # There may be a blank beside it, or a row of blanks above it.
        reach = box.grown(0, 2.6 * size) if is_large else box.grown(0, 0.5 * size)
        is_light = is_light_print(grey, box)
        near = [
            group
            for group in groups
            if is_light_print(grey, group[0]) == is_light and reach.meets(around(group))
        ]
        if is_large or (near and size / 2 < box.height < size):
            groups = [group for group in groups if group not in near]
            groups.append([*(line for group in near for line in group), box])
    # What lies far below a card's text is its name or its bonus.
    spans = [around(group) for group in groups]
    cards = [
        group
        for group, span in zip(groups, spans, strict=True)
        if not any(other.bottom < span.top and other.grown(size, len(grey)).meets(span) for other in spans)
    ]
    rest = [box for box in boxes if box.width > box.height and not any(box in card for card in cards)]
    return sorted(cards, key=around), sorted(rest, key=lambda box: -box.height)[:_MOST_SMALL_LINES]


def _block(picture: Picture, lines: list[Box], models: Models) -> Block:
    size = median(line.height for line in lines)
    grey, ink = _grey(picture), ink_of(picture, lines, size)
    span, blanks = around(lines), []
    for blank in sorted(blanks_in(ink, size), key=lambda blank: abs(blank.middle - span.middle)):
        if blank.meets(span.grown(size / 2, 1.7 * size)) and _is_in_place(blank, around(lines), size):
            blanks.append(blank)
            span = around([span, blank])
    glyphs: list[Glyph] = []
    unread = ink > INKED
    for row, its_blanks in _rows(lines, blanks, ink, size):
        strip = Box(max(span.left - int(size / 2), 0), row.top, span.right + int(size), row.bottom)
        glyphs += [*_row(ink, strip, its_blanks, models), {" ": 1.0}]
        strip.grown(0, size / 8).of(unread)[:] = False
    is_inside = span.left > 0 and span.top > size / 8 and span.right < grey.shape[1]
    is_whole = is_inside and span.grown(0, size).of(unread).sum() < size**2 / 12
    # In its brightest colour, even an orange card with white print is as light as that print.
    paper, lightest = np.percentile(span.of(picture).max(axis=2), (20, 98))
    is_dark = is_light_print(grey, lines[0]) and paper < 0.75 * lightest
    return Block(glyphs=tuple(glyphs), is_dark=bool(is_dark), is_whole=bool(is_whole))


def _is_in_place(blank: Box, text: Box, size: float) -> bool:
    """Above the first line lies the card's edge too, and then the table."""
    if blank.middle > text.top + size / 4:
        return True
    offsets = blank.left - text.left, (blank.left + blank.right - text.left - text.right) / 2
    return blank.middle > text.top - size * 0.7 and min(map(abs, offsets)) < size * 0.6


def _rows(lines: list[Box], blanks: list[Box], ink: Picture, size: float) -> list[tuple[Box, list[Box]]]:
    """From the top, each with its blanks."""
    # A blank lies on the foot of its row, whose middle is a third of a row higher.
    middles = [(line.middle, line) for line in lines] + [(each.middle - size / 3, each) for each in blanks]
    rows: list[list[tuple[float, Box]]] = []
    for middle, box in sorted(middles):
        if not rows or middle - rows[-1][0][0] > size / 2:
            rows.append([])
        rows[-1].append((middle, box))
    found = []
    for row in rows:
        middle = median([middle for middle, box in row if box in lines] or [row[0][0]])
        band = Box(0, round(middle - size * 0.55), ink.shape[1], round(middle + size * 0.55))
        found.append((band, sorted(box for _, box in row if box in blanks)))
    return found


def _row(ink: Picture, strip: Box, blanks: list[Box], models: Models) -> list[Glyph]:
    """The model reads no blank, and misreads a lone full stop. So a word stands in for each blank."""
    size = strip.height
    rest = ink.copy()
    for blank in blanks:
        blank.grown(0, size / 20).of(rest)[:] = 0
    line = strip.of(rest)
    core: Picture = np.asarray((line[size // 4 : size * 4 // 5] > INKED).any(axis=0))
    for blank in blanks:
        core[max(blank.left - strip.left, 0) : blank.right - strip.left] = True
    if not core.any():
        return []
    first, last = np.flatnonzero(core)[[0, -1]].tolist()
    margin = np.zeros((len(line), size // 4), np.float32)
    parts, places, start = [margin], [], max(first - size // 10, 0)
    for blank in blanks:
        parts.append(line[:, start : max(blank.left - strip.left, 0)])
        left = sum(part.shape[1] for part in parts)
        parts.append(_stand_in(len(line)))
        places.append((left, left + parts[-1].shape[1]))
        start = blank.right - strip.left
    parts += [line[:, start : last + size // 8], margin]
    line = np.hstack(parts)
    seen = models.glyphs((255 - 255 * line).astype(np.uint8))
    for left, right in places:
        seen = [(x, glyph) for x, glyph in seen if not left <= x <= right or likeliest([glyph]) in " .,:?!-"]
        seen = [(x, glyph) for x, glyph in seen if not (left <= x <= right and not likeliest([glyph]))]
        seen.append(((left + right) / 2, {BLANK: 1.0}))
    spaces = [x for x, glyph in seen if likeliest([glyph]) == " "]
    seen += [(x, gap) for x, gap in _gaps(line) if all(abs(x - space) > size / 3 for space in spaces)]
    return [glyph for _, glyph in sorted(seen, key=lambda each: each[0])]


def _gaps(line: Picture) -> list[tuple[float, Glyph]]:
    """Those that may be spaces, which the model often loses. The word lists decide."""
    size = len(line)
    inked = np.flatnonzero((line[size // 4 : size * 3 // 4] > INKED).any(axis=0))
    gaps = [(x + width / 2, width / size) for x, width in zip(inked, np.diff(inked), strict=False)]
    chances = ((x, float(np.interp(width, (0.12, 0.24), (0.02, 0.7)))) for x, width in gaps if width > 0.12)
    return [(float(x), {"": 1 - chance, " ": chance}) for x, chance in chances]


def _stand_in(height: int) -> Picture:
    word = np.zeros((48, 120), np.uint8)
    cv2.putText(word, "man", (2, 35), cv2.FONT_HERSHEY_SIMPLEX, 1.2, (255,), 2, cv2.LINE_AA)
    word = word[:, : np.flatnonzero(word.any(axis=0))[-1] + 2]
    return cv2.resize(word, (word.shape[1] * height // 48 + 1, height)).astype(np.float32) / 255

"""Draws printed cards on a table, as a phone would photograph them in a living room."""

import re
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

CARD = (630, 880)
FRAME = (1200, 1600)
MARGIN = 60
ORANGE, BLACK = ((240, 125, 30), (25, 18, 15)), ((22, 22, 24), (240, 240, 235))
TABLES = ((125, 85, 50), (190, 160, 115), (225, 222, 215), (70, 48, 35), (60, 80, 110))


@dataclass(frozen=True)
class Print:
    text: str
    font: Path
    is_black: bool = False
    size: int = 50
    blank: int = 220  # its length
    lone_blanks: bool = False  # each on a line of its own
    is_centred: bool = False
    bonus: str = ""


def _rows(card: Print, font: ImageFont.FreeTypeFont) -> list[tuple[str, float]]:
    def width(row: str) -> float:
        return font.getlength(row.replace("_", "")) + card.blank * row.count("_")

    rows = [""]
    for word in card.text.split():
        is_apart = card.lone_blanks and "_" in word + rows[-1]
        if rows[-1] and (is_apart or width(f"{rows[-1]} {word}") > CARD[0] - 2 * MARGIN):
            rows.append("")
        rows[-1] = f"{rows[-1]} {word}".strip()
    return [(row, width(row)) for row in rows]


def printed(card: Print) -> Image.Image:
    paper, ink = BLACK if card.is_black else ORANGE
    face = Image.new("RGBA", CARD)
    pen = ImageDraw.Draw(face)
    pen.rounded_rectangle((0, 0, *CARD), 36, paper)
    for size in range(card.size, 10, -2):
        font = ImageFont.truetype(card.font, size)
        rows = _rows(card, font)
        if len(rows) * size * 1.25 < 560 and max(width for _, width in rows) <= CARD[0] - 2 * MARGIN:
            break
    for number, (row, width) in enumerate(rows):
        x, y = (CARD[0] - width) / 2 if card.is_centred else MARGIN, MARGIN + size * (1 + 1.25 * number)
        for part in re.split("(_)", row):
            if part == "_":
                pen.rectangle((x + 2, y + 1, x + card.blank - 2, y + size // 14), ink)
            else:
                pen.text((x, y), part, ink, font, "ls")
            x += card.blank if part == "_" else font.getlength(part)
    pen.text((MARGIN, 830), "Partytable · det store selskabsspil", ink, font.font_variant(size=19), "ls")
    if card.bonus:
        pen.ellipse((MARGIN, 735, MARGIN + 44, 779), outline=ink, width=5)
        pen.text((MARGIN + 64, 768), card.bonus, ink, font.font_variant(size=26), "ls")
    return face


def _placed(face: Image.Image, rng: Random, tilt: float, middle: tuple[float, float], scale: float):
    turn = np.radians(rng.uniform(-tilt, tilt))
    turning = np.array([(np.cos(turn), np.sin(turn)), (-np.sin(turn), np.cos(turn))])
    corners = np.array([(0, 0), (CARD[0], 0), CARD, (0, CARD[1])], float)
    lean = np.array([rng.uniform(-tilt, tilt) / 70_000 for _ in "xy"])
    centred = corners - corners.mean(axis=0)
    seen = centred / (1 + centred @ lean)[:, None] @ turning * scale + middle
    rows = []
    for (x, y), (u, v) in zip(seen, corners, strict=True):
        rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    mapping = np.linalg.solve(rows, corners.ravel()).tolist()
    return face.transform(FRAME, Image.Transform.PERSPECTIVE, mapping, Image.Resampling.BILINEAR)


def photographed(
    cards: list[Print], rng: Random, *, tilt: float = 15, light: float = 1, glare: float = 0, blur: float = 1
) -> bytes:
    """The cards lie side by side."""
    noise = np.random.default_rng(rng.getrandbits(32))
    grain = Image.fromarray(noise.uniform(0.85, 1.1, (160, 6)).astype(np.float32)).resize(FRAME)
    table = Image.fromarray((np.asarray(grain)[..., None] * rng.choice(TABLES)).clip(0, 255).astype(np.uint8))
    for place, card in enumerate(cards):
        middle = (FRAME[0] * (place + 0.5) / len(cards), FRAME[1] / 2 + rng.uniform(-70, 70))
        face = _placed(printed(card), rng, tilt, middle, rng.uniform(0.95, 1.4) / len(cards) ** 0.8)
        table.paste(face, mask=face)
    y, x = np.ogrid[-1 : 1 : FRAME[1] * 1j, -1 : 1 : FRAME[0] * 1j]
    lamp = light * (1 + rng.uniform(-0.25, 0.25) * x + rng.uniform(-0.25, 0.25) * y)
    spot = np.exp(-((x - rng.uniform(-0.4, 0.4)) ** 2 + (y - rng.uniform(-0.5, 0)) ** 2) / 0.07)
    warmth = np.array((1, rng.uniform(0.85, 1), rng.uniform(0.65, 1)), np.float32)
    pixels = np.asarray(table.filter(ImageFilter.GaussianBlur(blur)), np.float32) * warmth
    pixels *= lamp[..., None].astype(np.float32)
    pixels += (255 - pixels) * (glare * spot)[..., None].astype(np.float32)
    pixels += noise.standard_normal(pixels.shape, np.float32) * (3 + 6 * (1 - light))
    file = BytesIO()
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(file, "JPEG", quality=80)
    return file.getvalue()

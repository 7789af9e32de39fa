"""Telling point cards from answer cards. The cells decide, and a name is only a hint."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import compress, count

from partytable.cards.bonuses import bonus_named
from partytable.cards.card import ANSWER, POINT
from partytable.cards.importing.blanks import as_seen, has_blank, is_prompt
from partytable.cards.importing.headers import heading_words
from partytable.cards.importing.scheme import Judged
from partytable.cards.importing.table import Table, sample
from partytable.cards.lines import stated_answers

_NAMES = {
    POINT: "black|prompt|question|call|svarta?|sorte?|fråg(?:a|or)|spørgsmål|orange|poäng|point",
    ANSWER: "white|response|answer|vit[ta]?|hvid[te]?|svar",
}
_WORDS = {kind: re.compile(f"(?:{names})s?(?:cards?|kort)?") for kind, names in _NAMES.items()}
_LETTERS = {"b": POINT, "q": POINT, "w": ANSWER, "a": ANSWER}
FEW = 3  # cells, which say less than their name does
RARE = 0.1  # At most this share of answer cards look like point cards.
_NEAR = 3  # rows


@lru_cache(maxsize=1024)
def hinted(name: str) -> str:
    """The kind that a heading, a sheet's or a file's name or a field's value speaks of, if just one."""
    words = heading_words(name)
    kinds = {kind for kind, pattern in _WORDS.items() if any(map(pattern.fullmatch, words))}
    return kinds.pop() if len(kinds) == 1 else ""


def kind_of(cell: str) -> str:
    """The kind that a cell is just the name of."""
    words = [word for word in heading_words(cell) if word not in ("card", "cards", "kort")]
    return _LETTERS.get(words[0], hinted(cell)) if len(words) == 1 and cell[-1] not in ".?!_" else ""


def share(cells: Sequence[str], fits: Callable[[str], object]) -> float:
    return sum(bool(fits(cell)) for cell in cells) / max(len(cells), 1)


def judge(table: Table, column: int, texts: Sequence[int]) -> Judged:
    """Rows that the file keeps together, by a section, a list or a field, are judged together."""
    cells = table.columns[column]
    counts, bonuses = (table.detail(column, role, texts) for role in ("answers", "bonus"))
    # A 1 says little where every card has a number.
    least = 1 if "" in counts or table.height <= FEW * 3 else 2
    is_stated = cache(
        lambda number, bonus: (stated_answers(number) or 0) >= least or bonus_named(bonus or number)
    )

    def looks(row: int) -> bool:
        return bool(
            is_prompt(cells[row]) or is_stated(counts[row], bonuses[row]) or as_seen(cells[row], "")[1]
        )

    groups = _groups(table, column, texts)
    names = table.headings[column], table.sheet.name, table.file_name if len(texts) == 1 else ""
    usual = next(filter(None, map(hinted, names)), "") if len(groups) == 1 else ""
    kinds: list[str] = [POINT] * table.height
    unsure = []
    for (named, *_), rows in groups.items():
        hint = named or usual
        prompts = sum(map(looks, tried := sample(rows))) / len(tried)
        is_few = len(rows) < FEW and not any(has_blank(cells[row]) for row in rows)
        if hint and (is_few or (prompts > 2 / 3 if hint == POINT else prompts < 1 / 2)):
            if len(groups) == 1:
                return Judged([hint] * table.height)
            found = [hint] * len(rows)
        else:
            flags = list(map(looks, rows))
            found = _one_by_one([cells[row] for row in rows], flags, hint)
            is_set_apart = len(groups) > 1 and POINT not in found and len(rows) >= FEW
            if hint and hint not in found:
                unsure += rows
            elif not is_set_apart:
                unsure += compress(
                    rows, (kind == ANSWER or not flag for kind, flag in zip(found, flags, strict=True))
                )
        for row, kind in zip(rows, found, strict=True):
            kinds[row] = kind
    return Judged(kinds, unsure)


def _groups(table: Table, column: int, texts: Sequence[int]) -> dict[tuple[str, int, str], list[int]]:
    """The rows by their hint, their section and their value in a field for the kind."""
    heading = next((table.headings[at] for at, role in table.roles.items() if role == "kind"), "")
    values, counts = (table.detail(column, role, texts) for role in ("kind", "answers"))
    cells, passed, sections, holders = table.columns[column], table.passed, table.sections, table.groups

    @cache
    def key(section: int, holder: str, value: str, stated: str) -> tuple[str, int, str]:
        hint = kind_of(value) or hinted(value)
        if value.lower() in ("true", "false") and (meant := hinted(heading)):
            hint = meant if value.lower() == "true" else ({POINT, ANSWER} - {meant}).pop()
        name = sections.get(section, holder)
        hint = hint or (kind_of(name) if len(name) > 1 else "") or (ANSWER if stated == "0" else "")
        return hint, section, value

    # Most columns are one group, which is far quicker to see than to find row by row.
    if (
        not sections
        and len(alike := {key(-1, *each) for each in set(zip(holders, values, counts, strict=True))}) == 1
    ):
        rows = [row for row in compress(count(), cells) if row not in passed]
        return {alike.pop(): rows} if rows else {}
    groups, section = defaultdict(list), -1
    for row, cell in enumerate(cells):
        if row in sections:
            section = row
        elif cell and row not in passed:
            groups[key(section, holders[row], values[row], counts[row])].append(row)
    return groups


def _one_by_one(cells: Sequence[str], flags: Sequence[bool], hint: str) -> list[str]:
    """`flags` tells which look like point cards. The odd ones out go with their neighbours."""
    prompts, plain = sum(flags), flags.count(False)
    has_run = bytes(4 * _NEAR) in bytes(flags)
    if not has_run and (
        plain <= 0.3 * len(flags) or plain <= min(FEW, prompts) or (hint == POINT and prompts)
    ):
        return [POINT] * len(flags)

    def is_point(at: int) -> bool:
        near = sum(flags[max(0, at - _NEAR) : at + _NEAR + 1])
        if flags[at]:
            return prompts > RARE * len(flags) or near >= _NEAR or has_blank(cells[at])
        return near > _NEAR and has_run

    return [POINT if is_point(at) else ANSWER for at in range(len(flags))]

"""The one chooser: what each column of a sheet holds, by its heading and by most of its cells."""

from collections.abc import Callable, Sequence

from partytable.cards.bonuses import bonus_named
from partytable.cards.card import BLANK, card_text
from partytable.cards.export import EXPORT_HEADINGS
from partytable.cards.files.headers import HEAD, find_header
from partytable.cards.files.table import MOST_TITLES, UNUSED, Table
from partytable.cards.files.text import is_stamp, keyword, whole_number
from partytable.cards.formats.columns import LAYOUT, has_blank, is_content, is_count, is_kind, is_prompt

_OUR_FIELDS = ("text", "answers", "bonus")
_FORM_LABELS = frozenset({"name", "namn", "navn", "yourname", "dittnamn", "ditnavn", "email", "epost"})
_LONGEST_LABEL = 30
_SAMPLE = 200


def named(heading: str) -> str | None:
    found = LAYOUT.column_of(heading)
    return found[0] if found else None


def names_answer_cards(name: str) -> bool:
    """Of a sheet, a JSON key or a line in a list."""
    is_plain = LAYOUT.is_heading(name) and keyword(name) in ("answers", "answer", "svar")
    return is_plain or (named(name) == "white" and LAYOUT.is_heading(name))


def is_ours(table: Table) -> bool:
    """Whether Partytable wrote it. Then its cards are as they were stored, and are not cleaned again."""
    if table.sheet.fields:
        return table.sheet.fields == _OUR_FIELDS
    return any(row.cells in EXPORT_HEADINGS.values() for row in table.sheet.rows[:1])


def find_headings(table: Table) -> None:
    if table.sheet.fields or not table.rows:
        return
    header = find_header(table.rows, LAYOUT)
    if table.starts_with_labels(LAYOUT) or (not header and (_is_form(table) or _starts_with_names(table))):
        table.take_header(0)
    elif header and (header.at <= MOST_TITLES or sum(map(bool, table.rows[header.at].cells)) > 1):
        table.take_header(header.at)
        # One word alone may as well be a title, and says nothing of the other columns.
        if sum(map(bool, table.headings)) == 1:
            table.headings = ()
    else:
        table.pass_over_titles(LAYOUT)
        if _starts_with_names(table):
            table.take_header(0)


def _is_form(table: Table) -> bool:
    """A form asks who is writing, and its other headings may be questions that look like cards."""
    return any(keyword(cell) in _FORM_LABELS for cell in table.rows[0].cells[:HEAD])


def _starts_with_names(table: Table) -> bool:
    """Short words side by side, above cards: headings that we do not know."""
    labels = [cell for cell in table.rows[0].cells if cell]
    return (
        len(labels) > 1
        and all(len(cell) <= _LONGEST_LABEL and cell[-1] not in ".!" for cell in labels)
        and not any(is_prompt(cell) or cell.isdigit() for cell in labels)
        and not any(LAYOUT.is_detail(cell) and not LAYOUT.is_heading(cell) for cell in labels)
        and any(is_prompt(cell) for row in table.rows[1:HEAD] for cell in row.cells[:HEAD])
    )


def _share(cells: Sequence[str], fits: Callable[[str], object]) -> float:
    return sum(bool(fits(cell)) for cell in cells) / len(cells)


def guess_roles(table: Table, is_alone: bool) -> dict[int, str]:
    """`is_alone`: no other sheet has cards, so this one needs no blank or question to be taken for them."""
    if table.sheet.is_hidden:
        return {}
    if is_ours(table):
        return {at: named(heading) or UNUSED for at, heading in enumerate(table.headings)}
    samples = table.samples
    if table.headings and table.sheet.unit == "line":  # A stray separator has split what is further right.
        samples = {at: cells for at, cells in samples.items() if at < len(table.headings)}
    if names_answer_cards(table.sheet.name):
        return dict.fromkeys(samples, "white")
    roles = {at: role for at, cells in samples.items() if (role := _role(table.heading(at), cells))}
    if not (texts := _texts(table, samples, roles, is_alone)):
        return {at: role for at, role in roles.items() if role == "white"}
    roles = {at: role for at, role in roles.items() if role != "text"} | dict.fromkeys(texts, "text")
    if "answers" not in roles.values() and not table.sheet.fields:
        numbers = [at for at in samples if at not in roles and _share(samples[at], is_count) >= 0.5]
        agreement = {at: _agreement(table, at, texts[0]) for at in numbers}
        # Numbers before the text, or under an unknown heading, count only if they match the blanks.
        counts = [at for at in numbers if agreement[at] == 1 or (at > texts[0] and not table.heading(at))]
        if counts:
            roles[max(counts, key=agreement.__getitem__)] = "answers"
    return roles


def _role(heading: str, cells: Sequence[str]) -> str | None:
    name = named(heading)
    if name in ("text", "white", "answers") and all(cell.lower() in ("true", "false") for cell in cells):
        return "kind"
    if name in ("pack", "order", "bonus"):
        return name
    if _share(cells, has_blank) > 0.5 and not is_stamp(cells[0]):
        return "text"
    if name == "answers":
        counts = _share(cells, lambda cell: is_count(cell) or bonus_named(cell))
        is_few = len(cells) < 3 and not any(map(is_content, cells)) and cells[0][-1] != "."
        return "answers" if counts >= 0.5 or is_few else "white"
    if name == "white" or (name == UNUSED and LAYOUT.is_heading(heading)):
        return name
    if _share(cells, is_kind) > 0.5 or (name == "kind" and any(map(is_kind, cells))):
        return "kind"
    if name == "text":
        return None if _share(cells, lambda cell: whole_number(cell) is not None) > 0.5 else name
    return "bonus" if _share(cells, bonus_named) >= 0.5 and not any(map(is_prompt, cells)) else None


def _texts(table: Table, samples: dict[int, list[str]], roles: dict[int, str], is_alone: bool) -> list[int]:
    """The columns of point cards."""
    open_ = [at for at in samples if roles.get(at, "text") == "text" and not is_stamp(samples[at][0])]
    if not open_:
        return []
    prompts = {at: _share(samples[at], is_prompt) for at in open_}
    best = max(
        open_, key=lambda at: (at in roles and prompts[at] > 0, prompts[at], at in roles, _size(samples[at]))
    )
    if table.sheet.fields:
        # Much JSON that is no deck holds texts too, so something must say that these are cards.
        is_listed = named(table.sheet.name) == "text" and (best in roles or not table.heading(best))
        is_deck = is_listed or prompts[best] >= 1 / 3
        is_deck |= best in roles and (prompts[best] > 0 or bool({"answers", "kind"} & {*roles.values()}))
    else:
        is_deck = is_alone or prompts[best] > 0 or (best in roles and len(roles) > 1)
    if not is_deck:
        return []

    def is_more(at: int) -> bool:
        heading = keyword(table.heading(at))
        if heading and heading == keyword(table.heading(best)):
            return True
        if prompts[at] >= 0.5 or _share(samples[at], has_blank) >= 0.25:
            return True
        # Indented lines, or bare strings among objects, have their rows to themselves.
        return not heading and all(sum(map(bool, row.cells)) == 1 for row in table.rows if row.cell(at))

    return [at for at in open_ if at == best or is_more(at)]


def _size(cells: Sequence[str]) -> int:
    return sum(map(len, cells))


def _agreement(table: Table, column: int, text: int) -> float:
    rows = table.rows[:_SAMPLE]
    blanks = (max(card_text(row.cell(text)).count(BLANK), 1) for row in rows)
    return sum(row.cell(column) == str(count) for row, count in zip(rows, blanks, strict=True)) / len(rows)

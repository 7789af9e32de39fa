"""Point cards and answer cards in a file: what each column holds, by most of its cells and by its heading."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from partytable.cards.bonuses import bonus_named
from partytable.cards.card import ANSWER, BLANK, MAX_ANSWERS, POINT, card_text
from partytable.cards.export import EXPORT_HEADINGS
from partytable.cards.importing.blanks import are_dots_blanks, as_seen, dots_as_blanks, has_blank, is_prompt
from partytable.cards.importing.cleaning import Cleaner
from partytable.cards.importing.headers import Layout, take_headings
from partytable.cards.importing.json_decks import written_out
from partytable.cards.importing.judging import FEW, RARE, hinted, judge, kind_of, share
from partytable.cards.importing.scheme import Line, Scheme, Shape
from partytable.cards.importing.table import TEXT, UNUSED, Table, sample
from partytable.cards.lines import checked, point_line, stated_answers
from partytable.files.text import is_stamp

MAX_CARDS = 100_000
Samples = Mapping[int, Sequence[str]]  # some cells of each column

_HEADINGS = {
    TEXT: "text, tekst, card text, korttext, korttekst, prompt, prompts, prompt cards, black cards, "
    "black card, svarta kort, sorte kort, point cards, point card, poängkort, pointkort, question, "
    "questions, question cards, fråga, frågor, spørgsmål, sporgsmal, fraga, sentence, mening, sætning, "
    "calls, card, cards, kort, kortet, black, blacks, svarta, sorte, content, white cards, white card, "
    "white, whites, response cards, responses, response, answer cards, answer card, answer text, "
    "svarskort, svarkort, vita kort, hvide kort, vita, hvide",
    "answers": "pick, picks, num blanks, num answers, antal svar, antal kort, number of cards, blanks, "
    "luckor, antal, answers, svar, answer, special, num responses, count, slots, spaces, num",
    "bonus": "bonus, bonuses, bonusar, bonusser, bonuskort, bonus card",
    "pack": "pack, pakke, paket, set, sæt, deck, kortlek, expansion, packs",
    "kind": "color, colour, färg, farve, type, typ, korttyp, korttype, kind",
    "order": "answer order, svarsordning, svarrækkefølge",
    UNUSED: "id, nr, number, nummer, draw, comment, comments, kommentar, kommentarer, note, notes, "
    "description, beskrivning, beskrivelse, author, författare, forfatter, timestamp, tidsstämpel, "
    "tidsstempel, watermark, name, namn, navn, your name, ditt namn, dit navn, email, e-post",
}
_OUR_ROLES = (POINT, "answers", "bonus", "pack", "order", ANSWER)
_OUR_FIELDS = ["text", "answers", "bonus"]
_CONTENT = re.compile(r"(?<![^\W_])_|_(?![^\W_])|\w\s+\w.*\w\w[.?!]\W?$")
_MOST_PARTS = 4  # that a list is parted in by lines, or by the values of a field
_A_LIST = 5  # texts, which may be cards though nothing says so


def _is_detail(cell: str) -> bool:
    is_word = not cell.endswith((".", "?", "!")) and not is_prompt(cell)
    return is_word and bool(bonus_named(cell) or kind_of(cell) or cell.lower().startswith(("pick ", "draw ")))


_LAYOUT = Layout(_HEADINGS, lambda cell: bool(_CONTENT.search(card_text(cell[:200]))), _is_detail)


class _Decks(Scheme):
    layout = _LAYOUT
    shapes = {POINT: Shape(point_line, ("answers", "bonus", "order"), MAX_CARDS), ANSWER: Shape(checked)}  # noqa: RUF012
    written_out = staticmethod(written_out)
    judge = staticmethod(judge)

    def guess(self, tables: Sequence[Table]) -> None:
        for table in tables:
            if table.sheet.name == "answer_cards" and tables[0].is_ours:
                table.roles, table.is_ours = {0: ANSWER}, True
            elif not (table.sheet.is_hidden or _take_as_ours(table)):
                if not table.sheet.fields:
                    _find_sections(table)
                    take_headings(table, _LAYOUT)
                _guess_roles(table, is_alone=len(tables) == 1 and not table.sheet.fields)

    def reader(self, kind: str, cells: Sequence[str]) -> Line:
        clean = Cleaner(cells)
        if kind == ANSWER:
            return lambda text: checked(clean(text))
        is_dotted = are_dots_blanks(cells)

        def line(text: str, answers: str, bonus: str, order: str) -> str:
            text, answers = as_seen(clean(text), answers)
            return point_line(dots_as_blanks(text) if is_dotted else text, answers, bonus, order)

        return line

    def is_odd(self, kind: str, line: str) -> bool:
        blanks = line.count(BLANK) if kind == POINT else 0
        return bool(blanks) and line[-1] == "\t" and f"\t{blanks}\t" not in line


DECKS = _Decks()


def _take_as_ours(table: Table) -> bool:
    """An export, or what `deck --json` prints."""
    header = tuple(table.sheet.row(0))
    if any(header in (headings, headings[:-1]) for headings in EXPORT_HEADINGS.values()):
        table.pass_over([0], "heading")
        table.headings = list(header)
    elif table.sheet.name != "cards" or table.headings != _OUR_FIELDS:
        return False
    table.roles, table.is_ours = dict(enumerate(_OUR_ROLES[: len(header)])), True
    return True


def _find_sections(table: Table) -> None:
    """In a plain list: headings such as "White cards", and a few ruled lines."""
    if len(table.columns) == 1:
        cells = table.columns[0][:-1]
        named = {row: cell for row, cell in enumerate(cells) if len(cell) < 30 and kind_of(cell.lstrip("# "))}
        table.sections = {
            row: cell.lstrip("# ") for row, cell in named.items() if _LAYOUT.exactly(cell.lstrip("# "))
        }
        ruled = [
            row for row, cell in enumerate(cells) if cell.startswith(("---", "===")) and len(set(cell)) == 1
        ]
        if not table.sections and len(ruled) < _MOST_PARTS:
            if ruled[:1] == [1] and cells[0][-1].isalnum():  # an underlined title
                table.pass_over([0], "heading")
            table.sections = dict.fromkeys(ruled, "")
        table.pass_over((row for row, name in table.sections.items() if name), "heading")


def _guess_roles(table: Table, is_alone: bool) -> None:
    """What a column says of itself comes first. The others are then judged beside the cards."""
    samples = _samples(table)
    table.roles = {at: role for at, cells in samples.items() if (role := _role(table.headings[at], cells))}
    wordy = _wordy(table, samples)
    if not (texts := table.texts(()) or _plain_texts(table, wordy, is_alone)):
        return
    table.roles |= dict.fromkeys(texts, TEXT)
    _guess_beside(table, texts[0], sorted(samples.keys() - table.roles.keys()), wordy)
    if len(texts) == 1:  # Of two columns for the same, such as "Blanks" and "Pick", it takes the surest.
        surest = {role: at for at, role in reversed(table.roles.items())}
        table.roles = {at: role for at, role in table.roles.items() if role == TEXT or surest[role] == at}


def _samples(table: Table) -> Samples:
    """The surest heading first, and less what only a stray separator has put right of the last one."""
    samples, width = table.samples(), table.headed_width() or len(table.columns)
    by_rank = sorted(samples, key=lambda at: _LAYOUT.ranked(table.headings[at]))
    return {at: samples[at] for at in by_rank if at < width or len(samples[at]) * 2 > table.height}


def _wordy(table: Table, samples: Samples) -> Samples:
    """The columns that could still hold cards. In a list called "white", even a field called "name" may."""
    is_named = bool(kind_of(table.sheet.name))
    free = sorted(at for at in samples if table.roles.get(at) in (None, UNUSED * is_named))
    return {at: samples[at] for at in free if _are_texts(samples[at]) or (is_named and len(samples) == 1)}


def _guess_beside(table: Table, text: int, columns: Sequence[int], wordy: Samples) -> None:
    roles, fits = table.roles, {at: _fit_as_counts(table, at, text) for at in columns}
    if any(fits.values()) and "answers" not in roles.values():
        roles[max(fits, key=fits.__getitem__)] = "answers"
    for at in (at for at in columns if at not in roles):
        if "kind" not in roles.values() and _parts_the_kinds(table, at, text):
            roles[at] = "kind"
        elif at in wordy and not table.sheet.fields:
            # Notes and names stand beside cards, but a list of cards goes on by itself.
            if not table.headings[at] or not all(table.filled_in(at, table.columns[text])):
                roles[at] = TEXT
            elif len(wordy[at]) > 1:
                table.doubted.add(at)


def _plain_texts(table: Table, wordy: Samples, is_alone: bool) -> list[int]:
    """Where nothing looks like a point card, the wordiest column holds cards if anything speaks for it."""
    if not wordy:
        return []
    best = max(wordy, key=lambda at: sum(map(len, wordy[at])))
    heading, roles, is_long = table.headings[best], table.roles.values(), len(wordy[best]) >= _A_LIST
    is_named = kind_of(table.sheet.name) or kind_of(table.groups[0]) or "kind" in roles
    is_listed = (not heading or _LAYOUT.role(heading) == TEXT) and (is_long or "answers" in roles)
    if is_alone or is_named or is_listed:
        return [best]
    table.doubted = {best} if is_long else set()
    return []


def _role(heading: str, cells: Sequence[str]) -> str:
    named = _LAYOUT.role(heading)
    if hinted(heading) and all(cell.lower() in ("true", "false") for cell in cells):
        return "kind"
    if share(cells, has_blank) > 0.5 and not is_stamp(cells[0]) and named != "pack":
        return TEXT
    if named in ("pack", "order", "bonus") or (named == UNUSED and not hinted(heading)):
        return named
    if named == "answers":
        are_counts = share(cells, lambda cell: stated_answers(cell) is not None or bonus_named(cell)) >= 0.5
        if are_counts or not hinted(heading) or all(len(cell) < 2 for cell in cells):
            return named
    if share(cells, kind_of) > 0.5:
        return "kind"
    if share(cells, is_prompt) > RARE or (
        hinted(heading) and named != "kind" and any(map(_has_words, cells))
    ):
        return UNUSED if is_stamp(cells[0]) else TEXT
    return "bonus" if share(cells, bonus_named) >= 0.5 else ""


def _has_words(cell: str) -> bool:
    return len(cell.split(maxsplit=1)) > 1 or cell.strip(".!").isalpha()


def _are_texts(cells: Sequence[str]) -> bool:
    """Words that mostly differ, and not numbers, addresses or codes."""
    is_text = share(cells, lambda cell: not is_stamp(cell) and _has_words(cell))
    return is_text > 0.5 and len(set(cells)) > 0.7 * len(cells)


def _fit_as_counts(table: Table, column: int, text: int) -> float:
    """0 for none. Numbers before the text, or under an unknown heading, must match the blanks."""
    rows = [row for row in sample(table.rows) if table.columns[column][row]]
    counts = [stated_answers(table.columns[column][row]) for row in rows]
    blanks = [card_text(table.columns[text][row]).count(BLANK) for row in rows]
    matches = [count == blank for count, blank in zip(counts, blanks, strict=True) if blank]
    fit = sum(matches) / max(len(matches), 1)
    if column > text and not table.headings[column]:
        are_small = sum(count is not None and count <= MAX_ANSWERS for count in counts) * 2 > len(rows)
        return are_small * (1 + fit)
    return fit * (fit > 0.9 and len(set(counts)) > 1 and len(matches) >= FEW)


def _parts_the_kinds(table: Table, column: int, text: int) -> bool:
    """Whether a field has a few values, of which some go with point cards and some with answer cards."""
    groups = defaultdict(list)
    for row in sample(table.rows):
        groups[table.columns[column][row]].append(table.columns[text][row])
    shares = [share(cells, is_prompt) for cells in groups.values() if len(cells) > 1]
    return 1 < len(groups) <= _MOST_PARTS and min(shares, default=1) < 1 / 3 and max(shares) > 2 / 3

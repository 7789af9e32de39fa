"""Finds the words in the lines of a list, among numbers, bullets, word classes and definitions."""

import re
from collections.abc import Callable
from itertools import chain, compress, pairwise, zip_longest

from partytable.core.languages import Language
from partytable.files.delimited import SEPARATORS, split_rows
from partytable.files.limits import MAX_CELLS, MAX_COLUMNS
from partytable.words.letters import ALPHABETS, LONGEST_WORD, SHORTEST_WORD, spelled

_SAMPLE_LINES = 2000
_TITLE_LINES = 4

_CLASSES = """
s sb sub subst substantiv v vb verb verbum adj adjektiv adv adverb adverbium pron pronomen prep præp
preposition præposition konj konjunktion interj interjektion int räkn räkneord talord num art artikel prop
proprium egennamn namn fork förk udråbsord lydord navneord udsagnsord tillægsord biord stedord forholdsord
bindeord kendeord n noun adjective pronoun conj conjunction interjection det nn jj ab pn pp kn
"""
_CLASS = f"(?:{'|'.join(_CLASSES.split())})"
_IS_CLASS = re.compile(rf"{_CLASS}\.?")
_HEADINGS = (
    "ord|word|words|uppslagsord|opslagsord|grundform|lemma|headword|form|ordform|fuldform|ordlista|"
    "singular|ental|infinitiv|infinitive"
)
_GAP = '\t "\xa0,;|'
_BULLET = "[-–—*•◦▪▫‣·●○■□►→>✓☐\uf0b7\uf0a7]"
_FILLED = re.compile(rf"^[{_GAP}]*+[^#\n].*", re.M)
_NO_WORDS = {"prop", "prop.", "proprium", "egennamn", "fork", "fork.", "förk", "förk."}  # as classes
_MEANINGS = re.compile(
    "meaning|definition|translation|betydelse|betydning|f[oö]rklaring|översättning|oversættelse"
)

Cut = Callable[[str], tuple[str, int]]
"""Leaves, of some lines, what may be words, one on each line. Also tells how many names it dropped."""


class Layout:
    """Where one file has its words. It is judged by a sample of lines, the first of which start the file."""

    def __init__(self, sample: str, language: Language) -> None:
        word = f"[{ALPHABETS[language]}]{{{SHORTEST_WORD},{LONGEST_WORD}}}"
        before = rf"[{_GAP}]*+(?:{_BULLET}[ \t\xa0]++|[•*])?(?:[0-9]++[.){_GAP}]++){{0,2}}(?:{_CLASS}\. ++)?"
        remark = rf" ++[(\[].*|[(\[][^)\]\n]*+[)\]](?!\w).*| ++[-–—=] .*|: .*|,? ++{_CLASS}(?:\..*)?"
        after = rf"[¹²³]?(?:[.{_GAP}][.0-9{_GAP}]*+|{remark})?"
        self._one_word = re.compile(rf"^{before}({word}){after}$", re.M)
        self._plain = re.compile(f"(?:{word}\n)*+")
        lines = _FILLED.findall(sample)[:_SAMPLE_LINES]
        self._headings = _headings(lines)
        self._cut = self._best_cut(lines[len(self._headings) :])

    def read(self, lines: str) -> tuple[str, int]:
        """The words, each followed by a line break, and how many lines held none. Start from the top."""
        while self._headings:
            lines = re.sub(f"^{re.escape(self._headings.pop())}$", "", lines, count=1, flags=re.M)
        lines = lines.lower()
        if self._cut is _whole and self._plain.fullmatch(lines):
            return lines, 0
        cells, names = self._cut(spelled(lines))
        found = self._one_word.findall(cells)
        return "\n".join([*found, ""]), len(_FILLED.findall(cells)) - len(found) + names

    def _best_cut(self, lines: list[str]) -> Cut:
        text = spelled("\n".join(lines))
        cuts: list[Cut] = [self._table(text, mark) for mark in SEPARATORS if mark in text]
        if _is_glossary(lines):
            cuts.append(_first_word)
        return max([_whole, *cuts], key=lambda cut: self._worth(cut(text)[0]))

    def _worth(self, cells: str) -> float:
        """A column of word classes has few different words, and those count for little."""
        return sum(0.01 if _IS_CLASS.fullmatch(word) else 1 for word in set(self._one_word.findall(cells)))

    def _table(self, text: str, mark: str) -> Cut:
        """Every column of words, less the rows that a column of word classes calls names."""
        columns = [[cell for cell in cells if cell] for cells in _columns(text, mark)]
        headings = spelled(self._headings[-1]).split(mark) if self._headings else []
        meanings = {at for at, heading in enumerate(headings) if _MEANINGS.search(heading)}
        worths = [0 if at in meanings else self._worth("\n".join(cells)) for at, cells in enumerate(columns)]
        others = {
            at for at, worth in enumerate(worths) if worth < max(worths) and worth * 2 <= len(columns[at])
        }
        classes = next((at for at in sorted(others) if _are_classes(columns[at])), None)

        def cut(lines: str) -> tuple[str, int]:
            found = _columns(lines, mark)
            # In a running list, as in "kam, pi, sol", a later line may be longer than any so far.
            wanted = [
                cells
                for at, cells in enumerate(found[: len(columns) if others else None])
                if at not in others
            ]
            if classes is None or classes >= len(found):
                return "\n".join(chain(*wanted)), 0
            is_word = [cell.strip() not in _NO_WORDS for cell in found[classes]]
            return "\n".join(chain(*(compress(cells, is_word) for cells in wanted))), is_word.count(False)

        return cut


def _are_classes(cells: list[str]) -> bool:
    return sum(bool(_IS_CLASS.fullmatch(cell.strip())) for cell in cells) * 2 > len(cells)


def _columns(lines: str, mark: str) -> list[tuple[str, ...]]:
    rows = [cells for _, cells in split_rows(_FILLED.findall(lines), mark)]
    if len(rows) * max(map(len, rows), default=0) > MAX_CELLS:
        rows = [cells[:MAX_COLUMNS] for cells in rows]
    return list(zip_longest(*rows, fillvalue=""))


def _whole(lines: str) -> tuple[str, int]:
    return lines, 0


def _first_word(lines: str) -> tuple[str, int]:
    return re.sub(r"(?<=\S)[ \t].*", "", lines), 0


def _cells(line: str) -> list[str]:
    return list(filter(None, (cell.strip(' ".') for cell in re.split(r"[\t;,|]", spelled(line)))))


def _headings(lines: list[str]) -> list[str]:
    """The header row, with any titles above it. Below the first row of words, "ord" is just a word."""
    for at, (line, below) in enumerate(pairwise([*lines[: _TITLE_LINES + 2], ""])):
        if _is_header(line, below) and all(_is_title(above, line) for above in lines[:at]):
            return lines[: at + 1]
    return [line for line in lines[:1] if line.startswith("sep=")]  # Excel's own


def _is_title(line: str, header: str) -> bool:
    """It fills fewer of the table's cells than the header does."""
    mark = max(SEPARATORS, key=header.count)
    filled = sum(bool(cell.strip()) for cell in line.split(mark))
    return line.startswith("sep=") or (not line.islower() and filled < max(2, len(_cells(header))))


def _is_header(line: str, below: str) -> bool:
    """As "Ord;Ordklass", but not "ord;subst.", "ord;12" or "hus, ord, bil"."""
    cells = _cells(line)
    if not any(re.fullmatch(_HEADINGS, cell) for cell in cells):
        return False
    if len(cells) == 1:
        return line.istitle() and not below.istitle()
    is_running = ", " in line and not (_MEANINGS.search(spelled(line)) or "ordklass" in spelled(line))
    return not (is_running or any(re.fullmatch(rf"{_CLASS}|[0-9.]+|(\S+ ){{2}}.*", cell) for cell in cells))


def _is_glossary(lines: list[str]) -> bool:
    """A word, a space and its definition. Unlike prose, it is sorted or has the word in capitals."""
    pairs = [pair for line in lines if len(pair := line.split(maxsplit=1)) == 2]
    if len(pairs) < max(2, len(lines) / 2):
        return False
    in_capitals = sum(word.isupper() and not rest.isupper() for word, rest in pairs)
    in_order = sum(a.lower() < b.lower() for (a, _), (b, _) in pairwise(pairs) if a[0].isalpha())
    return in_capitals > 0.9 * len(pairs) or (len(pairs) >= 5 and in_order >= 0.8 * len(pairs))

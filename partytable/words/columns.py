"""Finds the words in the lines of a list, among numbers, bullets, word classes and definitions."""

import re
from collections.abc import Callable
from itertools import pairwise

from partytable.core.languages import Language
from partytable.words.letters import ALPHABETS, LONGEST_WORD, SHORTEST_WORD, spelled

_MOST_COLUMNS = 12
_SAMPLE_LINES = 2000
_HEADING_LINES = 10

_CLASSES = """
s sb sub subst substantiv v vb verb verbum adj adjektiv adv adverb adverbium pron pronomen prep præp
preposition præposition konj konjunktion interj interjektion int räkn räkneord talord num art artikel prop
proprium egennamn namn fork förk udråbsord lydord navneord udsagnsord tillægsord biord stedord forholdsord
bindeord kendeord n noun adjective pronoun conj conjunction interjection det nn jj ab pn pp kn
"""
_CLASS = f"(?:{'|'.join(_CLASSES.split())})"
_HEADINGS = "ord|word|words|uppslagsord|opslagsord|grundform|lemma|headword|form|ordform|fuldform|ordlista"
_GAP = '\t "\xa0,;|'
_BULLET = "[-–—*•◦▪▫‣·●○■□►→>✓☐\uf0b7\uf0a7]"
_FILLED = re.compile(rf"^[{_GAP}]*+[^#\n].*", re.M)
_NAME_OR_ABBREVIATION = re.compile(r'^.*[\t;|]"?(?:prop\.|fork\.|förk\.|proprium|egennamn)(?!\w).*', re.M)

Cut = Callable[[str], str]
"""Leaves, of some lines, what may be words: one on each line."""


class Layout:
    """Where one file has its words. It is judged by a sample of lines, the first of which start the file."""

    def __init__(self, sample: str, language: Language) -> None:
        self._word = word = f"[{ALPHABETS[language]}]{{{SHORTEST_WORD},{LONGEST_WORD}}}"
        before = rf"[{_GAP}]*+(?:{_BULLET}[ \t\xa0]++|[•*])?(?:[0-9]++[.){_GAP}]++){{0,2}}(?:{_CLASS}\. ++)?"
        remark = rf" *+[(\[].*| ++[-–—=] .*|: .*|,? ++{_CLASS}(?:\..*)?"
        after = rf"[¹²³]?(?:[{_GAP}][.0-9{_GAP}]*+|{remark})?"
        self._one_word = re.compile(rf"^{before}({word}){after}$", re.M)
        self._plain = re.compile(f"(?:{word}\n)*+")
        lines = _FILLED.findall(sample)[:_SAMPLE_LINES]
        self._cut = self._best_cut(lines)
        self._headings = [line for line in lines[:_HEADING_LINES] if _is_heading(spelled(line))]

    def read(self, lines: str) -> tuple[str, int]:
        """The words, each followed by a line break, and how many lines held none. Start from the top."""
        while self._headings:
            lines = re.sub(f"^{re.escape(self._headings.pop())}$", "", lines, count=1, flags=re.M)
        lines = lines.lower()
        if self._cut is _whole and self._plain.fullmatch(lines):
            return lines, 0
        lines = spelled(lines)
        found = self._one_word.findall(self._cut(_NAME_OR_ABBREVIATION.sub("", lines)))
        counted = self._cut(lines) if self._cut is _every_cell else lines
        return "\n".join([*found, ""]), len(_FILLED.findall(counted)) - len(found)

    def _best_cut(self, lines: list[str]) -> Cut:
        text = spelled("\n".join(line for line in lines if not _is_heading(spelled(line))))
        if self._is_running_list(text):
            return _every_cell
        cuts = [_column(mark, place) for mark in "\t;,|" if mark in text for place in range(_MOST_COLUMNS)]
        if _is_glossary(lines):
            cuts.insert(0, _first_word)

        def worth(cut: Cut) -> int:
            """A column of word classes has few different words."""
            return sum(not re.fullmatch(_CLASS, word) for word in set(self._one_word.findall(cut(text))))

        best: Cut = _whole
        most = worth(best)
        for cut in cuts:
            # Further right, a column must do clearly better: one-word definitions are words too.
            if (count := worth(cut)) > most * (1 if best is _whole else 1.25):
                best, most = cut, count
        return best

    def _is_running_list(self, text: str) -> bool:
        """As in "kam, pi, sol": several words to a line, and not a table of two columns."""
        rows = [re.findall(r"[^\t;,]+", line) for line in text.splitlines()]
        cells = [cell.strip(' ".') for row in rows for cell in row]
        words = {cell for cell in cells if re.fullmatch(self._word, cell) and not re.fullmatch(_CLASS, cell)}
        widest = max(map(len, rows), default=0)
        return widest > (1 if len(rows) == 1 else 2) and len(words) > 0.9 * len(cells)


def _whole(lines: str) -> str:
    return lines


def _every_cell(lines: str) -> str:
    return re.sub(r"[\t;,]|\.$", "\n", re.sub("^#.*", "", lines, flags=re.M), flags=re.M)


def _first_word(lines: str) -> str:
    return re.sub(r"(?<=\S)[ \t].*", "", lines)


def _column(mark: str, place: int) -> Cut:
    mark = re.escape(mark)
    cell = rf'(?:"[^"\n]*+")*+[^{mark}\n]*+'
    pattern = re.compile(rf"^(?!#)(?:{cell}{mark}){{{place}}}({cell})", re.M)
    return lambda lines: "\n".join(pattern.findall(lines))


def _is_heading(line: str) -> bool:
    """As "Ord;Ordklass", but not "ord;subst." or "ord;12", nor Excel's own "sep=;"."""
    cells = [cell.strip(' ".') for cell in re.findall(r"[^\t;,|]+", line)]
    names_words = len(cells) > 1 and any(re.fullmatch(_HEADINGS, cell) for cell in cells)
    has_facts = any(re.fullmatch(rf"{_CLASS}|[0-9.]+|(\S+ ){{2}}.*", cell) for cell in cells)
    return line.startswith("sep=") or (names_words and not has_facts)


def _is_glossary(lines: list[str]) -> bool:
    """A word, a space and its definition. Unlike prose, it is sorted or has the word in capitals."""
    pairs = [pair for line in lines if len(pair := line.split(maxsplit=1)) == 2]
    if len(pairs) < max(2, len(lines) / 2):
        return False
    in_capitals = sum(word.isupper() and not rest.isupper() for word, rest in pairs)
    in_order = sum(a.lower() < b.lower() for (a, _), (b, _) in pairwise(pairs) if a[0].isalpha())
    return in_capitals > 0.9 * len(pairs) or (len(pairs) >= 5 and in_order >= 0.8 * len(pairs))

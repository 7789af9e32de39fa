"""The household's cards in a file: what its columns and squares may be called, and what a card must have."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import accumulate

from partytable.cards.importing.headers import HEAD, Layout, take_headings
from partytable.cards.importing.scheme import Judged, Scheme, Shape
from partytable.cards.importing.table import TEXT, Table
from partytable.cards.lines import Unusable, checked
from partytable.files.text import is_stamp, keyword, whole_number, words_of
from partytable.games.varsta_spraket.card import DUEL_LEVELS, MAX_ANSWER, MAX_NAME, MAX_TEXT
from partytable.games.varsta_spraket.cards.own import MAX_OWN_CARDS

_TEMPLATE = ("kind", TEXT, "answer", "heading", "level")  # which a sheet with no header is taken to follow
_SQUARES = {
    "dialect": "dialect dialects dialekt dialekten dialekter",
    "occupation": "occupation occupations job jobs yrke yrket yrken erhverv erhvervet",
    "duel": "duel duels duell duellen dueller",
    "examen": "examen exam eksamen",
    "word_creator": "creator wordcreator ordskaparen ordskapare ordskaberen ordskaber",
}
_MEANINGS = "definition, meaning, betydelse, betydning, förklaring, forklaring"
_QUESTIONS = "question, fråga, spørgsmål"
_HEADINGS = {
    TEXT: f"text, tekst, sentence, mening, sætning, {_QUESTIONS}, word, ord",
    "kind": "square, ruta, felt, kind, type, typ, sort, slags, korttyp, korttype",
    "answer": f"answer, svar, facit, dialect, dialekt, occupation, yrke, erhverv, job, {_MEANINGS}",
    "heading": "heading, rubrik, overskrift, category, kategori",
    "level": "level, nivå, niveau, difficulty, svårighet, sværhedsgrad",
}
_KINDS = {word: kind for kind, words in _SQUARES.items() for word in words.split()}
# In a sheet for one square, a heading tells which.
_IMPLIED = (
    _KINDS | dict.fromkeys(_MEANINGS.split(", "), "duel") | dict.fromkeys(_QUESTIONS.split(", "), "examen")
)
_OPTIONAL = frozenset({"", "optional", "any", "valfri", "valfritt", "valgfri", "valgfrit"})
_NUMBER = re.compile(r"#?\d+[.)]?")


def _kind_named(cell: str) -> str:
    words = words_of(cell[:100])
    kinds = {_KINDS[word] for word in words if word in _KINDS}
    return kinds.pop() if len(kinds) == 1 and len(words) <= 3 else ""


def _answered(longest: int, longest_answer: int, text: str, answer: str) -> str:
    text = checked(text, longest)
    if not answer.strip():
        raise Unusable("no_answer", text)
    return f"{text}\t{checked(answer, longest_answer)}"


def _dialect(text: str, answer: str) -> str:
    return f"{checked(text, MAX_TEXT)}\t{'' if keyword(answer) in _OPTIONAL else checked(answer, MAX_NAME)}"


def _duel(text: str, answer: str, level: str) -> str:
    number = whole_number(level) or 0
    if level and not 1 <= number <= DUEL_LEVELS:
        raise Unusable("bad_level", level, DUEL_LEVELS)
    return f"{_answered(MAX_NAME, MAX_ANSWER, text, answer)}\t{number or ''}"


def _examen(text: str, answer: str, heading: str) -> str:
    return (
        f"{_answered(MAX_TEXT, MAX_ANSWER, text, answer)}\t{heading.strip() and checked(heading, MAX_NAME)}"
    )


def _is_content(cell: str) -> bool:
    """A square's name, unless it could also head a column."""
    return bool(_kind_named(cell)) and not _LAYOUT.exactly(cell)


_LAYOUT: Layout = Layout(_HEADINGS, _is_content, lambda cell: bool(_kind_named(cell)))
_SHAPES = {
    "dialect": Shape(_dialect, ("answer",), MAX_OWN_CARDS),
    "occupation": Shape(partial(_answered, MAX_TEXT, MAX_NAME), ("answer",), MAX_OWN_CARDS),
    "duel": Shape(_duel, ("answer", "level"), MAX_OWN_CARDS),
    "examen": Shape(_examen, ("answer", "heading"), MAX_OWN_CARDS),
    "word_creator": Shape(partial(checked, limit=MAX_NAME), (), MAX_OWN_CARDS),
}


class _Squares(Scheme):
    layout, shapes = _LAYOUT, _SHAPES

    def guess(self, tables: Sequence[Table]) -> None:
        for table in tables:
            if not table.sheet.fields:
                take_headings(table, _LAYOUT)
            named = {at: role for at, heading in enumerate(table.headings) if (role := _LAYOUT.role(heading))}
            table.is_ours = (
                table.sheet.unit == "line" and tuple(map(_LAYOUT.exactly, table.headings)) == _TEMPLATE
            )
            if not table.sheet.is_hidden:
                table.roles = named if named or any(table.sheet.fields) else _by_position(table)

    def judge(self, table: Table, column: int, texts: Sequence[int]) -> Judged:
        if "kind" in table.roles.values():
            # An empty cell means "as above", as does a merged one.
            cells = table.detail(column, "kind", texts)
            squares: Iterable[str] = accumulate(cells, lambda above, cell: cell or above)
            return Judged([*map(_kind_named, squares)])
        implied = (_IMPLIED.get(word, "") for heading in table.headings for word in words_of(heading))
        is_word_list = [*map(keyword, table.headings)] in (["word"], ["ord"])
        kinds = (
            *implied,
            _kind_named(table.sheet.name),
            _kind_named(table.file_name),
            "word_creator" * is_word_list,
        )
        return Judged([next(filter(None, kinds), "")] * table.height)


SQUARES = _Squares()


def _by_position(table: Table) -> dict[int, str]:
    """The template's columns, from the first that names a square or else the first that holds words."""
    rows, width = table.rows[:HEAD], len(table.columns)
    for place, row in enumerate(rows):
        cells = table.sheet.row(row)
        for first in range(min(3, width - 1)):
            if _kind_named(cells[first]) and cells[first + 1]:
                table.pass_over(rows[:place], "heading")
                return dict(zip(range(first, width), _TEMPLATE, strict=False))
    for first, values in table.samples().items():
        if sum(bool(_NUMBER.fullmatch(cell)) or is_stamp(cell) for cell in values) * 2 <= len(values):
            return dict(zip(range(first, width), _TEMPLATE[1:], strict=False))
    return {}

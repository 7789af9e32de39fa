"""What a spreadsheet of cards may call its columns and its squares, in any of our languages."""

from partytable.cards.files.headers import Layout
from partytable.cards.files.text import keyword, words_of
from partytable.games.varsta_spraket.card import Kind

# In the template's order, which a sheet with no header is taken to have.
TEMPLATE_COLUMNS: tuple[str, ...] = ("kind", "text", "answer", "heading", "level")

_KIND_WORDS: dict[Kind, str] = {
    "dialect": "dialect dialects dialekt dialekten dialekter",
    "occupation": "occupation occupations job jobs yrke yrket yrken erhverv erhvervet",
    "duel": "duel duels duell duellen dueller",
    "examen": "examen exam eksamen",
    "word_creator": "creator wordcreator ordskaparen ordskapare ordskaberen ordskaber",
}
_KINDS = {word: kind for kind, words in _KIND_WORDS.items() for word in words.split()}
_LONGEST_KIND = 40

_HEADINGS = {
    "text": "text tekst sentence mening sætning",
    "question": "question fråga spørgsmål",
    "word": "word ord",
    "kind": "square ruta felt kind type typ sort slags korttyp korttype",
    "answer": "answer svar facit",
    "dialect": "dialect dialekt",
    "occupation": "occupation yrke erhverv job",
    "definition": "definition meaning betydelse betydning förklaring forklaring",
    "heading": "heading rubrik overskrift category kategori",
    "level": "level nivå niveau difficulty svårighet sværhedsgrad",
}
# Where a row's text and answer may stand.
TEXT_COLUMNS = ("text", "question", "word")
ANSWER_COLUMNS = ("answer", "dialect", "occupation", "definition")
# In a sheet for one square, a heading tells which. The surest comes first.
KIND_BY_COLUMN: dict[str, Kind] = {
    "dialect": "dialect",
    "occupation": "occupation",
    "definition": "duel",
    "question": "examen",
}

OPTIONAL = frozenset({"optional", "any", "valfri", "valfritt", "valgfri", "valgfrit"})


def kind_named(cell: str) -> Kind | None:
    words = words_of(cell) if len(cell) <= _LONGEST_KIND else []
    kinds = {_KINDS[word] for word in words if word in _KINDS}
    return kinds.pop() if len(kinds) == 1 and len(words) <= 3 else None


def _is_content(cell: str) -> bool:
    """A square's name, unless it could also head a column."""
    return kind_named(cell) is not None and not any(
        keyword(cell) in names.split() for names in _HEADINGS.values()
    )


LAYOUT = Layout(
    {column: names.split() for column, names in _HEADINGS.items()},
    is_content=_is_content,
    is_detail=lambda cell: kind_named(cell) is not None,
)

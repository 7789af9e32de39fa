"""The finished sentence: a card with its winning answers, and the joins put right."""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from partytable.cards.card import BLANK, Card
from partytable.cards.ours import our_answers
from partytable.files.text import one_line

_CLOSERS = "\"'”’»«)\\]"
_ENDS_A_SENTENCE = re.compile(f"[.!?…][{_CLOSERS}]*$")
_NEW_SENTENCE = re.compile(r"""(?:^|[.!?]["'”’»«)]*\s|\s["'“”‘»«])[\s"'“”‘»«(¿¡–—-]*$""")
_RUNS_ON = re.compile(
    r"(?:\.\.|\b(?:mr|mrs|ms|dr|st|vs|hr|fr|ca|pga|inkl|e\.g|i\.e|t\.ex|bl\.a|f\.eks|p\.g\.a))\.\s*$", re.I
)
_OWN_STOP = re.compile(r"(?:\.\.|\b\w\.\w{1,3}|\b(?:etc|osv|jr|inc))\.$", re.IGNORECASE)
_FINAL_STOP = re.compile(f"\\.(?=[{_CLOSERS}]*$)")
_WORD = re.compile(r"[^\W_]+")
_OPENERS = re.compile("a|an|the|my|your|our|en|ett?|att?|den|det|de|min|mitt?|mina|mine|din|ditt?|vår|vores")
_ARTICLE_AT_END = re.compile(r"(?:\b(?:an?|en|ett?)|^(?:An?|En|Ett?)) $")
_ARTICLE_AT_START = re.compile(r"(?:an?|the|en|ett?|my) (?=\w)", re.IGNORECASE)
# The card's last word, and the answer's first that it makes needless.
_NEEDLESS = {
    re.compile(f"\\b(?:{last}) $", re.IGNORECASE): re.compile(f"^(?:{first}) (?=\\w)", re.IGNORECASE)
    for last, first in {
        "att?|ska|skal|kan|måste|brukar|slippa|bör|bør": "att?",
        "to|must|should": "to",
        "the|my|your|his|our|their": "an?|the|my",
    }.items()
}
_OPEN_CLAUSE = re.compile(r", (?:der|som|hvor|når|hvis|man|ingen|nogen|who|which) [^,]*$")
_QUOTES = '"“”'
_INNER_QUOTES = str.maketrans(_QUOTES, "'‘’")


class Part(NamedTuple):
    text: str
    is_answer: bool = False


class Sentence(NamedTuple):
    parts: tuple[Part, ...]

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)

    @property
    def spans(self) -> tuple[tuple[int, int], ...]:
        """Where the answers start and end."""
        edges = pairwise(accumulate((len(part.text) for part in self.parts), initial=0))
        return tuple(span for span, part in zip(edges, self.parts, strict=True) if part.is_answer)

    @classmethod
    def of(cls, text: str, spans: Sequence[tuple[int, int]]) -> "Sentence":
        edges = pairwise((0, *chain(*spans), len(text)))
        return cls(tuple(Part(text[start:end], at % 2 == 1) for at, (start, end) in enumerate(edges)))


def finished_sentence(
    card: Card,
    answers: Sequence[str],
    *,
    names: Collection[str] = (),
    is_word: Callable[[str], bool] | None = None,
) -> Sentence:
    """Answers with no blank of their own follow the card. A blank with no answer stays a blank.

    Inside a sentence an answer loses its capital unless it is one of ours or starts with a name. `names` are
    the players', and `is_word` says if a lower-case word is in a word list that has no names.
    """
    answers = [one_line(answer) for answer in answers]
    first, *pieces = card.text.split(BLANK)
    slots = card.slots if len(card.slots) == len(pieces) else range(len(pieces))
    parts, so_far = [Part(first)], first
    for at, (slot, after) in enumerate(zip(slots, pieces, strict=True), 1):
        if slot < len(answers) and (answer := answers[slot]):
            is_as_written = answer in our_answers()
            if _ARTICLE_AT_START.match(answer) and (article := _ARTICLE_AT_END.search(parts[-1].text)):
                parts[-1] = Part(parts[-1].text.removesuffix(article[0]))
                so_far = so_far.removesuffix(article[0])
            answer = _led_in(answer, so_far)
            if _NEW_SENTENCE.search(so_far[-20:]) and not _RUNS_ON.search(so_far[-20:]):
                answer = capitalised(answer)
            elif not (is_as_written or _starts_with_name(answer, names, is_word)):
                answer = _recased(answer, str.lower)
            answer, after = _punctuated(answer, after, is_last=at == len(pieces))
            parts += Part(answer, True), Part(after)
        else:
            parts.append(Part(answer := BLANK + after))
            after = ""
        so_far += answer + after
    for slot, answer in enumerate(answers):
        if answer and slot not in slots:
            parts += Part(" " if so_far else ""), Part(_with_stop(capitalised(answer)), True)
            so_far = answer
    return Sentence(tuple(part for part in parts if part.text))


def answer_spans(card: Card, sentence: str) -> tuple[tuple[int, int], ...]:
    """Where the answers stand in a stored sentence: in what is not the card's own text."""
    first, *pieces = card.text.split(BLANK)
    if not sentence.startswith(first):
        first = _ARTICLE_AT_END.sub("", first)
    if not sentence.startswith(first):
        return ()
    spans, start = [], len(first)
    for at, piece in enumerate(pieces, 1):
        find = sentence.rfind if at == len(pieces) else sentence.find
        # An answer may have brought a stop or an article of its own, in place of the card's.
        bare = _ARTICLE_AT_END.sub("", piece)
        piece = next((form for form in (piece, piece[1:], bare) if find(form, start) >= 0), bare[1:])
        end = find(piece, start)
        if end < 0:
            return ()
        spans.append((start, end))
        start = end + len(piece)
    spans.append((start + sentence.startswith(" ", start), len(sentence)))
    return tuple((start, end) for start, end in spans if start < end and sentence[start:end] != BLANK)


def _led_in(answer: str, before: str) -> str:
    for last, first in _NEEDLESS.items():
        if last.search(before[-20:]):
            answer = first.sub("", answer)
    is_quoted = sum(map(before.count, _QUOTES)) % 2
    return answer.translate(_INNER_QUOTES) if is_quoted else answer


def _punctuated(answer: str, after: str, *, is_last: bool) -> tuple[str, str]:
    if is_last and not after:
        return _with_stop(answer), after
    if not _OWN_STOP.search(answer):
        answer = _FINAL_STOP.sub("", answer) or answer
    if _ENDS_A_SENTENCE.search(answer):
        is_one_stop = after.startswith(".") and not after.startswith("..")
        if is_one_stop or after.startswith(answer[-1]):
            after = after[1:]
    elif _OPEN_CLAUSE.search(answer) and after.startswith(" ") and after[1:2].isalnum():
        answer += ","
    return answer, after


def _with_stop(answer: str) -> str:
    return answer if _ENDS_A_SENTENCE.search(answer) else f"{answer}."


def _recased(answer: str, change: Callable[[str], str]) -> str:
    return _WORD.sub(lambda word: change(word[0][0]) + word[0][1:], answer, count=1)


def capitalised(answer: str) -> str:
    word = _WORD.search(answer)
    return _recased(answer, str.upper) if word and word[0].islower() else answer  # Not "iPhone".


def _starts_with_name(answer: str, names: Collection[str], is_word: Callable[[str], bool] | None) -> bool:
    first, second = [*_WORD.findall(answer), "", ""][:2]
    if _OPENERS.fullmatch(first.lower()) and second and not answer.startswith((f"{first}-", f"{first}.")):
        return len(first) > 1 and first.isupper()
    is_spelled_so = first[1:] != first[1:].lower() or len(first) == 1  # "IKEA", "McDonald", "I", "T-shirt"
    is_player = any(_WORD.findall(name)[:1] in ([first], [first.removesuffix("s")]) for name in names)
    if is_spelled_so or is_player:
        return True
    if is_word and not is_word(first.lower()):
        return True
    # A full name, but not "Kissing Bo".
    return second.istitle() and not first.endswith("ing")

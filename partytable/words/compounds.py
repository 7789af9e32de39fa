"""Takes an unlisted word apart into listed ones. No list can hold all that Swedish and Danish compound."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from partytable.core.languages import Language
from partytable.words.letters import SHORTEST_WORD
from partytable.words.lexicon import Lexicon, bundled

# Any listed word this long may end a compound. Shorter ones are screened, in `Lexicon.tails`.
SURE_TAIL = 6

# How a word changes when it leads: the ending that it loses, and the joining letter that it gains.
_JOINS: dict[Language, tuple[tuple[str, str], ...]] = {
    # solstol, fotbollsplan, flicknamn, pojknamn, arbetsdag, tvättstugsdörr, gatukök, kyrkogård
    "sv": (
        ("", ""),
        ("", "s"),
        ("a", ""),
        ("e", ""),
        ("e", "s"),
        ("a", "s"),
        ("a", "u"),
        ("a", "o"),
        ("a", "e"),
    ),
    # solstol, fødselsdagskage, hundekurv, arbejdsbord, maskinrum
    "da": (("", ""), ("", "s"), ("", "e"), ("e", "s"), ("e", "")),
    "en": (("", ""),),
}
# A short string is too easily a row of little words. So a rare part or a third one needs this many letters.
_LETTERS_FOR_A_RARE_PART = 7
_LETTERS_FOR_THREE_PARTS = 10


class Part(NamedTuple):
    word: str
    joint: str = ""
    """The letter that joins it to the next part."""


Parts = tuple[Part, ...]


def compound_parts(word: str, lexicon: Lexicon, is_good: Callable[[str], bool]) -> Parts:
    """The likeliest reading as words that are all good, or nothing."""
    ours, joins = bundled(lexicon.language).words, _JOINS[lexicon.language]

    def fits(part: str, *, last: bool) -> bool:
        if len(part) < SHORTEST_WORD or not is_good(part):
            return False
        screened = (len(part) >= SURE_TAIL or part in lexicon.tails) if last else part in lexicon.leads
        return screened or (len(part) > SHORTEST_WORD and part not in ours)  # the household's own

    def readings(rest: str, room: int) -> Iterator[tuple[float, Parts]]:
        if fits(rest, last=True):
            yield _doubt(rest, lexicon), (Part(rest),)
        if room > 1:
            for lead, change, tail in _splits(rest, lexicon.language):
                if fits(lead.word, last=False):
                    doubt = _doubt(lead.word, lexicon) + change / len(joins)
                    yield from ((doubt + more, (lead, *parts)) for more, parts in readings(tail, room - 1))

    def is_likely(parts: Parts) -> bool:
        rare = sum(part.word in ours and part.word not in lexicon.everyday for part in parts)
        allowed = len(word) // _LETTERS_FOR_A_RARE_PART - (len(parts) - 2)
        return len(parts) > 1 and rare <= allowed

    room = 3 if len(word) >= _LETTERS_FOR_THREE_PARTS else 2
    found = [reading for reading in readings(word, room) if is_likely(reading[1])]
    return min(found)[1] if found else ()


def _splits(word: str, language: Language) -> Iterator[tuple[Part, int, str]]:
    """Each first word that it may have, how unusual that join is, and the rest."""
    for cut in range(SHORTEST_WORD, len(word) - 1):
        start, rest = word[:cut], word[cut:]
        for change, (lost, joint) in enumerate(_JOINS[language]):
            root = start.removesuffix(joint)
            if start.endswith(joint) and (len(root) > SHORTEST_WORD or not lost):
                yield Part(root + lost, joint), change, rest
        if language == "da" and start[-1] == "e" and start[-3:-2] == start[-2]:
            yield Part(start[:-2], "e"), 2, rest  # kat + e + bakke doubles its T
        if language == "sv" and start[-1] == rest[0]:
            yield Part(start + start[-1]), 1, rest  # glass + skål loses an S
        if language == "sv" and start.endswith(("el", "er")):
            yield Part(f"{start[:-2]}{start[-1]}a"), 2, rest  # klättra + vägg is klättervägg


def _doubt(part: str, lexicon: Lexicon) -> float:
    """Few, long and everyday parts make the likeliest reading."""
    return 1 + (part not in lexicon.everyday) * 0.6 + 3 / len(part) ** 2

"""What the family filter keeps off the TV. It knows single words, not what a sentence means."""

import re
from functools import lru_cache

from partytable.core.languages import LANGUAGES, Language
from partytable.words.letters import spelled
from partytable.words.lexicon import bundled

# The lists err on the safe side, which costs a word game nothing but would hide innocent sentences.
# These everyday words are marked for a rare sense, or only for looking like a rude word.
_HARMLESS: dict[Language, str] = {
    "sv": r"""
        alle asså browser frosting knallert kisses kissung.* handflat.* fiskande.* maneger.* rövar(na)?s?
        pollution rekreativt tilt spice stomp tribal char blowout
    """,
    "da": r"""
        .*spis(e[nr].*)? .*prøv .*(berøv|bedrøv) .*(kopi|terapi|skopi|utopi)s sked(es)? knep sjung.* sink.*
        skidt.* tæv(et|ede|ende)? doctors? fists? grams maneger.* krusedulle.* gymnasierektor.* harpenist.*
        (cirk|fok|krok|disk)usse.* (indsamlings|spare|kirke|jagt|hagl|salt|peber)bøsse.*
        jødekage.* alfons
    """,
    "en": r"""
        jerry nancy mick randy paddy lynch fatty fattie(r|st) tarts? pans(y|ies) humps? dikes?
        nip(s|py|ped|ping|pers?)? niggl.* rapier mishits?
    """,
}


def _is_harmless(word: str, language: Language) -> bool:
    return re.fullmatch("|".join(_HARMLESS[language].split()), word) is not None


def veiled(word: str, language: Language) -> str:
    """A word of a word game: a crude one has only its first letter left, and still counts."""
    plain = spelled(word)
    is_fit = plain not in bundled(language).offensive or _is_harmless(plain, language)
    return word if is_fit else word[0].ljust(len(word), "•")


@lru_cache(maxsize=4096)
def is_crude(text: str) -> bool:
    """Judged in the text's own language: an everyday word in one is a slur in another."""
    words = re.findall(r"[^\W\d_]+", spelled(text))
    lexicons = [bundled(language) for language in LANGUAGES]
    marked = [
        any(word in lexicon.offensive and not _is_harmless(word, lexicon.language) for word in words)
        for lexicon in lexicons
    ]
    if not any(marked):
        return False
    listed = [sum(word in lexicon.words for word in words) for lexicon in lexicons]
    return any(crude and count == max(listed) for crude, count in zip(marked, listed, strict=True))

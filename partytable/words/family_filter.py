"""What the family filter keeps off the TV. It knows single words, not what a sentence means."""

import re
from functools import lru_cache

from partytable.core.languages import LANGUAGES


@lru_cache(maxsize=4096)
def is_crude(text: str) -> bool:
    """Judged in the text's own language: an everyday word in one is a slur in another."""
    from partytable.words.letters import spelled
    from partytable.words.lexicon import bundled

    words = re.findall(r"[^\W\d_]+", spelled(text))
    lexicons = [bundled(language) for language in LANGUAGES]
    marked = [any(word in lexicon.offensive for word in words) for lexicon in lexicons]
    listed = [sum(word in lexicon.words for word in words) for lexicon in lexicons]
    return any(crude and count == max(listed) for crude, count in zip(marked, listed, strict=True))

"""Chooses the words that may be parts of a compound. `partytable.words.compounds` puts them together."""

from collections.abc import Mapping

from partytable.core.languages import Language
from partytable.words.compounds import SURE_TAIL
from partytable.words.hunspell import Entry
from partytable.words.letters import spelled


def compound_parts(
    entries: list[Entry], language: Language, everyday: set[str], lists: Mapping[str, str]
) -> tuple[set[str], set[str]]:
    """The words that may lead, and the short ones that may end a compound.

    Almost any few letters are some rare word, so the shorter a part is, the better known it must be.
    """
    short, never, never_last = (set(lists[name].split()) for name in ("short", "never", "never_last"))
    leads, tails, inflected = set(), set(), set()
    for entry in entries:
        head, known = spelled(entry.head), not everyday.isdisjoint(entry.forms)
        if len(head) > 2 or head in short:
            is_passive = entry.head != entry.stem and head.endswith("s")
            if (known or len(head) > 3) and not is_passive:
                leads.add(head)
            forms = entry.forms if known else entry.forms & {head}
            tails |= {form for form in forms if 3 < len(form) < SURE_TAIL}
            tails |= everyday & {head}
            # SCOWL has each form as an entry, but BOOKS and BAKED lead nothing.
            if language == "en":
                inflected |= {form for form in entry.forms - {head} if form.endswith(("s", "ed", "est"))}
    short_tails = {tail for tail in tails | short if len(tail) < SURE_TAIL}
    return (leads - inflected | short) - never, short_tails - never - never_last

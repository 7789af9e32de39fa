"""English verbs for a team: "Åsa wins", but "Åsa & Bo win". Swedish and Danish verbs do not change.

Qt's plural forms take one count for each sentence, and these sentences can have two subjects.
"""

import re
from functools import partial

from partytable.core.table import members
from partytable.i18n import current_language

_PLURALS = {"is": "are", "was": "were", "has": "have", "does": "do"}
_VERB_PLACES = (
    r"(?P<lead>{(?P<subject>\w+)} [a-z]+s\b[^{.]*? (?:and|then) )(?P<verb>steals|keeps|draws|says)\b",
    r"(?P<lead>{(?P<subject>\w+)} (?:now )?)(?P<verb>[a-z]+s)\b",
    r"(?P<lead>\b)(?P<verb>does|was)(?= {(?P<subject>\w+)})",
)


def _agreeing(teams: set[str], found: re.Match[str]) -> str:
    verb = found["verb"]
    return found["lead"] + (_PLURALS.get(verb, verb[:-1]) if found["subject"] in teams else verb)


def filled(sentence: str, **values: object) -> str:
    """`sentence.format(**values)`, for a sentence in which a seat does something."""
    teams = {field for field, value in values.items() if len(members(str(value))) > 1}
    if teams and current_language() == "en":
        for place in _VERB_PLACES:
            sentence = re.sub(place, partial(_agreeing, teams), sentence)
    return sentence.format(**values)

"""The word referee's refusals and verdicts."""

from partytable.core.languages import Language
from partytable.i18n import current_locale, listed, translate
from partytable.wording.refusals import disk_trouble
from partytable.words.errors import Problem, WordsError
from partytable.words.letters import SHORTEST_WORD
from partytable.words.own_list import OwnList
from partytable.words.referee import Judgement, Verdict
from partytable.words.scoring import Mark


def language_name(language: Language | str) -> str:
    return {
        "sv": translate("Words", "Swedish"),
        "da": translate("Words", "Danish"),
        "en": translate("Words", "English"),
    }[language]


def describe_error(error: WordsError) -> str:
    details = {
        name: current_locale().toString(value) if isinstance(value, int) else value
        for name, value in error.details.items()
    }
    if error.problem == Problem.LIST_UNREADABLE:
        details["cause"] = disk_trouble(int(error.details["number"]))
    if "language" in details:
        details["language"] = language_name(details["language"])
    if not details.get("letter", "").isprintable():
        details["letter"] = f"U+{ord(details['letter']):04X}"
    texts = {
        Problem.FOREIGN_LETTER: translate(
            "Words", "“{letter}” is not a letter in {language}. Type ? for a joker."
        ),
        Problem.GRID_LENGTH: translate("Words", "A grid has {limit} tiles, not {count}."),
        Problem.GRID_SIZE: translate("Words", "A grid has 16 or 25 tiles, not {count}."),
        Problem.TOO_MANY_JOKERS: translate("Words", "There can be at most {limit} jokers, not {count}."),
        Problem.TOO_MANY_TILES: translate("Words", "There can be at most {limit} tiles, not {count}."),
        Problem.NO_TILES: translate("Words", "Type at least one tile."),
        Problem.LIST_MISSING: translate("Words", "The word list {file} does not exist."),
        Problem.LIST_UNREADABLE: translate("Words", "The word list {file} cannot be read. {cause}"),
        Problem.LIST_TOO_LARGE: translate("Words", "The word list {file} is larger than {limit} MB."),
        Problem.LIST_TOO_LONG: translate("Words", "The word list {file} has more than {limit} lines."),
        Problem.LIST_TOO_MANY_FORMS: translate(
            "Words", "The word list {file} has more than {limit} words with their inflections."
        ),
        Problem.LIST_NOT_TEXT: translate(
            "Words", "{file} is not plain text. Save the list as UTF-8 text, with one word on each line."
        ),
        Problem.LIST_EMPTY: translate(
            "Words", "{file} has no words in {language}. A word list has one word on each line."
        ),
        Problem.LIST_DAMAGED: translate(
            "Words", "The built-in word list {file} is missing or damaged. Install Partytable again."
        ),
    }
    return texts[error.problem].format(**details)


def encoding_remark(encoding: str) -> str:
    text = translate("Words", "The file was read as {value}. If letters look wrong, save it as UTF-8.")
    return text.format(value=encoding)


def describe_reading(own: OwnList) -> list[str]:
    """What the user should know about a list that was read."""
    remarks = [encoding_remark(own.encoding)] if own.encoding else []
    if own.skipped:
        remarks.append(
            translate("Words", "Skipped %n line(s) that did not hold one playable word.", "", own.skipped)
        )
    if own.missing_affixes:
        text = translate("Words", "For the inflections too, put {file} in the same folder.")
        remarks.append(text.format(file=own.missing_affixes))
    return remarks


def describe_unplayable(language: Language) -> str:
    text = translate(
        "Words",
        "What is left in the field was not taken. A word has at least two letters, all in {language}.",
    )
    return text.format(language=language_name(language))


def describe_parts(judgement: Judgement) -> str:
    """As "FOTBOLL + s + PLAN", with a joining letter in lower case. Empty unless it is a likely compound."""
    return " + ".join(piece for part in judgement.parts for piece in (part.word.upper(), part.joint) if piece)


def describe_verdict(judgement: Judgement, *, rack: bool = False) -> str:
    """A short line to stand under the word."""
    match judgement.verdict:
        case Verdict.GOOD if judgement.by_household:
            return translate("Words", "Good: accepted by the Language Police")
        case Verdict.GOOD:
            return translate("Words", "Good")
        case Verdict.UNLISTED if judgement.parts:
            text = translate("Words", "Unlisted, but likely a compound: {parts}")
            return text.format(parts=describe_parts(judgement))
        case Verdict.UNLISTED:
            return translate("Words", "Not in the word list")
        case Verdict.STRUCK:
            return translate("Words", "Struck by the Language Police")
        case Verdict.TOO_SHORT if len(judgement.word) >= SHORTEST_WORD:
            return translate("Words", "Too short to count")
        case Verdict.TOO_SHORT:
            return translate("Words", "A word has at least two letters")
        case Verdict.NOT_THERE:
            return _describe_dead_end(judgement, rack=rack)


def _describe_dead_end(judgement: Judgement, *, rack: bool) -> str:
    if rack:
        text = translate("Words", "Not on the tiles: no tile left for {letter}")
    elif judgement.path:
        text = translate("Words", "Not in the grid: no {letter} after {start}")
    else:
        text = translate("Words", "Not in the grid: there is no {letter}")
    return text.format(letter=judgement.stuck_at, start="".join(step.letter for step in judgement.path))


def describe_jokers(judgement: Judgement) -> str:
    """Empty if the word needs no joker."""
    if not judgement.jokers:
        return ""
    text = translate("Words", "The joker(s) stand(s) for {letters}", "", len(judgement.jokers))
    return text.format(letters=listed(judgement.jokers))


def describe_mark(mark: Mark, *, rack: bool = False) -> str:
    if mark.repeat:
        return translate("Words", "Already on this list")
    if mark.cancelled:
        return translate("Words", "Cancelled: someone else has it too")
    return describe_verdict(mark.judgement, rack=rack)

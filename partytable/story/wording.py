"""The story's recurring phrases."""

from collections.abc import Iterable
from datetime import date

from PySide6.QtCore import QDate, QLocale

from partytable.core.quotes import Quote
from partytable.core.table import GUEST, TEAM_JOINER
from partytable.i18n import current_locale, listed, translate
from partytable.story.night import PLACING_POINTS
from partytable.story.people import Played, Player

MOST_LETTERS = 44  # of names in a row, before the rest are only counted


def some_names(names: Iterable[str], letters: int = MOST_LETTERS) -> str:
    """Two are always named."""
    everyone = list(names)
    shown = list(everyone)
    while len(everyone) > 2 and len(shown) > 1 and sum(len(name) + 2 for name in shown) > letters:
        shown.pop()
    if rest := len(everyone) - len(shown):
        shown.append(translate("Story", "%n more", "", rest))
    return listed(shown)


def name_of(person: Player) -> str:
    return translate("Story", "Deleted player") if person.is_deleted else person.name


def team_name(team: Iterable[Player]) -> str:
    return TEAM_JOINER.join(map(name_of, team))


def seat_label(match: Played, seat: int) -> str:
    if seat == GUEST:
        return translate("Moves", "The Secret Guest")
    return team_name(match.people(seat))


def outcome(match: Played) -> str:
    summary = match.summary
    if not summary.finished:
        return translate("Story", "Not finished")
    winners = [seat_label(match, result.seat) for result in summary.results if result.place == 1]
    if len(winners) == len(summary.results):
        return translate("Story", "Everyone shared the victory")
    if len(winners) > 1:
        text = translate("Story", "{name} shared the victory")
    elif summary.is_tie_break:
        text = translate("Story", "{name} won the tie-break")
    else:
        text = translate("Story", "{name} won")
    return text.format(name=some_names(winners, MOST_LETTERS // 2))


def long_date(day: date) -> str:
    text = current_locale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)
    return text[:1].upper() + text[1:]


def matches(count: int) -> str:
    return translate("Story", "%n match(es)", "", count)


def placing_rule() -> str:
    text = translate(
        "Story", "First place gets {0} points, then {1}, {2} and {3}. A tie goes to the most wins."
    )
    return text.format(*PLACING_POINTS)


def quoted(quote: Quote, letters: int) -> str:
    """Where there is no room for its photo."""
    return shortened(quote, letters).text or translate("Story", "A photo")


def shortened(quote: Quote, letters: int) -> Quote:
    """An answer is the punch line, so what leads up to it is cut first."""
    end = max((end for _, end in quote.answers), default=0)
    if len(quote.text) <= letters or end < letters:
        return quote.but(text=brief(quote.text, letters))
    word = quote.text.find(" ", end - letters + 1) + 1 or end
    cut = min(word, quote.answers[-1][0])
    answers = tuple((max(1, start - cut + 1), end - cut + 1) for start, end in quote.answers if end > cut)
    return quote.but(text=brief("…" + quote.text[cut:], letters), answers=answers)


def brief(text: str, letters: int) -> str:
    return text if len(text) <= letters else text[: letters - 1].rstrip() + "…"

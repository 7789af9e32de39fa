"""The Police's decisions, which the household remembers. Each can be taken back."""

from partytable.word_round.context import Context, WordState
from partytable.word_round.draft import Decision
from partytable.words.household import HouseholdWords


def rule(context: Context, seat: int | None, word: str, *, good: bool) -> WordState:
    documents, language = context.env.documents, context.language
    household = documents.load(HouseholdWords)
    before = next(
        (old.good for old in household.rulings if (old.language, old.word) == (language, word)), None
    )
    documents.save(household.ruled(language, word, good=good))
    decision = Decision(seat=seat, word=word, before=before)
    return context.state.edited(decisions=(*context.round.decisions, decision))


def take_back(context: Context) -> WordState:
    *earlier, latest = context.round.decisions
    documents, language = context.env.documents, context.language
    household = documents.load(HouseholdWords).forgotten(language, latest.word)
    if latest.before is not None:
        household = household.ruled(language, latest.word, good=latest.before)
    documents.save(household)
    return context.state.edited(decisions=tuple(earlier))

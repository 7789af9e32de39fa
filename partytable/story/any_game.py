"""The awards and the feats that any game has, since they follow from the scores alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from partytable.core.match import Step
from partytable.core.moves import Play
from partytable.core.table import Table
from partytable.i18n import translate
from partytable.play.remarks import leader
from partytable.play.story import Award, Deed, Feat, Highlight, Telling
from partytable.wording.moves import score_changes

WORTH_A_WORD = 2  # points, or rounds in a row
LONG_WORD = 4
KINDS = ("comeback", "victory")  # of feats
RECORDS = ("comeback", "streak", "long_word", "haul")  # the greatest of the marks counts, and not their sum


def awards() -> list[Award]:
    return [
        Award(
            "comeback",
            translate("Awards", "Never gives up"),
            "person-rocket",
            lambda n: translate("Awards", "Caught up from %n point(s) behind", "", n),
            goes_to="anyone",
        ),
        Award(
            "streak",
            translate("Awards", "On fire"),
            "person-flame",
            lambda n: translate("Awards", "Scored %n round(s) in a row", "", n),
            goes_to="anyone",
        ),
        Award(
            "long_word",
            translate("Awards", "Wordsmith"),
            "square-word_stress",
            lambda n: translate("Awards", "Found a word of %n letter(s)", "", n),
            goes_to="anyone",
        ),
        Award(
            "haul",
            translate("Awards", "Lightning strike"),
            "person-bolt",
            lambda n: translate("Awards", "Took %n point(s) in one round", "", n),
            goes_to="anyone",
        ),
        Award(
            "opener",
            translate("Awards", "Flying start"),
            "person-sun",
            lambda n: translate("Awards", "Scored in %n opening round(s)", "", n),
            goes_to="anyone",
        ),
        Award(
            "finisher",
            translate("Awards", "Strong finish"),
            "full-moon",
            lambda n: translate("Awards", "Scored in %n closing round(s)", "", n),
            goes_to="anyone",
        ),
        Award(
            "scorer",
            translate("Awards", "Point hunter"),
            "person-fox",
            lambda n: translate("Awards", "Scored in %n round(s)", "", n),
            goes_to="anyone",
        ),
        Award(
            "stayer",
            translate("Awards", "Heart of the table"),
            "person-heart",
            lambda n: translate("Awards", "Played along for %n round(s)", "", n),
            goes_to="last_resort",
        ),
        Award(
            "company",
            translate("Awards", "Good company"),
            "person-heart",
            lambda n: translate("Awards", "Joined in %n match(es)", "", n),
            goes_to="last_resort",
        ),
    ]


def rounds_of(steps: Sequence[Step[Any]]) -> list[Step[Any]]:
    return [step for step in steps if isinstance(step.move, Play)]


def _comebacks(rounds: Sequence[Step[Any]]) -> Iterator[Feat]:
    """To the top, by scoring."""
    deepest: Counter[int] = Counter()
    for step in rounds:
        before, after = step.before, step.after
        top_before, top_after, scores = before.top_score, after.top_score, after.scores
        for seat, score in before.scores.items():
            deepest[seat] = max(deepest[seat], top_before - score)
            gap = deepest.pop(seat) if scores[seat] == top_after else 0
            if gap >= WORTH_A_WORD and scores[seat] > score:
                yield Feat("comeback", seat, gap, round=after.rounds)


def marks(rounds: Sequence[Step[Any]], table: Table[Any], said: Sequence[Highlight]) -> Iterator[Deed]:
    streaks: dict[int, int] = {}
    for step in rounds:
        gains = {seat: gain for seat, gain in score_changes(step.before, step.after).items() if gain > 0}
        streaks = {seat: streaks.get(seat, 0) + 1 for seat in gains}
        yield from (Deed("stayer", seat) for seat in step.before.in_play)
        for seat, gain in gains.items():
            yield Deed("scorer", seat)
            if gain >= WORTH_A_WORD:
                yield Deed("haul", seat, gain)
            if streaks[seat] >= WORTH_A_WORD:
                yield Deed("streak", seat, streaks[seat])
            if step is rounds[0]:
                yield Deed("opener", seat)
            elif step is rounds[-1] and table.phase == "over":
                yield Deed("finisher", seat)
    yield from (Deed("comeback", feat.seat, feat.size) for feat in _comebacks(rounds))
    words = (one for one in said if one.kind == "word" and len(one.text) >= LONG_WORD)
    yield from (Deed("long_word", word.seat, len(word.text)) for word in words)
    yield from (Deed("company", seat) for seat in table.scores)


def feats(rounds: Sequence[Step[Any]], table: Table[Any]) -> Iterator[Feat]:
    yield from _comebacks(rounds)
    if table.phase == "over" and (winner := leader(table)) is not None:
        best, second = sorted(table.scores.values(), reverse=True)[:2]
        yield Feat("victory", winner, best - second, round=table.rounds)


def telling(feat: Feat) -> Telling:
    if feat.kind == "comeback":
        deed = translate("Awards", "Caught up from %n point(s) behind", "", feat.size)
        return Telling("person-rocket", translate("Feats", "The comeback"), deed)
    title = translate("Feats", "A photo finish") if feat.size == 1 else translate("Feats", "A clear win")
    return Telling("crown", title, translate("Feats", "Won by %n point(s)", "", feat.size))

"""Matches and evenings as public views: for the TV, and for a saved picture."""

from collections.abc import Sequence
from typing import Any

from partytable.catalog import GAMES
from partytable.core.match import Match
from partytable.core.players import evening_of
from partytable.core.quotes import Quote
from partytable.i18n import translate
from partytable.scene.colours import HOME, SEAT_COLOURS
from partytable.scene.photo import Snapshot
from partytable.scene.quote import QuoteCard
from partytable.scene.stages import Poster
from partytable.scene.view import View
from partytable.story import wording
from partytable.story.awards import Honour
from partytable.story.night import Night, Standing
from partytable.story.people import Played
from partytable.story.recap import Recap
from partytable.story.stages.ceremony_stages import Champion, Prize
from partytable.story.stages.keepsake import Keepsake
from partytable.story.stages.list_stages import Rank
from partytable.story.stages.race_stage import Lane, Race

MOST_RANKS = 20
MOST_POINTS = 120  # on one line of a chart
LONGEST_SHOWN, LONGEST_IN_A_PICTURE = 900, 300  # letters of a quote


def _thinned(first: int, last: int) -> tuple[int, ...]:
    return (*range(first, last, 1 + (last - first) // MOST_POINTS), last)


def _tie_break(night: Night, standing: Standing) -> str:
    if any(other.points == standing.points and other.wins != standing.wins for other in night.standings):
        return translate("Story", "%n win(s)", "", standing.wins)
    return ""


def ranks(night: Night) -> tuple[Rank, ...]:
    ranks = [
        Rank(
            side[0].place,
            wording.team_name(one.person for one in side),
            SEAT_COLOURS[night.looks[side[0].person].colour],
            side[0].points,
            _tie_break(night, side[0]),
        )
        for side in night.sides
    ]
    if rest := ranks[MOST_RANKS:]:
        last = ranks[MOST_RANKS - 1]
        ranks[MOST_RANKS - 1 :] = [last._replace(name=f"{last.name} +{len(rest)}")]
    return tuple(ranks)


def match_view(played: Played, match: Match[Any]) -> View:
    from partytable.story.score_chart import race_of

    summary, game = played.summary, GAMES[played.summary.game]
    winners = [result.seat for result in summary.results if summary.finished and result.place == 1]
    lanes = []
    for runner in race_of(match):
        rounds = _thinned(runner.first_round, runner.first_round + len(runner.scores) - 1)
        scores = tuple(runner.scores[number - runner.first_round] for number in rounds)
        if not match.table.rounds:  # scored by corrections alone
            rounds, scores = (0, 1), (0, *scores)
        name, seat = wording.seat_label(played, runner.seat), runner.seat
        lanes.append(Lane(name, runner.colour, rounds, scores, seat in winners, seat))
    axes = translate("Story", "The scores, round by round")
    race = Race(game.title, wording.outcome(played), axes, tuple(lanes))
    return View(
        game.palette,
        game.title,
        f"{summary.started:%H:%M}",
        wording.long_date(evening_of(summary.started)),
        race,
        looks=match.table.looks,
    )


def champion_view(night: Night) -> View:
    best, several = night.standings[0], len(night.champions) > 1
    title = (
        translate("Story", "Champions of the evening")
        if several
        else translate("Story", "Champion of the evening")
    )
    reason = (
        translate("Story", "%n point(s)", "", best.points),
        translate("Story", "won the decider")
        if night.was_decided
        else translate("Story", "%n win(s)", "", best.wins),
    )
    names = wording.some_names(map(wording.name_of, night.champions))
    stage = Champion(title, names, " · ".join(reason), ranks(night))
    return View(HOME, "", stage=stage)


def empty_view(night: Night) -> View:
    promise = translate("Story", "Play a match, and the story of the evening starts here.")
    stage = Poster("trophy", translate("Story", "The cup is waiting"), (promise,))
    return View(HOME, translate("Story", "Tonight"), wording.long_date(night.day), stage=stage)


def prize(recap: Recap, honour: Honour) -> Prize:
    award, palette = honour.award, GAMES[honour.game].palette if honour.game else HOME
    names, look = wording.team_name(honour.team), recap.night.looks[honour.team[0]]
    return Prize(award.art, award.title, names, award.reason(honour.times), palette.accent, look)


def quote_card(
    quote: Quote, photo: Snapshot | None, title: str = "", letters: int = LONGEST_SHOWN
) -> QuoteCard:
    short = wording.shortened(quote, letters)
    text = short.text if photo else wording.quoted(short, letters)
    return QuoteCard(text, quote.by, short.answers, title, photo)


def keepsake(recap: Recap, honours: Sequence[Honour]) -> Keepsake:
    night, joke = recap.night, recap.joke
    is_best = joke and (joke.crowned or len(recap.jokes) == 1)
    title = translate("Story", "Joke of the evening") if is_best else translate("Story", "Said tonight")
    champions = translate("Story", "The cup goes to {name}")
    return Keepsake(
        wording.long_date(night.day),
        tuple(prize(recap, honour) for honour in honours),
        quote_card(joke, recap.photo(joke), title, LONGEST_IN_A_PICTURE) if joke else None,
        champions.format(name=wording.some_names(map(wording.name_of, night.champions))),
        ranks(night),
    )

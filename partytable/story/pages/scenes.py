"""Matches and evenings as public views: for the TV, and for a saved picture."""

from collections.abc import Sequence

from partytable.catalog import GAMES
from partytable.core.players import evening_of
from partytable.core.quotes import Quote
from partytable.i18n import translate
from partytable.scene.colours import HOME, MUTED, SEAT_COLOURS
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
from partytable.story.stages.list_stages import Placings, Rank
from partytable.story.summary import Result

MOST_RANKS = 20
LONGEST_SHOWN, LONGEST_IN_A_PICTURE = 900, 300  # letters of a quote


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


def match_view(played: Played, night: Night) -> View:
    def rank(result: Result) -> Rank:
        team = played.people(result.seat)  # the Secret Guest is nobody
        colour = SEAT_COLOURS[night.looks[team[0]].colour] if team else MUTED
        return Rank(result.place, wording.seat_label(played, result.seat), colour, result.score)

    summary, game = played.summary, GAMES[played.summary.game]
    results = sorted(summary.results, key=lambda result: result.place)
    day = wording.long_date(evening_of(summary.started))
    stage = Placings(wording.outcome(played), tuple(map(rank, results)))
    return View(game.palette, game.title, f"{summary.started:%H:%M}", day, stage)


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

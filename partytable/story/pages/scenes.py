"""Matches and evenings as public views: for the TV, and for a saved picture."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from partytable.catalog import GAMES
from partytable.core.looks import Look, free_look
from partytable.core.match import Match
from partytable.core.players import evening_of
from partytable.core.quotes import Quote
from partytable.core.table import TEAM_JOINER
from partytable.i18n import translate
from partytable.scene.colours import HOME, MUTED, SEAT_COLOURS
from partytable.scene.quote import QuoteCard
from partytable.scene.view import View
from partytable.story import words
from partytable.story.night import Night, Standing, handed_out
from partytable.story.pages.page import Source
from partytable.story.people import Played, Player
from partytable.story.stages.ceremony_stages import Champion, Prize, Prizes, Words
from partytable.story.stages.keepsake import Keepsake
from partytable.story.stages.list_stages import Rank
from partytable.story.stages.race_stage import Lane, Race
from partytable.words.family_filter import is_crude

MOST_COLOURS, MOST_RANKS = 10, 20
MOST_POINTS = 120  # on one line of a chart
UNSTARRED_QUOTES, WORDS, AWARDS_IN_A_SCENE = 3, 5, 3
LONGEST_SHOWN, LONGEST_IN_A_PICTURE = 900, 200  # letters of a quote


def _thinned(first: int, last: int) -> tuple[int, ...]:
    return (*range(first, last, 1 + (last - first) // MOST_POINTS), last)


def _colours(night: Night) -> dict[Player, str]:
    """Each one's own, as far as no two have the same. A team shares one."""
    shown = {standing.person: side[0].person for side in night.sides[:MOST_COLOURS] for standing in side}
    leads: dict[Player, Look] = {}
    for match in night.finished:
        for person in filter(shown.__contains__, match.everyone):
            if (lead := shown[person]) not in leads:
                leads[lead] = free_look(lead.look, len(leads) + 1, leads.values())
    return {person: SEAT_COLOURS[leads[lead].colour] for person, lead in shown.items()}


def _side_name(side: Sequence[Standing]) -> str:
    return TEAM_JOINER.join(words.name_of(standing.person) for standing in side)


def _tie_break(night: Night, standing: Standing) -> str:
    if any(other.points == standing.points and other.wins != standing.wins for other in night.standings):
        return translate("Story", "%n win(s)", "", standing.wins)
    return ""


def ranks(night: Night) -> tuple[Rank, ...]:
    colours = _colours(night)
    ranks = [
        Rank(s.place, _side_name(side), colours.get(s.person, MUTED), s.points, _tie_break(night, s))
        for side in night.sides
        for s in side[:1]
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
        name, seat = words.seat_label(played, runner.seat), runner.seat
        lanes.append(Lane(name, runner.colour, rounds, scores, seat in winners, seat))
    axes = translate("Story", "The scores, round by round")
    race = Race(game.title, words.outcome(played), axes, tuple(lanes))
    return View(
        game.palette,
        game.title,
        f"{summary.started:%H:%M}",
        words.long_date(evening_of(summary.started)),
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
        translate("Story", "%n win(s)", "", best.wins),
    )
    names = words.some_names(map(words.name_of, night.champions))
    stage = Champion(title, names, " · ".join(reason), ranks(night))
    played, day = words.matches(len(night.finished)), words.long_date(night.day)
    return View(HOME, "Partytable", played, day, stage)


def _prizes(night: Night) -> list[Prize]:
    """Whoever has won a match and nothing else is honoured for that."""
    earned = [
        (
            night.as_sides(game.id, honour.people),
            Prize(award.art, award.title, "", award.reason(honour.times), game.palette.accent),
        )
        for game in GAMES.values()
        for award in game.parts.story.awards()
        if (honour := night.honour(game.id, award.name))
    ]
    title = translate("Awards", "Match winner")
    won = [
        (night.as_sides(g.id, night.winners(g.id)), Prize(g.emblem, title, "", g.title, g.palette.accent))
        for g in GAMES.values()
    ]
    holders = handed_out([people for people, _ in earned], [people for people, _ in won])
    return [
        prize._replace(holders=words.some_names(words.name_of(person) for side in sides for person in side))
        for sides, (_, prize) in zip(holders, earned + won, strict=True)
        if sides
    ]


def _best_quotes(night: Night, source: Source) -> list[Quote]:
    """The starred ones, or if there are none, the latest few."""
    quotes = [quote for quote in source.quotes if quote.evening == night.day]
    return [quote for quote in quotes if quote.starred] or quotes[:UNSTARRED_QUOTES]


def keepsake_view(night: Night, source: Source) -> View:
    view = champion_view(night)
    champion = view.stage
    assert isinstance(champion, Champion)
    quotes = tuple(
        (words.brief(quote.text, LONGEST_IN_A_PICTURE), quote.by) for quote in _best_quotes(night, source)
    )
    return replace(
        view, stage=Keepsake(champion.title, champion.names, champion.ranks, tuple(_prizes(night)), quotes)
    )


def highlight_views(night: Night, source: Source) -> Iterator[View]:
    """What comes before the champion."""
    plain, title = View(HOME, ""), translate("Story", "Said tonight")
    for quote in reversed(_best_quotes(night, source)):
        yield replace(
            plain, stage=QuoteCard(words.brief(quote.text, LONGEST_SHOWN), quote.by, quote.answers, title)
        )
    if best := [m for m in night.best_words() if not (source.family_filter and is_crude(m.text))][:WORDS]:
        found = (
            (m.text, words.some_names(words.seat_label(m.match, seat) for seat in m.seats)) for m in best
        )
        tiles = Words(translate("Story", "The best words"), tuple(found))
        yield replace(plain, palette=GAMES[best[0].match.summary.game].palette, stage=tiles)
    prizes = _prizes(night)
    scenes = -(-len(prizes) // AWARDS_IN_A_SCENE)
    for scene in range(scenes):
        share = prizes[scene * len(prizes) // scenes : (scene + 1) * len(prizes) // scenes]
        yield replace(plain, stage=Prizes(translate("Story", "The awards"), tuple(share)))

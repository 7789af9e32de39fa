"""Matches and evenings as public views: for the TV, and for a saved picture."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from partytable.app.story import words
from partytable.app.story.ceremony_stages import Champion, Prize, Prizes, Sentence, Words
from partytable.app.story.list_stages import Rank
from partytable.app.story.race_stage import Lane, Race
from partytable.catalog import GAMES
from partytable.core.match import Match
from partytable.core.table import TEAM_JOINER
from partytable.i18n import translate
from partytable.scene.colours import HOME, MUTED, SEAT_COLOURS
from partytable.scene.view import View
from partytable.story.night import Night, Standing
from partytable.story.people import Person, Played, evening_of
from partytable.wording.moves import Line

MOST_LANES, MOST_RANKS = 10, 20
MOST_POINTS = 120  # on one line of a chart
SENTENCES, WORDS, AWARDS_IN_A_SCENE = 3, 5, 3
REPLAY_SECONDS = 4.0


def thinned(first: int, last: int) -> tuple[int, ...]:
    return (*range(first, last, 1 + (last - first) // MOST_POINTS), last)


def _colours(night: Night) -> dict[Person, str]:
    """Those of the first match's seats, as long as everybody has a seat of their own. A team shares one."""
    shown = {standing.person: side[0].person for side in night.sides[:MOST_LANES] for standing in side}
    leads = dict.fromkeys(shown[p] for match in night.finished for p in match.everyone if p in shown)
    colours = dict(zip(leads, SEAT_COLOURS[1:], strict=False))
    return {person: colours[lead] for person, lead in shown.items()}


def _side_name(side: Sequence[Standing]) -> str:
    return TEAM_JOINER.join(words.name_of(standing.person) for standing in side)


def colours_after(night: Night, people: Sequence[Person]) -> list[str]:
    """Each keeps that evening's colour. The others get a spare one, or else one of somebody not shown."""
    known = _colours(night)
    owners = {known[person]: person for person in reversed(people) if person in known}  # one of each team
    spare = (colour for colour in reversed(SEAT_COLOURS[1:]) if colour not in owners)
    return [known[person] if person in owners.values() else next(spare) for person in people]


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


def match_view(played: Played, match: Match[Any], seconds: float = 1.2) -> View:
    from partytable.app.charts.race import race_of

    summary, game = played.summary, GAMES[played.summary.game]
    winners = [result.seat for result in summary.results if summary.finished and result.place == 1]
    lanes = []
    for runner in race_of(match):
        rounds = thinned(runner.first_round, runner.first_round + len(runner.scores) - 1)
        scores = tuple(runner.scores[number - runner.first_round] for number in rounds)
        if not match.table.rounds:  # scored by corrections alone
            rounds, scores = (0, 1), (0, *scores)
        name, seat = words.seat_label(played, runner.seat), runner.seat
        lanes.append(Lane(name, SEAT_COLOURS[seat], rounds, scores, seat in winners, seat))
    axes = translate("Story", "The scores, round by round")
    race = Race(game.title, words.outcome(played), axes, tuple(lanes), seconds=seconds)
    return View(
        game.palette,
        game.title,
        f"{summary.started:%H:%M}",
        words.long_date(evening_of(summary.started)),
        race,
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


def _evening_race(night: Night) -> Race:
    steps = thinned(0, len(night.finished))
    colours, sides = _colours(night), night.sides[:MOST_LANES]
    races = ((_side_name(side), colours[side[0].person], night.race(side[0].person)) for side in sides)
    lanes = tuple(
        Lane(name, colour, steps, tuple(race[step] for step in steps)) for name, colour, race in races
    )
    title, axes = (
        translate("Story", "The race for the evening"),
        translate("Story", "Points for placing, match by match"),
    )
    return Race(title, "", axes, lanes, seconds=REPLAY_SECONDS)


def _prizes(night: Night) -> Iterator[Prize]:
    for game in GAMES.values():
        for award in game.parts.story.awards():
            if honour := night.honour(game.id, award.name):
                holders = words.some_names(map(words.name_of, honour.people))
                yield Prize(award.art, award.title, holders, award.reason(honour.times), game.palette.accent)


def highlight_views(night: Night) -> Iterator[View]:
    """What comes between the matches and the champion."""
    plain = View(HOME, "")
    for moment in reversed(night.best("sentence", SENTENCES)):
        author = words.some_names(words.seat_label(moment.match, seat) for seat in moment.seats)
        stage = Sentence(translate("Story", "The best sentences"), moment.text, author, moment.answers)
        yield replace(plain, palette=GAMES[moment.match.summary.game].palette, stage=stage)
    if best := night.best("word", WORDS):
        found = (
            (m.text, words.some_names(words.seat_label(m.match, seat) for seat in m.seats)) for m in best
        )
        tiles = Words(translate("Story", "The best words"), tuple(found))
        yield replace(plain, palette=GAMES[best[0].match.summary.game].palette, stage=tiles)
    prizes = list(_prizes(night))
    scenes = -(-len(prizes) // AWARDS_IN_A_SCENE)
    for scene in range(scenes):
        share = prizes[scene * len(prizes) // scenes : (scene + 1) * len(prizes) // scenes]
        yield replace(plain, stage=Prizes(translate("Story", "The awards"), tuple(share)))
    if len(night.finished) > 1 and night.standings:
        yield replace(plain, stage=_evening_race(night), line=Line(words.placing_rule()))

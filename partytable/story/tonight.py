"""Tonight's standings, from tonight's records alone."""

from collections.abc import Callable

from partytable.core.players import Players
from partytable.house.household import Household
from partytable.house.open_matches import OpenMatches
from partytable.play.tonight import Finish, Side, Tonight
from partytable.story.archive import open_summary
from partytable.story.chronicle import Chronicle
from partytable.story.greeting import latest_summaries
from partytable.story.night import Night
from partytable.story.wording import team_name


def _told(night: Night) -> Tonight:
    sides = []
    for side in night.sides:
        if team := [one.person for one in side if not one.person.is_deleted]:
            people = tuple(person.id for person in team)
            sides.append(Side(people, team_name(team), side[0].points, night.looks[team[0]]))
    finishes = {
        person.id: Finish(match.summary.game, result.place, len(match.summary.results))
        for match in night.finished
        for person, result in match.players.items()
    }
    return Tonight(tuple(sides), finishes)


def reading_tonight(games: OpenMatches, household: Household) -> Callable[[], Tonight]:
    """What it returns is slow, and for another thread."""
    evening, players = household.services.env().evening, household.documents.load(Players)
    playing = {
        match.stored.file.path: open_summary(match.stored)
        for match in games.matches()
        if match.stored and match.table.phase == "over" and games.is_tonights(match)
    }

    def read() -> Tonight:
        past = latest_summaries(household.match_store.past, since=evening)
        night = Chronicle(past | playing, players).nights.get(evening)
        return _told(night) if night else Tonight()

    return read

"""One award for each player or team: true of them, and as far as can be of nobody else."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from partytable.catalog import GAMES
from partytable.play.story import Award
from partytable.story import any_game
from partytable.story.night import Night, Team
from partytable.story.people import has_a_child
from partytable.story.summary import added_up

FEWEST_DEEDS = 2  # once is luck, and makes a weaker claim


class Honour(NamedTuple):
    team: Team
    game: str  # none for an award that any game has
    name: str
    times: int

    @property
    def award(self) -> Award:
        """In the language that is being spoken."""
        return next(award for award in _awards(self.game) if award.name == self.name)


def _awards(game: str) -> list[Award]:
    return GAMES[game].parts.story.awards() if game else any_game.awards()


def _tallies(night: Night, game: str) -> dict[str, dict[Team, tuple[int, int]]]:
    """For each award, the times and the weight of the teams that have any. Unfinished matches count."""
    marks = (
        mark._replace(seat=at)
        for match in night.matches
        if game in ("", match.summary.game)
        for mark in match.summary.marks
        for at, team in enumerate(night.teams)
        if (result := match.everyone.get(team[0])) and result.seat == mark.seat
    )
    tallies: dict[str, dict[Team, tuple[int, int]]] = {}
    for mark in added_up(marks):
        tallies.setdefault(mark.award, {})[night.teams[mark.seat]] = mark.times, mark.weight
    return tallies


class _Claim(NamedTuple):
    weakness: int
    share: float  # of what the best has done
    honour: Honour


_LAST_RESORT = 3


def _claims(night: Night, game: str) -> Iterator[_Claim]:
    tallies = _tallies(night, game)
    winners = {standing.person for standing in night.standings if standing.wins}
    may_be_teased = [team for team in night.teams if team[0] in winners and not has_a_child(team)]
    matches = [match for match in night.matches if game in ("", match.summary.game)]
    players = sum(any(team[0] in match.everyone for match in matches) for team in night.teams)
    for award in _awards(game):
        tally = tallies.get(award.name, {})
        best = max(tally.values(), default=(0, 0))
        leaders = [team for team in tally if tally[team] == best]
        for team, (times, _) in tally.items():
            stands_out = team in leaders and len(leaders) < players
            if award.goes_to == "last_resort":
                weakness = _LAST_RESORT + (award.name == "company")
            elif award.goes_to == "anyone":
                weakness = 1 if stands_out and times >= FEWEST_DEEDS else 2
            elif stands_out and (award.goes_to == "best" or team in may_be_teased):
                weakness = 0 if times >= FEWEST_DEEDS else 1
            else:
                continue
            yield _Claim(weakness, times / best[0], Honour(team, game, award.name, times))


def honours(night: Night) -> list[Honour]:
    """In the order of the seats, which tells nothing of the standings.

    The strongest claims go first, and of those a child's, then those whose holders have the fewest others.
    An award is given twice only to spare someone a last resort.
    """
    claims = [claim for game in (*GAMES, "") for claim in _claims(night, game)]
    choice = Counter(claim.honour.team for claim in claims if claim.weakness < _LAST_RESORT)

    def precedence(claim: _Claim) -> tuple[float, ...]:
        team = claim.honour.team
        return claim.weakness, not has_a_child(team), choice[team], -claim.share

    claims.sort(key=precedence)
    given: dict[Team, Honour] = {}
    for weakness, _, honour in claims:
        if weakness < _LAST_RESORT and all(honour.name != one.name for one in given.values()):
            given.setdefault(honour.team, honour)
    for _, _, honour in claims:
        given.setdefault(honour.team, honour)
    return [given[team] for team in night.teams if not all(person.is_deleted for person in team)]

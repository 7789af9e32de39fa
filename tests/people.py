"""People by their names, for tests that are not about how they came to the table."""

from datetime import date

from partytable.core.chairs import Chair, Seating
from partytable.core.players import Players

LONG_AGO = date(2020, 1, 1)


def seating_of(names, players):
    """The household's people of those names, and new ones for the rest."""
    teams = players.roll().at_seats([(name, ()) for name in names])
    return Seating.of(Chair(tuple(team), number) for number, team in enumerate(teams, 1))


def having_played(names, players=None):
    players = players or Players()
    seating = players.dressed(seating_of(names, players), LONG_AGO)
    return players.gathering(seating, LONG_AGO).playing(seating, "cowardly-bat", LONG_AGO)


def known(players):
    return tuple(person.name for person in players.people if person.since)


def company(players):
    return tuple(chair.name for chair in players.gathered.chairs)


def start(game, names, options, documents):
    game.start(seating_of(names, documents.load(Players)), options)

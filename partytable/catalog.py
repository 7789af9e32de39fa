"""The games. A new one is a folder in `games` and a line here."""

from partytable.games.cowardly_bat.game import CowardlyBat
from partytable.games.darlige_selskab.game import Selskab
from partytable.games.varsta_spraket.game import Spraket
from partytable.kit.game import Game

GAMES: dict[str, Game] = {game.id: game for game in (Selskab(), CowardlyBat(), Spraket())}
RULES = {name: game.rules for name, game in GAMES.items()}

"""The games. A new one is a folder in `games` and a line here."""

from collections.abc import Iterator, Mapping
from typing import Any

from partytable.core.rules import Rules
from partytable.games.cowardly_bat.game import CowardlyBat
from partytable.games.darlige_selskab.game import Selskab
from partytable.games.letter_grid.game import LetterGridGame
from partytable.games.varsta_spraket.game import Spraket
from partytable.play.game import Game

GAMES: dict[str, Game] = {game.id: game for game in (Selskab(), CowardlyBat(), Spraket(), LetterGridGame())}


class _AllRules(Mapping[str, Rules[Any]]):
    """Loads a game's rules only when a record of that game is read."""

    def __getitem__(self, name: str) -> Rules[Any]:
        return GAMES[name].parts.rules

    def __iter__(self) -> Iterator[str]:
        return iter(GAMES)

    def __len__(self) -> int:
        return len(GAMES)


RULES = _AllRules()

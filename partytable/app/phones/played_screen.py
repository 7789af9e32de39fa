"""Which screen the phones play on, and the way to the QR code and back."""

from partytable.app.open_game import RunningMatch
from partytable.app.open_games import HOME, OpenGames
from partytable.app.runner import Runner
from partytable.phones.screen import Screen
from partytable.play.navigation import Destination


def _match_screen(running: RunningMatch) -> Screen | None:
    """A sample is none."""
    if running.stored is None:
        return None
    return Screen(
        running.runner.session, running.stored.file.path.name, running.game.emblem, running.begun_on
    )


def _setup_name(game: str) -> str:
    return f"set-up of {game}"


class PlayedScreen:
    """The one that has the TV, unless that is the QR code's: then it is the one before."""

    def __init__(self, games: OpenGames) -> None:
        self.code: Runner | None = None
        self._games = games
        self._dock, self._at_home = HOME, games.runner_in(HOME)
        self._follow()
        games.switched.connect(self._follow)

    def _follow(self) -> None:
        if not self.shows_code:
            self._dock = self._games.active
            self._at_home = self._games.runner if self._dock == HOME else self._at_home

    @property
    def shows_code(self) -> bool:
        return self._games.runner is self.code

    @property
    def runner(self) -> Runner:
        return self._at_home if self._dock == HOME else self._games.runner_in(self._dock)

    def show_code(self, is_shown: bool) -> None:
        if is_shown:
            self._games.show(self.code)
        elif self.shows_code:
            self._games.show(self._at_home if self._dock == HOME else None, self._dock)

    def go(self, to: Destination) -> None:
        self.show_code(False)
        self._games.go(to)

    def return_to(self, screen: str) -> None:
        """At the app's start: to a match or a set-up, by its name."""
        for name, game in self._games.by_id.items():
            if screen == _setup_name(name):
                game.set_up()
            if screen in (_setup_name(name), game.stored and game.stored.file.path.name):
                self._games.activate(name)

    def matches(self) -> tuple[Screen, ...]:
        return tuple(filter(None, map(_match_screen, self._games.matches())))

    def screen(self) -> Screen:
        session = self.runner.session
        if self._dock == HOME:
            return Screen(session, type(session.flow).__name__)
        game = self._games.by_id[self._dock]
        if game.shown is None:
            return Screen(session, _setup_name(self._dock), game.game.emblem)
        return _match_screen(game.shown) or Screen(session, "sample", game.game.emblem)

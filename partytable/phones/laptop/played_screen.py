"""Which screen the phones play on, and the way to the QR code and back."""

from partytable.house.navigator import HOME, Navigator
from partytable.house.open_game import RunningMatch
from partytable.house.open_matches import OpenMatches
from partytable.house.runner import Runner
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

    def __init__(self, navigator: Navigator, games: OpenMatches) -> None:
        self.code: Runner | None = None
        self._navigator, self._games = navigator, games
        self._dock, self._at_home = HOME, navigator.runner_in(HOME)
        self._follow()
        navigator.switched.connect(self._follow)

    def _follow(self) -> None:
        if not self.shows_code:
            self._dock = self._navigator.active
            self._at_home = self._navigator.runner if self._dock == HOME else self._at_home

    @property
    def shows_code(self) -> bool:
        return self._navigator.runner is self.code

    @property
    def runner(self) -> Runner:
        return self._at_home if self._dock == HOME else self._navigator.runner_in(self._dock)

    def show_code(self, is_shown: bool) -> None:
        if is_shown:
            self._navigator.show(self.code)
        elif self.shows_code:
            self._navigator.show(self._at_home if self._dock == HOME else None, self._dock)

    def go(self, to: Destination) -> None:
        self.show_code(False)
        self._navigator.go(to)

    def refresh(self) -> None:
        self._navigator.refresh()

    def return_to(self, screen: str) -> None:
        """At the app's start: to a match or a set-up, by its name."""
        for name, game in self._games.by_id.items():
            if screen == _setup_name(name):
                game.set_up()
            if screen in (_setup_name(name), game.stored and game.stored.file.path.name):
                self._navigator.activate(name)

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

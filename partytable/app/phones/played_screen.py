"""Which screen the phones play on, and the way to the QR code and back."""

from partytable.app.open_games import HOME, OpenGames
from partytable.app.runner import Runner
from partytable.app.setup.lineup import Lineup
from partytable.phones.company import Screen
from partytable.phones.seating import Seating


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

    def screen(self) -> Screen:
        session = self.runner.session
        screen = Screen(session, f"{self._dock} {type(session.flow).__name__}")
        if self._dock == HOME:
            return screen
        game = self._games.by_id[self._dock]
        screen, running = screen.but(emblem=game.game.emblem), game.shown
        if isinstance(lineup := session.state.draft, Lineup):
            return screen.but(
                seating=Seating.of(zip(lineup.numbers, lineup.names, strict=True)), newcomers="sit down"
            )
        if not (running and running.stored):  # the sample's players are not these
            return screen
        return screen.but(
            name=running.stored.file.path.name,
            seating=Seating.of((seat.number, seat.name) for seat in running.table.chairs),
            newcomers="wait" if running.table.phase == "over" or running.table.options.tie_break else "ask",
        )

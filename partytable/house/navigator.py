"""Which screen has the TV and the keys."""

from collections.abc import Callable
from enum import Enum

from PySide6.QtCore import QObject, Signal

from partytable.house.open_game import RunningMatch
from partytable.house.open_matches import OpenMatches
from partytable.house.runner import Runner
from partytable.play.commands import Interrupted, Shown, Tick
from partytable.play.navigation import Destination

HOME = "home"

# What is done for each destination. One that has fields goes by its class, and is passed on.
Actions = dict[Enum | type, Callable[..., object]]


class Navigator(QObject):
    """Each game has a dock. So has the start screen, which lends its own to whatever is no match."""

    switched = Signal()  # another dock is active, or some dock has another runner
    changed = Signal()  # the active runner has changed, or been replaced
    used = Signal()  # by someone: a key, a click or a phone's tap

    def __init__(self, games: OpenMatches, home: Runner) -> None:
        super().__init__()
        self.active = HOME  # or a game's id
        self.actions: Actions = {}
        self._games, self._home = games, home
        self._guest: Runner | None = None
        self._followed: Runner | None = None
        games.went.connect(self.go)
        games.changed.connect(self._switch)
        home.went.connect(self.go)
        self.changed.connect(self._note_match)

    def go(self, to: Destination) -> None:
        self.used.emit()
        if isinstance(to, Enum):
            self.actions[to]()
        else:
            self.actions[type(to)](to)

    def runner_in(self, dock: str) -> Runner:
        return (self._guest or self._home) if dock == HOME else self._games.by_id[dock].runner

    @property
    def runner(self) -> Runner:
        return self.runner_in(self.active)

    @property
    def running(self) -> RunningMatch | None:
        """The active match."""
        return None if self.active == HOME else self._games.by_id[self.active].shown

    def activate(self, dock: str) -> None:
        self.active = dock
        if dock == HOME:
            for game in self._games.by_id.values():
                game.end_sample()
        elif self.running:
            self._games.put_last(dock)
        self._switch()

    def show(self, guest: Runner | None, dock: str = HOME) -> None:
        """Puts something that is no match in the start screen's place, and that dock on the TV."""
        self._guest = guest
        self.activate(dock)

    def _switch(self) -> None:
        runner, left = self.runner, self._followed
        if runner is not left:
            if left:
                left.changed.disconnect(self.changed)
                left.used.disconnect(self.used)
                left.send(Interrupted())
            self._followed = runner
            runner.send(Shown())
            runner.changed.connect(self.changed)
            runner.used.connect(self.used)
        self.switched.emit()
        self.refresh()

    def _note_match(self) -> None:
        if running := self.running:
            self._games.note_on_tv(running)

    def runners(self) -> list[Runner]:
        others = [runner for game in self._games.by_id.values() for runner in game.runners()]
        return [self._home, *filter(None, [self._guest]), *others]

    def refresh(self) -> None:
        """Something in their `Env` has changed: a document, the room, or what is being said."""
        for runner in self.runners():
            runner.send(Tick())

    def redraw(self) -> None:
        """After a change of language, settings or cards, which may outdate a notice too."""
        for runner in self.runners():
            runner.session.forget_notices()
        self.refresh()

    def close(self) -> None:
        for runner in self.runners():
            runner.close()

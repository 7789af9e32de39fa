"""The start screen's dock, and the way to each other screen. None of it needs a window."""

from collections.abc import Callable
from functools import partial
from typing import Any

from partytable.app.free_hourglass import FreeHourglass
from partytable.app.home import Hall, Home, Listed
from partytable.catalog import GAMES
from partytable.house.household import Household
from partytable.house.navigator import HOME, Actions, Navigator
from partytable.house.open_game import OpenGame
from partytable.house.open_matches import OpenMatches
from partytable.house.runner import Runner
from partytable.house.services import Services
from partytable.i18n import translate
from partytable.play.commands import Supplied, Tell
from partytable.play.flow import Flow
from partytable.play.navigation import Place, ToDecider, ToFile, ToGame, ToStandalone


def start_navigator(household: Household, games: OpenMatches) -> Navigator:
    """At the start screen, and knowing the way to every place."""
    services = household.services
    home = Runner.of(Home(), Hall(), services)
    navigator = Navigator(games, home)

    def list_matches() -> None:
        listed = (Listed(m.game.id, m.table.phase == "over", games.is_tonights(m)) for m in games.matches())
        records = household.match_store.past if games.is_resumed else None
        home.send(Supplied(Hall(tuple(listed), records, is_covered=navigator.runner_in(HOME) is not home)))

    navigator.switched.connect(list_matches)
    services.speaker.blank_sounding.connect(navigator.refresh)
    navigator.actions |= _places(navigator, games, services)
    navigator.activate(HOME)
    return navigator


def _places(navigator: Navigator, games: OpenMatches, services: Services) -> Actions:
    def show(flow: Flow[Any], draft: object) -> None:
        runner = Runner.of(flow, draft, services)
        runner.went.connect(navigator.go)
        navigator.show(runner)

    def in_game(deed: Callable[[OpenGame], object], name: str = "") -> None:
        """The active one, unless another is named."""
        name = name or navigator.active
        deed(games.by_id[name])
        navigator.activate(name)

    def to_game(to: ToGame) -> None:
        game = games.by_id[to.game]
        if to.to_play and game.running and game.running.table.phase == "over":
            game.set_up()
        navigator.activate(to.game)

    def to_standalone(to: ToStandalone) -> None:
        if standalone := GAMES[to.game].parts.standalone:
            show(*standalone)

    def to_file(to: ToFile) -> None:
        if name := games.open(to.path):
            navigator.activate(name)

    def next_sample() -> None:
        docks = [HOME, *GAMES, *GAMES]
        in_game(OpenGame.show_sample, docks[docks.index(navigator.active) + 1])

    def leave_setup() -> None:
        if games.by_id[navigator.active].running:
            in_game(OpenGame.uncover)
        else:
            navigator.activate(HOME)

    def go_back(game: OpenGame) -> None:
        if not game.go_back():
            game.runner.send(Tell(translate("Refusal", "There is nothing to undo.")))

    return {
        Place.HOME: partial(navigator.show, None),
        Place.HOURGLASS: partial(show, FreeHourglass(), None),
        Place.LATEST_MATCH: lambda: in_game(OpenGame.uncover, games.matches()[-1].game.id),
        Place.NEXT_SAMPLE: next_sample,
        Place.SETUP: partial(in_game, OpenGame.set_up),
        Place.OUT_OF_SETUP: leave_setup,
        Place.NEW_MATCH: partial(in_game, lambda game: game.start_lineup(game.runner.session.state.draft)),
        Place.REMATCH: partial(in_game, OpenGame.rematch),
        Place.TIE_BREAK: partial(in_game, OpenGame.break_tie),
        Place.EARLIER_MATCH: partial(in_game, go_back),
        ToGame: to_game,
        ToStandalone: to_standalone,
        ToDecider: lambda to: in_game(lambda game: game.decide_cup(to.sides), to.game),
        ToFile: to_file,
    }

"""The start screen."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from partytable.app.home_scene import Box, GamePicker
from partytable.catalog import GAMES
from partytable.core.model import Value
from partytable.core.players import Players
from partytable.core.quotes import Quotes
from partytable.i18n import listed, translate
from partytable.play.ask import Ask
from partytable.play.commands import Go, Who
from partytable.play.effects import Job
from partytable.play.flow import Flow
from partytable.play.navigation import Errand, Place, ToGame, ToStandalone
from partytable.play.offers import Offer, keyed
from partytable.play.state import Env, State
from partytable.scene.colours import HOME
from partytable.scene.view import View
from partytable.wording.moves import Line

if TYPE_CHECKING:
    from partytable.story.greeting import Greeting

NAMES_SHOWN = 6


class Listed(NamedTuple):
    """An open match."""

    game: str
    is_over: bool
    is_tonights: bool


class Hall(Value):
    matches: tuple[Listed, ...] = ()  # the latest played last
    records: Path | None = None  # of past matches, once the app has started
    is_covered: bool = False  # by another screen, in the same dock


class Greet(Job["Greeting | None"]):
    IS_REPEATED = True

    records: Path
    players: Players
    quotes: Quotes

    def run(self) -> "Greeting | None":
        from partytable.story.greeting import greeting

        return greeting(self.records, self.players, self.quotes)


HomeState = State[Hall]


def _last_time(hall: Hall, env: Env) -> Players | None:
    """Unless tonight has begun."""
    has_begun = any(match.is_tonights for match in hall.matches)
    players = env.documents.load(Players) if hall.records and not has_begun else None
    return players if players and players.company and players.last_game else None


def _greet(hall: Hall, env: Env) -> Greet | None:
    """What covers it may be deleting a match, and Windows moves no file that is being read."""
    if hall.is_covered or not (hall.records and (players := _last_time(hall, env))):
        return None
    return Greet(hall.records, players, env.documents.load(Quotes))


def _heading(hall: Hall, env: Env) -> tuple[str, str]:
    job = _greet(hall, env)
    if not (greeting := job and env.result(job)):
        return translate("Home", "What shall we play?"), translate("Home", "Bring the box. We keep score.")
    title, quote = translate("Home", "Welcome back!"), greeting.quote
    if greeting.champions:
        title = translate("Home", "Welcome back! The cup is with {names}.").format(
            names=listed(greeting.champions)
        )
    said = quote and " — ".join(
        filter(None, (translate("Quotes", "“{text}”").format(text=quote.text), quote.by))
    )
    return title, said or translate("Home", "What shall we play?")


def _line(hall: Hall, env: Env) -> Line:
    def named(names: Sequence[str]) -> str:
        return (
            listed(names) if len(names) <= NAMES_SHOWN else translate("Story", "%n player(s)", "", len(names))
        )

    if env.invitation and (guests := env.invitation.guests):
        return Line(translate("Home", "With a phone: {names}.").format(names=named(guests)))
    if (players := _last_time(hall, env)) and players.last_game in GAMES:
        again = translate("Home", "Last time: {game}, with {names}.")
        return Line(
            again.format(
                game=GAMES[players.last_game].title,
                names=named([chair.name for chair in players.gathered.chairs]),
            )
        )
    return Line()


def _first_offer(hall: Hall, env: Env) -> Offer:
    if hall.matches:
        label = (
            translate("Home", "Latest result") if hall.matches[-1].is_over else translate("Home", "Resume")
        )
        return Offer(label, Go(Place.LATEST_MATCH), "main")
    if (players := _last_time(hall, env)) and players.last_game in GAMES:
        return Offer(translate("Home", "The same again"), Go(ToGame(players.last_game, to_play=True)), "main")
    return _sample()


def _sample() -> Offer:
    return keyed(translate("Home", "&Show me"), Go(Place.NEXT_SAMPLE))


def _last_offer(hall: Hall, first: Offer) -> Offer:
    """The rest is on the toolbar, or in its menu."""
    if hall.matches:
        return keyed(translate("Home", "&Tonight"), Go(Errand.TONIGHT))
    return keyed(translate("Home", "&Phones"), Go(Errand.PHONES)) if first == _sample() else _sample()


class Home(Flow[HomeState]):
    def view(self, state: HomeState, who: Who, env: Env) -> View:
        hall, status = state.draft, translate("Home", "In progress")
        unfinished = {match.game for match in hall.matches if not match.is_over}
        boxes = tuple(
            Box(name, game.title, game.tagline(), game.emblem, game.palette, status * (name in unfinished))
            for name, game in GAMES.items()
        )
        stage = GamePicker(*_heading(hall, env), boxes, env.invitation)
        return View(HOME, "Partytable", stage=stage, line=_line(hall, env))

    def needs(self, state: HomeState, env: Env) -> list[Job[Any]]:
        return [job] if (job := _greet(state.draft, env)) else []

    def ask(self, state: HomeState, who: Who, env: Env) -> Ask:
        games = [
            Offer(game.title, Go(ToGame(game.id, to_play=True)), "option", art=game.emblem, spot=game.id)
            for game in GAMES.values()
        ]
        first = _first_offer(state.draft, env)
        offers = [
            *games,
            first,
            keyed(translate("Hourglass", "&Hourglass"), Go(Place.HOURGLASS)),
            *(
                keyed(label, Go(ToStandalone(name)))
                for name, game in GAMES.items()
                if (label := game.standalone())
            ),
            _last_offer(state.draft, first),
        ]
        return Ask(offers=offers)

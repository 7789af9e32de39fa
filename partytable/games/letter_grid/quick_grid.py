"""A grid with its hourglass and its referee, with no match. Any phone may write, and sees its own result."""

from dataclasses import replace
from typing import Any, Literal

from pydantic import Field

from partytable.core.hourglass import DEFAULT_SECONDS, MAX_SECONDS, MIN_SECONDS
from partytable.core.languages import LANGUAGES, Language
from partytable.core.players import Players
from partytable.games.letter_grid.colours import PALETTE
from partytable.i18n import translate
from partytable.play import hourglass
from partytable.play.ask import Ask
from partytable.play.commands import Command, Go, Who
from partytable.play.effects import Job
from partytable.play.flow import Flow, Mode, Open
from partytable.play.navigation import Place
from partytable.play.offers import Offer, back, keyed
from partytable.play.state import Env, Outcome, State
from partytable.scene.view import View
from partytable.wording.keys import split_key
from partytable.wording.moves import Line
from partytable.words.round.context import Terms
from partytable.words.round.lists import Enter
from partytable.words.round.searching import COUNTDOWN_SECONDS, NewTiles
from partytable.words.round.sheet import Counting, Searching
from partytable.words.round.step import WordRound, notices
from partytable.words.wording import language_name

SETTINGS = "quick-grid"  # among the house rules


class ChooseLetters(Command):
    language: Language


class AnotherGrid(Command): ...


def _remembered(env: Env, name: str) -> Any:
    return env.preferences.house_rules.get(SETTINGS, {}).get(name)


def _letters(env: Env) -> Language:
    return next((one for one in LANGUAGES if one == _remembered(env, "letters")), env.language)


class QuickRound(WordRound):
    step: Literal["quick"] = "quick"
    names: dict[int, str] = Field(default_factory=dict)  # by phone, as far as they are known

    def terms(self, state: Any, env: Env) -> Terms:
        return Terms(_letters(env), {phone: self.names.get(phone, "") for phone in sorted(self.sheet.lists)})


class Leaving(Mode):
    """A match keeps a round that is left. Here nothing would, so a slip must not leave."""

    def ask(self, state: Any, env: Env) -> Ask:
        leave = Offer(translate("Grid", "Leave"), Go(Place.HOME), "confirm")
        return Ask(translate("Grid", "Leave this grid? It is not kept."), offers=[leave])


class QuickGrid(Flow[State[QuickRound]]):
    takes_any_phone = True

    def ask(self, state: State[QuickRound], who: Who, env: Env) -> Ask:
        step = state.draft
        ask = step.ask(state, who, env)
        if isinstance(step.at, Counting):
            another = Offer(translate("Grid", "Another grid"), AnotherGrid(), "main")
            ask = ask.but(offers=[another, *(one for one in ask.offers if one.command != NewTiles())])
        if who.seat in step.sheet.lists:  # a nameless phone must find its list on the TV
            ask = ask.but(status=step.context(state, env).name(who.seat))
        if not (who.is_host and isinstance(step.at, Searching | Counting)):
            return ask
        if step.sheet.grid:
            return ask.plus(back(Open(Leaving())))
        following = LANGUAGES[(LANGUAGES.index(_letters(env)) + 1) % len(LANGUAGES)]
        letters = keyed(translate("Grid", "&Another alphabet"), ChooseLetters(following), is_quick=True)
        return ask.plus(*[letters] * (not state.started), back(Go(Place.HOME)))

    def handle(self, state: State[QuickRound], who: Who, command: Command, env: Env) -> Outcome[Any] | None:
        match command:
            case ChooseLetters(language):
                env.remember(SETTINGS, {"letters": language})
            case hourglass.SetSeconds(seconds):
                env.remember(SETTINGS, {"seconds": seconds})
            case Open(Leaving() as mode):
                return state.paused().but(mode=mode).then()
            case AnotherGrid() if fresh := state.draft.handle(state, who, NewTiles(), env):
                return hourglass.start(fresh.state, hourglass.StartSand(COUNTDOWN_SECONDS))
            case Enter(phone) if env.sender and (
                person := env.documents.load(Players).find(env.sender.person)
            ):
                state = state.edited(names={**state.draft.names, phone: person.name})
        return state.draft.handle(state, who, command, env)

    def seconds(self, state: State[QuickRound], env: Env) -> int:
        seconds = _remembered(env, "seconds")
        return seconds if type(seconds) is int and MIN_SECONDS <= seconds <= MAX_SECONDS else DEFAULT_SECONDS

    def needs(self, state: State[QuickRound], env: Env) -> list[Job[Any]]:
        return state.draft.needs(state, env)

    def notices(self) -> dict[str, Line]:
        return notices()

    def view(self, state: State[QuickRound], who: Who, env: Env) -> View:
        subtitle = split_key(translate("LetterGrid", "Quick &grid"))[1]
        view = state.draft.view(state, who, env, View(PALETTE, "Partytable", subtitle))
        letters = translate("Grid", "Letters: {language}").format(language=language_name(_letters(env)))
        return view if state.started or not who.is_host else replace(view, line=Line(letters))

    def help_topic(self, state: State[QuickRound]) -> str:
        return "words"

"""A grid with its hourglass and its referee, with no match."""

from typing import Any

from partytable.core.hourglass import DEFAULT_SECONDS, MAX_SECONDS, MIN_SECONDS
from partytable.core.languages import LANGUAGES, Language
from partytable.games.letter_grid.colours import PALETTE
from partytable.i18n import translate
from partytable.play.bridge import Flow, Mode, Offer, Prompt, back, keyed
from partytable.play.commands import Command, Go, StepBack, Who
from partytable.play.effects import Job
from partytable.play.hourglass import SetSeconds
from partytable.play.navigation import Place
from partytable.play.state import Env, Outcome
from partytable.scene.view import View
from partytable.word_round import flow, police
from partytable.word_round.context import Context, Terms, WordState
from partytable.word_round.draft import WordRound
from partytable.wording.keys import split_key
from partytable.wording.moves import Line
from partytable.wording.words import language_name

REMEMBERED_AS = "letter-grid"


class ChooseLetters(Command):
    language: Language


def _remembered(env: Env, name: str) -> Any:
    return env.preferences.house_rules.get(REMEMBERED_AS, {}).get(name)


def _context(state: WordState, env: Env) -> Context:
    chosen = _remembered(env, "letters")
    return Context(state, Terms(next((one for one in LANGUAGES if one == chosen), env.language)), env)


def _letters_label(context: Context) -> str:
    return translate("Grid", "Letters: {language}").format(language=language_name(context.language))


class QuickGrid(Flow):
    draft_model = WordRound

    def offers(self, state: WordState, env: Env) -> list[Offer]:
        context = _context(state, env)
        if police.is_busy(context):
            return [*police.busy_offers(context), back(StepBack())]
        following = LANGUAGES[(LANGUAGES.index(context.language) + 1) % len(LANGUAGES)]
        letters = (
            []
            if state.draft.grid
            else [keyed(translate("Grid", "&Another alphabet"), ChooseLetters(following))]
        )
        return [*flow.grid_offers(context), *letters, back(StepBack()), *flow.way_back(context)]

    def prompt(self, state: WordState, mode: Mode, env: Env) -> Prompt | None:
        if mode.name != "leave":
            return police.prompt(_context(state, env), mode)
        leave = Offer("Enter", translate("Grid", "Leave"), Go(Place.HOME))
        return Prompt(translate("Grid", "Leave this grid? It is not kept."), [leave])

    def handled(self, state: WordState, command: Command, env: Env) -> Outcome[WordState] | None:
        context = _context(state, env)
        match command:
            case ChooseLetters(language):
                env.remember(REMEMBERED_AS, {"letters": language})
            case SetSeconds(seconds):
                env.remember(REMEMBERED_AS, {"seconds": seconds})
            # A match keeps a round that is left. Here nothing would, so a slip must not leave.
            case StepBack() if not police.is_busy(context):
                asking = state.paused().but(mode=Mode(name="leave"))
                return asking.then() if state.draft.grid else state.then(Go(Place.HOME))
        return flow.handle(context, command)

    def seconds(self, state: WordState, env: Env) -> int:
        seconds = _remembered(env, "seconds")
        return seconds if type(seconds) is int and MIN_SECONDS <= seconds <= MAX_SECONDS else DEFAULT_SECONDS

    def needs(self, state: WordState, env: Env) -> list[Job[Any]]:
        return flow.needs(_context(state, env))

    def notices(self) -> dict[str, Line]:
        return flow.notices()

    def view(self, state: WordState, who: Who, env: Env) -> View:
        context = _context(state, env)
        stage, line = police.shown(context) or (
            flow.grid_stage(context),
            Line(todo=police.undecided_line(context)),
        )
        hourglass = state.hourglass if flow.shows_hourglass(context) else None
        subtitle = split_key(translate("LetterGrid", "Quick &grid"))[1]
        line = line if any(line) else Line(_letters_label(context))
        return flow.framed(View(PALETTE, "Partytable", subtitle, "", stage, line=line, hourglass=hourglass))

    def help_topic(self, state: WordState) -> str:
        return "words"

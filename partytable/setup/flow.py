"""The set-up. Its field is always open: each name and Enter adds a chair, and one more Enter starts."""

from partytable.core.chairs import Chair, Seating
from partytable.core.moves import MAX_NAME_LENGTH
from partytable.core.people import name_key
from partytable.i18n import translate
from partytable.play.commands import TV, Command, Dropped, Go, Mode, Open, Tell, Who
from partytable.play.effects import Guard, Notice
from partytable.play.flow import Flow
from partytable.play.navigation import Place
from partytable.play.offers import Field, Offer, Prompt
from partytable.play.pad import Pad, small
from partytable.play.seat_menu import CHAIR, GiveName, GiveNewName, Mean
from partytable.play.seating import Rearrange
from partytable.play.state import Env, Outcome, State
from partytable.scene.view import View
from partytable.setup import remote, table
from partytable.setup.chair import Wardrobe, chair_prompt, next_looks
from partytable.setup.commands import (
    Choose,
    ChooseNumber,
    DrawLots,
    EnterName,
    Mark,
    ShowBench,
    StartMatch,
)
from partytable.setup.lineup import Lineup
from partytable.sound.messages import Cue
from partytable.wording.moves import Line
from partytable.wording.teams import filled

SetupState = State[Lineup]
NAMING = Mode(name="naming")


def _chair(lineup: Lineup, mode: Mode | None) -> Chair | None:
    return lineup.seating.chair_of(mode.given[0]) if mode and mode.name == CHAIR else None


def _changed(lineup: Lineup, command: Command, env: Env) -> Lineup:
    match command:
        case Rearrange():
            return lineup.rearranged(command, env)
        case ChooseNumber(option):
            return lineup.numbered(option, int(command.text or 0))
        case Choose(option, value):
            return lineup.but(chosen={**lineup.chosen, option: value})
        case DrawLots():
            first = env.rng.choice(lineup.chairs).ids[0]
            return lineup.but(chosen={**lineup.chosen, "first": first}, marked="first")
        case Mark(key):
            return lineup.but(marked=key)
        case ShowBench(start):
            return lineup.but(bench_from=start)
        case Dropped(key, target) if change := table.dropped(lineup, key, target):
            return lineup.rearranged(change, env)
    return lineup


def _started(state: SetupState, env: Env) -> Outcome[SetupState]:
    lineup = state.draft
    if obstacle := lineup.obstacle():
        return state.then(Notice("told", {"why": "", "rest": obstacle}))
    kept = (s for s in lineup.settings() if s.remembered and s.name in lineup.chosen)
    env.remember(lineup.game.remembered_as, {s.name: s.as_remembered(lineup.value(s)) for s in kept})
    return state.then(Go(Place.NEW_MATCH))


def _question(lineup: Lineup, mode: Mode, env: Env) -> Prompt | None:
    """Any but the standing field. One that asks for a chair is answered by a click on it too."""
    if chair := _chair(lineup, mode):
        return chair_prompt(lineup, chair, env)
    if not (prompt := lineup.menu(env).prompt(mode)):
        return None
    clicks = (offer.also(table.chair_key(offer.seat)) for offer in prompt.answers if offer.seat)
    answers = (offer.but(place="remote") if offer.seat else offer for offer in prompt.answers)
    return prompt.but(answers=[*answers, *clicks])


class SetupFlow(Flow[SetupState]):
    def offers(self, state: SetupState, env: Env) -> list[Offer]:
        return []  # one of its prompts is always open

    def prompt(self, state: SetupState, mode: Mode, env: Env) -> Prompt | None:
        lineup, typed = state.draft, name_key(mode.text.strip())
        if question := _question(lineup, mode, env):
            return question
        known = (one.name for one in lineup.absent() if typed and name_key(one.name).startswith(typed))
        return Prompt(
            translate("Table", "Name"),
            [*table.offers(lineup, env), *remote.offers(lineup, env)],
            accept=EnterName(),
            field=Field(MAX_NAME_LENGTH, suggestions=tuple(dict.fromkeys(known))),
            button=translate("Setup", "Add")
            if typed or lineup.obstacle()
            else translate("Setup", "Start the match"),
            is_standing=True,
        )

    def seating(self, state: SetupState, env: Env) -> Seating:
        return state.draft.seating

    def pad(self, state: SetupState, seat: int, env: Env) -> Pad:
        lineup = state.draft
        colour, emblem = next_looks(lineup, next(one for one in lineup.chairs if one.number == seat), 1)
        offers = [
            Offer("", translate("Setup", "Another colour"), colour),
            Offer("", translate("Setup", "Another emblem"), emblem),
        ]
        return Pad(translate("Setup", "You are in!"), lineup.game.title, small(offers), is_between_games=True)

    def handle(self, state: SetupState, command: Command, env: Env) -> Outcome[SetupState] | None:
        state = state.but(draft=state.draft.following(env))
        if command == Open(None) and state.mode and state.mode.name == NAMING.name:
            return state.but(mode=NAMING).then(Go(Place.OUT_OF_SETUP))
        if isinstance(command, Go | Tell) or (isinstance(command, Open) and command.mode):
            return None
        if isinstance(command, StartMatch) or (isinstance(command, EnterName) and not command.text.strip()):
            return _started(state, env)
        if isinstance(command, EnterName):
            state, command = state.but(mode=None).edited(marked=""), GiveName(text=command.text)
        if isinstance(command, GiveName | GiveNewName | Mean):
            answer = state.draft.menu(env).answered(command)
            if isinstance(answer, Mode):
                return state.but(mode=answer).then()
            state, command = state.but(mode=state.mode if isinstance(command, GiveName) else None), answer
        lineup, mode = _changed(state.draft, command, env), state.mode
        stays = mode and (mode.name == NAMING.name or _question(lineup, mode, env))
        state = state.but(draft=lineup, mode=mode if stays else NAMING)
        if isinstance(command, DrawLots):
            lucky = lineup.seating.chair_of(lineup.chosen["first"])
            starts = filled(translate("Setup", "The lot falls on {name}!"), name=lucky and lucky.name)
            return state.then(Cue.DIE, Notice("told", {"why": starts, "rest": ""}))
        return state.then(Guard()) if command == Open(None) or mode is None else state.then()

    def view(self, state: SetupState, who: Who, env: Env) -> View:
        lineup, game, chair = state.draft, state.draft.game, _chair(state.draft, state.mode)
        line = Line(
            translate("Setup", "Drag a name to change chairs. Click it for its colour, or to team up.")
        )
        if lineup.needs_teams():
            line = Line(translate("Setup", "With this many, it is quicker in pairs."))
        if warning := lineup.obstacle() or game.warning(len(lineup.chairs)):
            line = Line(todo=warning)
        return View(
            game.palette,
            game.title,
            stage=Wardrobe.of(lineup, chair) if chair else table.stage(lineup, env),
            line=Line() if who == TV else line,
            looks={one.number: one.shown_look for one in lineup.chairs},
        )

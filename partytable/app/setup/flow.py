"""The set-up. Its field is always open: each name and Enter adds a seat, and one more Enter starts."""

from partytable.app.setup import remote, table
from partytable.app.setup.chair import CHAIR, Wardrobe, chair_prompt, next_looks
from partytable.app.setup.commands import (
    AddSeat,
    Choose,
    ChooseLook,
    ChooseNumber,
    DrawLots,
    EnterName,
    Mark,
    Regroup,
    Respell,
    ShowBench,
    SplitTeam,
    StartMatch,
)
from partytable.app.setup.lineup import Lineup
from partytable.core.moves import MAX_NAME_LENGTH
from partytable.core.players import name_key, person_keys
from partytable.core.table import members
from partytable.i18n import translate
from partytable.play.commands import Command, Dropped, Go, Mode, Open, Tell, Who
from partytable.play.effects import Guard, Notice
from partytable.play.flow import Flow
from partytable.play.navigation import Place
from partytable.play.offers import Field, Offer, Prompt
from partytable.play.pad import Pad, small
from partytable.play.state import Env, Outcome, State
from partytable.scene.view import View
from partytable.sound.messages import Cue
from partytable.wording.moves import Line
from partytable.wording.teams import filled

SetupState = State[Lineup]
NAMING = Mode(name="naming")


def _chair(state: SetupState) -> int | None:
    mode = state.mode
    return mode.seat if mode and mode.name == CHAIR and (mode.seat or 0) < len(state.draft.names) else None


def _changed(lineup: Lineup, command: Command, env: Env) -> Lineup:
    match command:
        case AddSeat() | EnterName():
            return lineup.adding(command.text).but(marked="")
        case ChooseNumber(option):
            return lineup.numbered(option, int(command.text or 0))
        case Regroup(groups):
            return lineup.regrouped(groups)
        case Respell(index):
            return lineup.renamed(index, command.text)
        case SplitTeam(index):
            return lineup.split(index)
        case Choose(option, value):
            return lineup.but(chosen={**lineup.chosen, option: value})
        case DrawLots():
            return lineup.but(
                chosen={**lineup.chosen, "first": env.rng.randint(1, len(lineup.names))}, marked="first"
            )
        case ChooseLook(index, look):
            mine = {person_keys(lineup.names)[index][0]: look}
            env.documents.save(lineup.players.but(looks=lineup.players.looks | mine))
        case Mark(key):
            return lineup.but(marked=key)
        case ShowBench(start):
            return lineup.but(bench_from=start)
        case Dropped(key, target):
            return table.dropped(lineup, key, target)
    return lineup.following(env)


def _started(state: SetupState, env: Env) -> Outcome[SetupState]:
    lineup = state.draft
    if obstacle := lineup.obstacle():
        return state.then(Notice("told", {"why": "", "rest": obstacle}))
    kept = (s for s in lineup.settings() if s.remembered and s.name in lineup.chosen)
    env.remember(lineup.game.remembered_as, {s.name: s.as_remembered(lineup.value(s)) for s in kept})
    return state.then(Go(Place.NEW_MATCH))


class SetupFlow(Flow[SetupState]):
    def offers(self, state: SetupState, env: Env) -> list[Offer]:
        return []  # one of its prompts is always open

    def prompt(self, state: SetupState, mode: Mode, env: Env) -> Prompt | None:
        lineup, typed = state.draft, name_key(mode.text.strip())
        if (index := _chair(state)) is not None:
            return chair_prompt(lineup, index, mode)
        known = tuple(name for name in lineup.absent() if typed and name_key(name).startswith(typed))
        return Prompt(
            translate("Table", "Name"),
            [*table.offers(lineup, env), *remote.offers(lineup)],
            accept=EnterName(),
            field=Field(MAX_NAME_LENGTH, suggestions=known),
            button=translate("Setup", "Add")
            if typed or lineup.obstacle()
            else translate("Setup", "Start the match"),
            is_standing=True,
        )

    def pad(self, state: SetupState, seat: int, env: Env) -> Pad:
        lineup = state.draft
        index = lineup.numbers.index(seat)
        colour, emblem = next_looks(lineup, index, 1)
        is_alone = len(members(lineup.names[index])) == 1
        offers = [
            Offer("", translate("Setup", "Another colour"), colour),
            Offer("", translate("Setup", "Another emblem"), emblem),
            Offer("", translate("Setup", "I am not playing"), Regroup(lineup.without(index)), is_alone),
        ]
        return Pad(translate("Setup", "You are in!"), lineup.game.title, small(offers), is_between_games=True)

    def question(self, state: SetupState) -> str:
        return repr(state.draft.names)

    def handle(self, state: SetupState, command: Command, env: Env) -> Outcome[SetupState] | None:
        if command == Open(None) and state.mode and state.mode.name == NAMING.name:
            return state.but(mode=NAMING).then(Go(Place.OUT_OF_SETUP))
        if isinstance(command, Go | Tell) or (isinstance(command, Open) and command.mode):
            return None
        if isinstance(command, StartMatch) or (isinstance(command, EnterName) and not command.text.strip()):
            return _started(state, env)
        lineup = _changed(state.draft.keeping_looks(), command, env)
        is_stale = isinstance(command, EnterName | Respell) or (
            _chair(state) is not None and lineup.names != state.draft.names
        )
        state = state.but(draft=lineup, mode=state.mode if state.mode and not is_stale else NAMING)
        if isinstance(command, DrawLots):
            starts = filled(
                translate("Setup", "The lot falls on {name}!"), name=lineup.names[lineup.chosen["first"] - 1]
            )
            return state.then(Cue.DIE, Notice("told", {"why": starts, "rest": ""}))
        return state.then(Guard()) if command == Open(None) else state.then()

    def view(self, state: SetupState, who: Who, env: Env) -> View:
        lineup, game, index = state.draft, state.draft.game, _chair(state)
        line = Line(
            translate("Setup", "Drag a name to change chairs. Click it for its colour, or to team up.")
        )
        if lineup.needs_teams():
            line = Line(translate("Setup", "With this many, it is quicker in pairs."))
        if warning := lineup.obstacle() or game.warning(len(lineup.names)):
            line = Line(todo=warning)
        stage = table.stage(lineup, env) if index is None else Wardrobe.of(lineup, index)
        return View(
            game.palette,
            game.title,
            stage=stage,
            line=line,
            looks=dict(zip(lineup.numbers, lineup.looks, strict=True)),
        )

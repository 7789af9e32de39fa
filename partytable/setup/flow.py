"""The set-up. Its field is always open: each name and Enter adds a chair, and one more Enter starts."""

from partytable.core.chairs import Seating
from partytable.core.moves import MAX_NAME_LENGTH
from partytable.core.people import name_key
from partytable.i18n import translate
from partytable.play.ask import Ask, Slip
from partytable.play.commands import TV, Command, Dropped, Go, Tell, Typed, Who
from partytable.play.effects import Notice
from partytable.play.flow import Flow, Mode, Open
from partytable.play.navigation import Place
from partytable.play.offers import Field, Offer, back
from partytable.play.rearranging import Rearrange
from partytable.play.seat_menu import GiveName, GiveNewName, Mean, SeatMenu, filter_note
from partytable.play.settings import Choose, ChooseNumber
from partytable.play.state import Env, Outcome, State
from partytable.scene.view import View
from partytable.setup import table
from partytable.setup.chair import next_looks
from partytable.setup.commands import DrawLots, Mark, ShowBench, StartMatch
from partytable.setup.lineup import Lineup
from partytable.sound.messages import Cue
from partytable.wording.moves import Line
from partytable.wording.teams import filled

SetupState = State[Lineup]


def _changed(lineup: Lineup, command: Command, env: Env) -> Lineup:
    match command:
        case Rearrange():
            return lineup.rearranged(command, env)
        case ChooseNumber(option):
            chosen = next(one for one in lineup.settings() if one.name == option).typed(command)
            return _changed(lineup, chosen, env) if chosen else lineup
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
    env.remember(lineup.game.id, {s.name: s.as_remembered(lineup.value(s)) for s in kept})
    return state.then(Go(Place.NEW_MATCH))


def _for_the_host(state: SetupState, env: Env) -> Ask:
    lineup, typed = state.draft, name_key(state.typed.text.strip() if state.typed else "")
    known = dict.fromkeys(
        one.name for one in lineup.absent() if typed and name_key(one.name).startswith(typed)
    )
    field = Field(MAX_NAME_LENGTH, suggestions=tuple(known), prompt=translate("Setup", "New player"))
    offers = [
        Offer(translate("Setup", "Start the match"), StartMatch(), "main", not lineup.obstacle()),
        Offer(translate("Setup", "Add"), GiveName(), "confirm", field=field),
        *table.offers(lineup, env),
        back(Go(Place.OUT_OF_SETUP)),
    ]
    return Ask(offers=offers)


def _for_a_seat(lineup: Lineup, seat: int, env: Env) -> Ask:
    colour, emblem = next_looks(lineup, next(one for one in lineup.chairs if one.number == seat), 1)
    offers = [
        Offer(translate("Setup", "Another colour"), colour, is_quick=True),
        Offer(translate("Setup", "Another emblem"), emblem, is_quick=True),
    ]
    title, lack = translate("Setup", "You are in!"), lineup.lack_of_phones(env)
    game = Slip("", lineup.game.title, lineup.game.tagline())
    return Ask(title, offers=offers, slip=game, status=lack, is_between_games=True)


class SetupFlow(Flow[SetupState]):
    def ask(self, state: SetupState, who: Who, env: Env) -> Ask:
        return _for_the_host(state, env) if who.seat is None else _for_a_seat(state.draft, who.seat, env)

    def seating(self, state: SetupState, env: Env) -> Seating:
        return state.draft.seating

    def handle(self, state: SetupState, who: Who, command: Command, env: Env) -> Outcome[SetupState] | None:
        if isinstance(command, Go | Tell | Open | Typed):
            return None
        state = state.but(draft=state.draft.following(env))
        if isinstance(command, StartMatch) or (isinstance(command, GiveName) and not command.text.strip()):
            return _started(state, env)
        if isinstance(command, GiveName | GiveNewName | Mean):
            answer = SeatMenu.of(state, env).answered(command)
            if isinstance(answer, Mode):
                return state.but(mode=answer).then()
            state, command = state.but(mode=None).edited(marked=""), answer
        lineup = _changed(state.draft, command, env)
        state = state.but(draft=lineup)
        if isinstance(command, DrawLots):
            lucky = lineup.seating.chair_of(lineup.chosen["first"])
            starts = filled(translate("Setup", "The lot falls on {name}!"), name=lucky and lucky.name)
            return state.then(Cue.DIE, Notice("told", {"why": starts, "rest": ""}))
        return state.then()

    def view(self, state: SetupState, who: Who, env: Env) -> View:
        lineup, game = state.draft, state.draft.game
        hint = translate("Setup", "Click to mark children.")
        if lineup.needs_teams():
            hint = translate("Setup", "Pairs make it quicker.")
        line = Line(filter_note(env) or hint)
        lack = lineup.lack_of_phones(env)
        if warning := lineup.obstacle() or lack or game.warning(len(lineup.chairs)):
            line = Line(todo=warning)
        return View(
            game.palette,
            game.title,
            stage=table.stage(lineup, who, env),
            line=Line(todo=lack) if who == TV else line,
            looks={one.number: one.shown_look for one in lineup.chairs},
        )

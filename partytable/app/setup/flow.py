"""The set-up: what its commands do, and what the TV and the pads show meanwhile."""

from partytable.app.setup import remote
from partytable.app.setup.commands import AddSeat, Choose, ChooseNumber, Regroup, SplitTeam, StartMatch
from partytable.app.setup.lineup import Lineup
from partytable.core.table import MAX_SEATS, members
from partytable.i18n import translate
from partytable.play.commands import Command, Go, Tick, Who
from partytable.play.flow import Flow
from partytable.play.navigation import Place
from partytable.play.offers import Offer, back, rules_offer
from partytable.play.pad import Pad, small
from partytable.play.state import Env, Outcome, State
from partytable.scene.invitation import InvitationPoster
from partytable.scene.stages import Poster
from partytable.scene.view import SeatView, Stage, View
from partytable.store.players import Players
from partytable.wording.moves import Line, seat_name

SetupState = State[Lineup]


class SetupFlow(Flow[SetupState]):
    def offers(self, state: SetupState, env: Env) -> list[Offer]:
        start = Offer(
            "Enter", translate("Setup", "Start the match"), StartMatch(), not state.draft.obstacle()
        )
        return [start, *remote.offers(state.draft), back(Go(Place.OUT_OF_SETUP)), rules_offer()]

    def pad(self, state: SetupState, seat: int, env: Env) -> Pad:
        lineup = state.draft
        is_alone = len(members(lineup.names[seat - 1])) == 1
        leave = Offer("", translate("Setup", "I am not playing"), Regroup(lineup.without(seat - 1)), is_alone)
        return Pad(
            translate("Setup", "You are in!"), lineup.game.title, small([leave]), is_between_games=True
        )

    def question(self, state: SetupState) -> str:
        return repr(state.draft.names)

    def handle(self, state: SetupState, command: Command, env: Env) -> Outcome[SetupState] | None:
        lineup = state.draft
        match command:
            case Tick():
                remembered = env.preferences.house_rules.get(lineup.game.id, {})
                lineup = lineup.following(env.documents.load(Players)).but(remembered=remembered)
            case AddSeat():
                lineup = lineup.adding(command.text)
            case ChooseNumber(option):
                lineup = lineup.numbered(option, int(command.text or 0))
            case Regroup(groups):
                lineup = lineup.regrouped(groups)
            case SplitTeam(index):
                lineup = lineup.split(index)
            case Choose(option, value):
                lineup = lineup.but(chosen={**lineup.chosen, option: value})
            case StartMatch() if not lineup.obstacle():
                kept = (s.name for s in lineup.settings() if s.remembered and s.name in lineup.chosen)
                env.remember(lineup.game.id, {name: lineup.chosen[name] for name in kept})
                return state.then(Go(Place.NEW_MATCH))
            case _:
                return None
        return state.but(draft=lineup).then()

    def view(self, state: SetupState, who: Who, env: Env) -> View:
        lineup, game = state.draft, state.draft.game
        seats = tuple(SeatView(number, name) for number, name in enumerate(lineup.names[:MAX_SEATS], 1))
        if not lineup.obstacle():  # the options may add a seat
            table = game.parts.rules.start(lineup.names, lineup.options())
            seats = tuple(SeatView(number, seat_name(table, number)) for number in table.scores)
        title, advice = translate("Setup", "Who is playing?"), tuple(lineup.advice())
        stage: Stage = Poster(game.emblem, title, advice)
        if env.invitation:
            stage = InvitationPoster(env.invitation, title, advice)
        return View(game.palette, game.title, stage=stage, seats=seats, line=Line(game.tagline()))

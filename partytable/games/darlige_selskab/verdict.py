"""The judge's choice, and a Pickpocket's theft."""

from dataclasses import replace
from typing import Literal

from partytable.games.darlige_selskab import typed_cards, view
from partytable.games.darlige_selskab.camera import ShowAnswer, ShowCard
from partytable.games.darlige_selskab.contest import Around, Contest, ContestT
from partytable.games.darlige_selskab.rules import victims
from partytable.games.darlige_selskab.state import State
from partytable.games.darlige_selskab.wording import WORDING
from partytable.i18n import translate
from partytable.play import jotting
from partytable.play.ask import Ask
from partytable.play.commands import Command, Done, StepBack, Who
from partytable.play.effects import Hush
from partytable.play.jotting import Jot
from partytable.play.offers import Offer, back, keyed, seat_offers
from partytable.play.state import Env, Outcome
from partytable.play.steps import RoundStep
from partytable.scene.view import Call, View
from partytable.wording.moves import Line
from partytable.wording.teams import filled


class Win(Command):
    seat: int
    card_id: str = ""


class Rob(Command):
    victim: int | None


def winner_offers(contest: Contest, state: State) -> list[Offer]:
    table, deed = state.table, translate("Selskab", "{name} wins")
    if contest.held.bonus == "bankruptcy":
        deed = translate("Selskab", "{name} goes bankrupt")
    rivals = [seat.number for seat in table.seats if not seat.out and seat.number != table.turn]
    excuse = filled(WORDING.refusals()["judge_cannot_win"], name=state.name(table.turn))
    return [
        offer if offer.enabled else offer.but(deed=translate("Selskab", "{name} judges"), excuse=excuse)
        for offer in seat_offers(state, lambda seat: Win(seat, contest.held.card_id), rivals, deed=deed)
    ]


def won(contest: Contest, state: State, winner: int) -> Outcome[State]:
    """The round is scored, unless there is someone to rob first."""
    if victims(state.table, contest.round(winner)):
        return Robbing(contest=contest, thief=winner).then(state).plus(Hush())
    return state.but(draft=contest).then(move=contest.round(winner))


class Robbing(Around[ContestT]):
    """The judge may answer too, so that nobody waits for the thief's phone."""

    step: Literal["robbing"] = "robbing"
    thief: int

    def _victims(self, state: State) -> tuple[int, ...]:
        return victims(state.table, self.contest.round(self.thief))

    def _question(self, state: State) -> Call:
        return state.call(translate("Selskab", "{name}, which neighbour do you rob?"), self.thief)

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        ask = self._ask(state, who, env).but(has_hand=state.table.options.no_box and not who.is_host)
        return ask.plus(*self.contest.cameras(state, who, env))

    def _ask(self, state: State, who: Who, env: Env) -> Ask:
        seats = seat_offers(state, Rob, self._victims(state), deed=translate("Selskab", "Rob {name}"))
        nothing = keyed(translate("Selskab", "Steal &nothing"), Rob(None))
        if who.seat == self.thief:
            title = translate("Selskab", "You win! Which neighbour do you rob?")
            return Ask(title, offers=[*seats, nothing], is_asking=True)
        if who.seat not in (None, state.table.turn):
            title = filled(translate("Selskab", "{name} wins the round."), name=state.name(self.thief))
            is_at_risk = who.seat in self._victims(state)
            return Ask(title, translate("Selskab", "Mind your pockets!") * is_at_risk)
        hosts = [Offer("", StepBack(), "undo"), jotting.unseen(typed_cards.offer(who))]
        is_away = self.thief not in env.phones
        return Ask(
            self._question(state).text,
            offers=[*seats, nothing, back(StepBack()), *hosts * who.is_host],
            is_asking=is_away and not who.is_host,
            stand_in_for=state.name(self.thief)
            * (who.is_host and not {self.thief, state.table.turn} & env.phones),
        )

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if isinstance(command, Rob):
            return state.but(draft=self.contest).then(move=self.contest.round(self.thief, command.victim))
        if isinstance(command, Jot):  # the laptop was typing the card
            return self.contest.handle(state, who, command, env)
        if isinstance(command, ShowCard | ShowAnswer | Done):
            outcome = self.contest.handle(state, who, command, env)
            return outcome and outcome.but(state=state.but(draft=self.around(outcome.state.draft.contest)))
        return self.contest.then(state) if isinstance(command, StepBack) else None

    def view(self, state: State, who: Who, env: Env, plain: View) -> View:
        call = self._question(state)
        return view.racing(state, replace(plain, call=call, line=Line(), splash=None), self._victims(state))

    def fitted(self, state: State, env: Env) -> RoundStep:
        step = self.around(self.contest.fitted(state, env))
        return (
            step
            if self.thief in state.table.after(state.table.turn) and step._victims(state)
            else step.contest
        )

"""The deal at the start, and a latecomer's."""

from typing import Generic, Literal

from partytable.games.darlige_selskab.contest import Around, ContestT
from partytable.games.darlige_selskab.moves import DealHands
from partytable.games.darlige_selskab.no_box import pile
from partytable.games.darlige_selskab.rules import shortfall, stacks
from partytable.games.darlige_selskab.state import State
from partytable.play.ask import Ask
from partytable.play.commands import Command, Done, Tick, Who
from partytable.play.dealing import AwaitingPhones, DealNow
from partytable.play.effects import Again
from partytable.play.state import Env, Outcome
from partytable.play.steps import RoundStep


class Dealing(AwaitingPhones, Around[ContestT], Generic[ContestT]):
    step: Literal["dealing"] = "dealing"

    def seats(self, state: State) -> tuple[int, ...]:
        return tuple(shortfall(state.table))

    def deal(self, state: State, env: Env) -> DealHands:
        return DealHands(drawn=pile.draw(shortfall(state.table), state, env))

    def ask(self, state: State, who: Who, env: Env) -> Ask:
        return super().ask(state, who, env).but(has_hand=who.seat in stacks(state.table))

    def handle(self, state: State, who: Who, command: Command, env: Env) -> Outcome[State] | None:
        if not (isinstance(command, DealNow) or pile.is_ready(env)):
            return None
        dealt = super().handle(state, who, Tick() if isinstance(command, Done) else command, env)
        return dealt and dealt.plus(Again(Tick()))  # for the point card

    def fitted(self, state: State, env: Env) -> RoundStep:
        return self.contest.fitted(state, env)

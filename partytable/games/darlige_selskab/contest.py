"""A round until its verdict, however the answers are played: a point card, and the stakes on it."""

from collections.abc import Iterable
from typing import Any, Generic, Self, TypeVar

from pydantic import Field

from partytable.core.moves import MAX_SEATS, Join, SetOptions, SitIn, SitOut
from partytable.games.darlige_selskab.held import Held, Spare
from partytable.games.darlige_selskab.moves import Round
from partytable.games.darlige_selskab.rules import RULES, may_stake, usual_target
from partytable.games.darlige_selskab.state import State
from partytable.i18n import translate
from partytable.play.ask import Ask
from partytable.play.commands import Make, Who
from partytable.play.effects import Job
from partytable.play.flow import Mode, Open
from partytable.play.offers import Offer, keyed, seat_offers
from partytable.play.picks import Pick
from partytable.play.state import Env
from partytable.play.steps import Moment, RoundStep


class Stake(Pick): ...


class Staking(Mode):
    def ask(self, state: State, env: Env) -> Ask:
        stakes, deed = state.draft.contest.stakes, translate("Selskab", "{name} stakes")
        seats = seat_offers(
            state, lambda seat: Stake.toggling(stakes, seat), may_stake(state.table), stakes, deed
        )
        return Ask(translate("Selskab", "Who stakes a point on a second answer?"), offers=seats)


def target_offers(state: State) -> list[Offer]:
    target, usual = RULES.target(state.table), usual_target(len(state.table.in_play))
    is_new = state.last and isinstance(state.last.move, Join | SitIn | SitOut)
    is_own = target not in map(usual_target, range(MAX_SEATS))  # they chose a short or a long match
    if not is_new or is_own or target == usual or usual <= state.table.top_score:
        return []
    move = SetOptions(options={"target": usual})
    return [keyed(translate("Selskab", "&Use {target} as the target"), Make(move)).naming(target=usual)]


class Contest(RoundStep):
    """Its methods go by `self`, never by `state.draft`, since that may be a step `Around` it."""

    held: Held = Field(default_factory=Held)
    photo: str = ""  # of the point card, until its text is sure
    stakes: tuple[int, ...] = ()
    spare: Spare = Field(default_factory=Spare)

    @property
    def contest(self) -> Self:
        return self

    def around(self, contest: "Contest") -> "Contest":
        return contest

    def round(self, winner: int, victim: int | None = None) -> Round:
        return Round(winner=winner, stakes=self.stakes, victim=victim, **dict(self.held))

    def stake_offer(self, state: State, seat: int | None) -> Offer:
        """A phone stakes for its own seat, and the host is asked for whom."""
        able, label = may_stake(state.table), translate("Selskab", "&Stake a point")
        if seat is None:
            excuse = translate("Selskab", "Nobody who answers has a point to stake.")
            return keyed(label, Open(Staking()), enabled=bool(able), excuse=excuse)
        if seat in self.stakes:
            return Offer(
                translate("Selskab", "Take the stake back"), Stake(seat, False), "option", chosen=True
            )
        return keyed(label, Stake(seat), "option" if seat in able else "choice", enabled=seat in able)

    def moment(self, state: State) -> Moment:
        return "between"

    def shows_a_card(self) -> bool:
        return bool(self.held.card or self.photo)

    def cameras(self, state: State, who: Who, env: Env) -> list[Offer]:
        """With no buttons: a photo that is on its way counts, whatever step has come since."""
        return []

    def fitted(self, state: State, env: Env) -> Self:
        able = may_stake(state.table)
        return self.but(stakes=tuple(seat for seat in dict.fromkeys(self.stakes) if seat in able))

    def help_topic(self, state: State) -> str:
        if state.table.phase == "over":
            return "winning"
        return self.held.bonus or ("stakes" if self.stakes else "round")


ContestT = TypeVar("ContestT", bound=Contest)


class Around(RoundStep, Generic[ContestT]):
    """A step that gives way to a contest again: the one that it has broken off, or the coming one."""

    contest: ContestT

    def around(self, contest: Contest) -> Self:
        return self.but(contest=contest)

    def shows_a_card(self) -> bool:
        return self.contest.shows_a_card()

    def needs(self, state: State, env: Env) -> Iterable[Job[Any]]:
        return self.contest.needs(state, env)

    def help_topic(self, state: State) -> str:
        return self.contest.help_topic(state)

"""Staking a point, before the verdict or after it."""

from functools import partial
from typing import TYPE_CHECKING

from partytable.games.darlige_selskab.moves import Round
from partytable.games.darlige_selskab.rules import may_stake, victims
from partytable.i18n import translate
from partytable.play.actions import Action, Question
from partytable.play.picks import repicked

if TYPE_CHECKING:
    from partytable.games.darlige_selskab.session import SelskabSession


def stake_action(session: "SelskabSession") -> Action:
    def stake(seat: int) -> None:
        session.edit(stakes=repicked(session.draft.stakes, seat))
        session.guard_key()  # a second press would name that seat the winner

    def question() -> Question:
        answers = session.seat_actions(stake, may_stake(session.table), session.draft.stakes)
        return Question(translate("Selskab", "Who stakes a point on a second answer?"), answers)

    label = translate("Selskab", "Stake a point")
    excuse = translate("Selskab", "Nobody who answers has a point to stake.")
    return Action("G", label, partial(session.ask, question), bool(may_stake(session.table)), excuse)


def late_stake_action(session: "SelskabSession") -> Action:
    step = session.match.last_play

    def question() -> Question:
        assert step and isinstance(step.move, Round)
        played = step.move

        def stake(seat: int) -> None:
            staked = played.but(stakes=repicked(played.stakes, seat))
            if staked.victim not in victims(step.before, staked):
                staked = staked.but(victim=None)  # the stake was the victim's last point
            session.amend(staked)

        answers = session.seat_actions(stake, may_stake(step.before), played.stakes)
        return Question(translate("Selskab", "Who had staked a point in the last round?"), answers)

    label = translate("Selskab", "Stake in the last round")
    return Action("L", label, partial(session.ask, question), bool(step and may_stake(step.before)))

"""Who wins the round: the stakes, the judge's choice, and a Pickpocket's theft."""

from partytable.games.darlige_selskab.rules import may_stake, victims
from partytable.games.darlige_selskab.state import State, last_round, may_be_robbed
from partytable.games.darlige_selskab.wording import WORDING
from partytable.i18n import translate
from partytable.play.commands import Command, Make, StepBack, opening
from partytable.play.offers import Offer, Prompt, back, seat_buttons
from partytable.play.picks import Pick, repicked
from partytable.wording.teams import filled


class Win(Command):
    seat: int


class Stake(Pick): ...


def winner_offers(state: State) -> list[Offer]:
    table, offers = state.table, []
    rivals = [seat.number for seat in table.seats if not seat.out and seat.number != table.turn]
    for offer in seat_buttons(state, Win, rivals):
        text, excuse = translate("Selskab", "{name} wins"), ""
        if offer.seat == table.turn:
            text = translate("Selskab", "{name} judges")
            excuse = filled(WORDING.refusals()["judge_cannot_win"], name=offer.label)
        elif state.draft.bonus == "bankruptcy":
            text = translate("Selskab", "{name} is worst")
        label = filled(text, name=offer.label) if len(table.seats) <= 6 else offer.label
        offers.append(offer.but(label=label, excuse=excuse))
    return offers


def theft_offers(state: State, thief: int) -> list[Offer]:
    draft = state.draft
    nothing = Offer("N", translate("Selskab", "Steal nothing"), Make(draft.round(thief)))
    return [
        *seat_buttons(state, lambda victim: Make(draft.round(thief, victim)), may_be_robbed(state, thief)),
        nothing,
        nothing.not_by_enter(),
        back(StepBack()),
    ]


def stake_offer(state: State) -> Offer:
    excuse = translate("Selskab", "Nobody who answers has a point to stake.")
    return Offer(
        "G", translate("Selskab", "Stake a point"), opening("stake"), bool(may_stake(state.table)), excuse
    )


def late_stake_offer(state: State) -> Offer:
    step, label = state.last_play, translate("Selskab", "Stake in the last round")
    return Offer("L", label, opening("late_stake"), bool(step and may_stake(step.before)))


def stake_prompt(state: State) -> Prompt:
    stakes = state.draft.stakes
    answers = seat_buttons(state, lambda seat: Stake.toggling(stakes, seat), may_stake(state.table), stakes)
    return Prompt(translate("Selskab", "Who stakes a point on a second answer?"), answers)


def late_stake_prompt(state: State) -> Prompt | None:
    if not ((step := state.last_play) and (played := last_round(state))):
        return None

    def staking(seat: int) -> Make:
        staked = played.but(stakes=repicked(played.stakes, seat))
        if seat in able and staked.victim not in victims(step.before, staked):
            staked = staked.but(victim=None)  # the stake was the victim's last point
        return Make(state.amending(staked))

    able = may_stake(step.before)
    answers = seat_buttons(state, staking, able, played.stakes)
    return Prompt(translate("Selskab", "Who had staked a point in the last round?"), answers)

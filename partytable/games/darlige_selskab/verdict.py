"""Who wins the round: the stakes, the judge's choice, and a Pickpocket's theft."""

from partytable.games.darlige_selskab.rules import may_stake
from partytable.games.darlige_selskab.state import State, may_be_robbed
from partytable.games.darlige_selskab.wording import WORDING
from partytable.i18n import translate
from partytable.play.bridge import Offer, Prompt, back, keyed, opening, seat_buttons
from partytable.play.commands import Command, Make, StepBack
from partytable.play.picks import Pick
from partytable.wording.teams import filled


class Win(Command):
    seat: int


class Stake(Pick): ...


def winner_offers(state: State) -> list[Offer]:
    table, deed = state.table, translate("Selskab", "{name} wins")
    if state.draft.bonus == "bankruptcy":
        deed = translate("Selskab", "Worst answer: {name}")
    rivals = [seat.number for seat in table.seats if not seat.out and seat.number != table.turn]
    excuse = filled(WORDING.refusals()["judge_cannot_win"], name=state.name(table.turn))
    judging: dict[str, object] = {"deed": translate("Selskab", "{name} judges"), "excuse": excuse}
    return [
        offer if offer.enabled else offer.but(**judging)
        for offer in seat_buttons(state, Win, rivals, deed=deed)
    ]


def theft_offers(state: State, thief: int) -> list[Offer]:
    draft = state.draft
    nothing = keyed(translate("Selskab", "Steal &nothing"), Make(draft.round(thief)))
    return [
        *seat_buttons(
            state,
            lambda victim: Make(draft.round(thief, victim)),
            may_be_robbed(state, thief),
            deed=translate("Selskab", "Rob {name}"),
        ),
        nothing,
        nothing.not_by_enter(),
        back(StepBack()),
    ]


def stake_offer(state: State) -> Offer:
    excuse = translate("Selskab", "Nobody who answers has a point to stake.")
    return keyed(
        translate("Selskab", "&Stake a point"), opening("stake"), bool(may_stake(state.table)), excuse=excuse
    )


def stake_prompt(state: State) -> Prompt:
    stakes = state.draft.stakes
    answers = seat_buttons(
        state,
        lambda seat: Stake.toggling(stakes, seat),
        may_stake(state.table),
        stakes,
        translate("Selskab", "{name} stakes"),
    )
    return Prompt(translate("Selskab", "Who stakes a point on a second answer?"), answers)

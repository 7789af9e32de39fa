"""The hourglass in any flow: its commands, its keys, and its sounds as time passes."""

import math
from typing import Any

from partytable.core.hourglass import MAX_SECONDS, MIN_SECONDS, WARNING_SECONDS, Hourglass
from partytable.i18n import translate
from partytable.play.commands import Command
from partytable.play.offers import Offer, keyed
from partytable.play.state import Env, Outcome, State, StateT
from partytable.sound.messages import Cue

STEP_SECONDS = 5


class StartSand(Command):
    lead: int = 0  # seconds of 3-2-1
    afresh: bool = False


class PauseSand(Command): ...


class ResetSand(Command): ...


class SetSeconds(Command):
    """Each flow keeps its own length."""

    seconds: int


def start(state: StateT, command: StartSand) -> Outcome[StateT]:
    hourglass = Hourglass(state.seconds) if command.afresh else state.hourglass
    return state.but(started=hourglass.started(state.now, command.lead)).then(
        Cue.TICK if command.lead else Cue.GO
    )


def pass_time(before: StateT, env: Env) -> Outcome[StateT]:
    """After a closed lid it is paused where it was, with no stale buzzer."""
    state = (before.paused() if env.slept else before).but(now=env.now)
    if not before.sand_runs or env.slept:
        return state.then()
    if state.sand == "done":
        return state.run_out().then(Cue.TIME_UP)
    if state.sand != before.sand:
        return state.then(Cue.GO)
    earlier, second = (math.ceil(each.hourglass.left(each.now)) for each in (before, state))
    ticks = state.count != before.count or (second != earlier and second <= WARNING_SECONDS)
    return state.then(Cue.TICK) if ticks else state.then()


def until_next_second(state: State[Any]) -> float:
    rest = state.hourglass.lead(state.now) if state.count else state.hourglass.left(state.now)
    return rest % 1 or 1


def hourglass_offers(state: State[Any], lead: int = 0) -> list[Offer]:
    again = keyed(translate("Hourglass", "Restart the &hourglass"), StartSand(lead, afresh=True))
    if state.sand_runs:
        return [Offer(translate("Hourglass", "Pause"), PauseSand(), "main"), again]
    if state.sand == "paused":
        return [Offer(translate("Hourglass", "Go on"), StartSand(lead), "main"), again]
    if state.sand == "done":
        return [again]
    longer = min(MAX_SECONDS, state.seconds + STEP_SECONDS)
    shorter = max(MIN_SECONDS, state.seconds - STEP_SECONDS)
    return [
        Offer(translate("Hourglass", "Start the hourglass"), StartSand(lead), "main"),
        Offer(translate("Hourglass", "More time"), SetSeconds(longer), "up"),
        Offer(translate("Hourglass", "Less time"), SetSeconds(shorter), "down"),
    ]


def side_hourglass_offers(state: State[Any]) -> list[Offer]:
    """For a game whose rules have none, to hurry someone up."""
    if state.started is None:
        return [keyed(translate("Hourglass", "&Hourglass"), StartSand(), "minor")]
    away = Offer(translate("Session", "Put the hourglass away"), ResetSand(), "back")
    return [*hourglass_offers(state), away]

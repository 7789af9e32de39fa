"""A stake or a bonus that is mentioned only after the verdict. Every label names the round."""

from partytable.cards.card import Bonus
from partytable.games.darlige_selskab.contest import Staking
from partytable.games.darlige_selskab.editor import SelskabEditor
from partytable.games.darlige_selskab.rules import may_stake, victims
from partytable.games.darlige_selskab.state import State, last_round
from partytable.games.darlige_selskab.wording import bonus_name, keyed_bonuses
from partytable.i18n import translate
from partytable.play.ask import Ask
from partytable.play.commands import Command
from partytable.play.flow import Mode, Open
from partytable.play.offers import Offer, seat_offers
from partytable.play.picks import Pick
from partytable.play.state import Env, Outcome


class LateStake(Pick): ...


class LateBonus(Command):
    bonus: Bonus
    victim: int | None = None


def could_stake(state: State) -> tuple[int, ...]:
    return may_stake(state.last_play.before) if state.last_play else ()


def may_have_had_a_bonus(state: State) -> bool:
    """The app knows those of its own cards."""
    played = last_round(state)
    return bool(played and not (played.bonus or played.card_id))


def _next_round(command: Command) -> Offer:
    return Offer(translate("Selskab", "It is for the next round"), command, "main")


def _victims(state: State, bonus: Bonus) -> tuple[int, ...]:
    played = last_round(state)
    return victims(state.last_play.before, played.but(bonus=bonus)) if state.last_play and played else ()


def _bonus_offer(state: State, bonus: Bonus) -> Offer:
    played, label = last_round(state), translate("Selskab", "{bonus} for {name}")
    assert played
    return Offer(label, LateBonus(bonus)).naming(bonus=bonus_name(bonus), name=state.name(played.winner))


class WhoStaked(Mode):
    def ask(self, state: State, env: Env) -> Ask | None:
        if not (played := last_round(state)):
            return None
        stakes, deed = played.stakes, translate("Selskab", "{name} staked")
        seats = seat_offers(
            state, lambda seat: LateStake.toggling(stakes, seat), could_stake(state), stakes, deed
        )
        title = translate("Selskab", "Who staked a point in round {number}?").format(
            number=state.table.rounds
        )
        return Ask(
            title, offers=[*seats, _next_round(Open(Staking())).but(enabled=bool(may_stake(state.table)))]
        )


class WhichRound(Mode):
    """The next card may already have been drawn, so only the table knows."""

    bonus: Bonus
    for_the_next: Command

    def ask(self, state: State, env: Env) -> Ask | None:
        if not may_have_had_a_bonus(state):
            return None
        able, deed = _victims(state, self.bonus), translate("Selskab", "Rob {name}")
        seats = seat_offers(state, lambda seat: LateBonus(self.bonus, seat), able, deed=deed) if able else []
        that_round = _bonus_offer(state, self.bonus).but(role="confirm")
        if able:
            that_round = that_round.but(label=translate("Selskab", "Steal nothing"), role="choice")
        title = translate("Selskab", "{bonus}: in round {number}, or the next?")
        return Ask(
            title.format(bonus=bonus_name(self.bonus), number=state.table.rounds),
            offers=[*seats, that_round, _next_round(self.for_the_next)],
        )


def offers(state: State, seat: int) -> list[Offer]:
    """On a phone: its own stake, and the bonus for whoever judged."""
    if not (state.last_play and (played := last_round(state))):
        return []
    number, found = state.table.rounds, []
    if seat in could_stake(state):
        label = translate("Selskab", "I staked in round {number}")
        if seat in played.stakes:
            label = translate("Selskab", "I did not stake in round {number}")
        found.append(Offer(label, LateStake.toggling(played.stakes, seat)).naming(number=number))
    if seat == state.last_play.before.turn and may_have_had_a_bonus(state):
        group = translate("Selskab", "A bonus in round {number}?").format(number=number)
        robs = translate("Calls", "{name} robs {victim}!")
        found += [_bonus_offer(state, bonus).but(group=group) for bonus in keyed_bonuses()]
        found += [
            Offer(robs, LateBonus("pickpocket", victim), group=group).naming(
                name=state.name(played.winner), victim=state.name(victim)
            )
            for victim in _victims(state, "pickpocket")
        ]
    return found


def handle(state: State, command: Command) -> Outcome[State] | None:
    if not (state.last_play and (played := last_round(state))):
        return None
    match command:
        case LateStake():
            played = played.but(stakes=command.among(played.stakes))
        case LateBonus(bonus, victim):
            played = played.but(bonus=bonus, victim=victim)
        case _:
            return None
    return state.then(move=state.amending(SelskabEditor().fitted(state.last_play.before, played)))

"""Det Dårlige Selskab in words."""

from typing import Any

from partytable.cards.card import Bonus
from partytable.core.match import Step
from partytable.core.moves import Amend
from partytable.core.table import GUEST, Table
from partytable.games.darlige_selskab.moves import DealHands, Round
from partytable.games.darlige_selskab.rules import bonus_in_force, hand
from partytable.i18n import per_language, translate
from partytable.scene.view import Call
from partytable.wording.keys import split_key
from partytable.wording.moves import Drama, Wording, score_changes, seat_name, seat_names, sentences
from partytable.wording.teams import filled


@per_language
def keyed_bonuses() -> dict[Bonus, str]:
    return {
        "swap": translate("Selskab", "S&wap-Swap Merchant"),
        "pickpocket": translate("Selskab", "&Pickpocket"),
        "bankruptcy": translate("Selskab", "&Bankruptcy"),
    }


def bonus_name(bonus: Bonus) -> str:
    return split_key(keyed_bonuses()[bonus])[1]


def bonus_effect(bonus: Bonus) -> str:
    return {
        "swap": translate("Selskab", "The winner may swap up to five cards."),
        "pickpocket": translate("Selskab", "The winner may rob a neighbour."),
        "bankruptcy": translate("Selskab", "The worst answer loses its old points."),
    }[bonus]


def _verdict(step: Step[Any], played: Round) -> str:
    table = step.before
    name = seat_name(table, played.winner)
    rivals = [seat for seat in played.stakes if seat != played.winner]
    if bonus_in_force(table, played) == "bankruptcy":
        ruin = filled(translate("Selskab", "Bankruptcy! {name} is left with 1 point."), name=name)
        if not rivals:
            return ruin
        if table.options.bankruptcy_returns_stakes:
            return sentences(ruin, translate("Selskab", "The stakes go back."))
        return sentences(ruin, translate("Selskab", "The stakes leave the game."))
    if rivals:
        text = translate("Selskab", "{name} wins the round and %n stake(s) from {rivals}.", "", len(rivals))
        return filled(text, name=name, rivals=seat_names(table, rivals))
    if played.stakes:
        return filled(translate("Selskab", "{name} wins the round and keeps the stake."), name=name)
    return filled(translate("Selskab", "{name} wins the round."), name=name)


def _drama(step: Step[Any]) -> Drama:
    played, table = step.move, step.before
    assert isinstance(played, Round)
    name = seat_name(table, played.winner)
    if bonus_in_force(table, played) == "bankruptcy":
        calls = (
            translate("Calls", "{name} goes bankrupt!"),
            translate("Calls", "Back to 1, {name}!"),
            translate("Calls", "The bailiffs come for {name}!"),
        )
        return Drama(
            played.winner,
            translate("Calls", "Bankrupt: {name}!").format(name=name),
            "bonus-bankruptcy",
            calls,
            is_bad_news=True,
        )
    if played.victim is None:
        return Drama(played.winner, f"{name}!")
    calls = (
        translate("Calls", "Stop, thief! It is {name}!"),
        translate("Calls", "Mind your pockets near {name}!"),
        translate("Calls", "Daylight robbery by {name}!"),
    )
    text = filled(
        translate("Calls", "{name} robs {victim}!"), name=name, victim=seat_name(table, played.victim)
    )
    return Drama(played.winner, text, "bonus-pickpocket", calls)


def verdict_call(step: Step[Any], news: Call | None) -> Call:
    """A theft or a ruin comes before any remark on the standings, and that before a plain win."""
    played, big = step.move, _drama(step)
    assert isinstance(played, Round)
    if not big.calls and news and news.is_news:
        return news
    name = seat_name(step.before, played.winner)
    text = big.text if big.calls else filled(translate("Selskab", "{name} wins the round."), name=name)
    return Call(text, name, played.winner)


def own_result(step: Step[Any], seat: int) -> str:
    played = step.move
    assert isinstance(played, Round)
    if seat == played.winner and bonus_in_force(step.before, played) == "bankruptcy":
        return translate("Selskab", "Bankruptcy! You are left with 1 point.")
    if seat == played.winner:
        return translate("Selskab", "You won!")
    if seat == played.victim:
        return filled(translate("Selskab", "{name} robs you!"), name=seat_name(step.before, played.winner))
    if score_changes(step.before, step.after).get(seat, 0) < 0:
        return translate("Selskab", "You lose your stake.")
    return _verdict(step, played)


def chore(step: Step[Any]) -> str:
    """What a bonus has left the winner to do, if anything."""
    played = step.move
    assert isinstance(played, Round)
    bonus = bonus_in_force(step.before, played)
    if bonus == "swap":
        return translate("Selskab", "Swap up to five cards.")
    if any(transfer.why == "bankruptcy" for transfer in step.transfers):
        return translate("Selskab", "Hand in the old points.")
    return translate("Selskab", "The Guest cannot use bonuses.") if played.bonus and not bonus else ""


def lost_stakes(step: Step[Any]) -> str:
    losers = [one.source for one in step.transfers if one.why == "stake" and one.source is not None]
    text = translate("Selskab", "Lost stake: {names}.")
    return text.format(names=seat_names(step.before, losers)) if losers else ""


def after_the_round(step: Step[Any], seat: int) -> str:
    """What one seat is to do with its cards."""
    assert isinstance(step.move, Round)
    if seat == step.move.winner and (todo := chore(step)):
        return todo
    if seat not in step.after.scores:
        return ""
    return translate("Selskab", "Keep %n card(s) on hand.", "", hand(step.after.seat(seat)))


class SelskabWording(Wording):
    drama = staticmethod(_drama)

    def play(self, step: Step[Any]) -> str:
        played, table = step.move, step.before
        if isinstance(played, DealHands) and played.spent:
            return filled(
                translate("Selskab", "{name} swaps cards."), name=seat_names(table, list(played.drawn))
            )
        if isinstance(played, DealHands):
            return translate("Selskab", "The cards are dealt.")
        assert isinstance(played, Round)
        name, sequel = seat_name(table, played.winner), ""
        if played.victim is not None:
            text = translate("Selskab", "{name} steals a point from {victim}.")
            if not played.stakes:
                text = translate("Selskab", "{name} wins the round and steals a point from {victim}.")
                return filled(text, name=name, victim=seat_name(table, played.victim))
            sequel = filled(text, name=name, victim=seat_name(table, played.victim))
        elif bonus_in_force(table, played) == "pickpocket":
            sequel = translate("Selskab", "Nothing is stolen.")
        elif played.bonus and not bonus_in_force(table, played):
            sequel = translate("Selskab", "The Guest cannot use bonuses.")
        return sentences(_verdict(step, played), sequel)

    def summary(self, step: Step[Any]) -> str:
        """A sentence that is typed after some other move is stored as an amendment, but corrects nothing."""
        if isinstance(step.move, Amend) and not score_changes(step.before, step.after):
            (change, *others) = step.move.changes
            if not others and change.to and (change.to.get("sentence") or change.to.get("photo")):
                return translate("Selskab", "The winning answer is saved.")
        return super().summary(step)

    def pieces(self, before: Table[Any], after: Table[Any]) -> str:
        if after.options.no_box:
            return ""
        todo = []
        changes = score_changes(before, after)
        for seat in after.chairs:
            change = changes.get(seat.number, 0)
            if seat.number not in before.scores:
                text = translate("Selskab", "Deal them {cards} answer cards.")
            elif change < 0:
                text = translate("Selskab", "{name}: draw up to {cards}.")
            elif change:
                text = translate("Selskab", "{name}: keep {cards} in hand.")
            else:
                continue
            todo.append(text.format(name=seat_name(after, seat.number), cards=hand(seat)))
        if len(todo) > 3:
            return translate("Selskab", "Everyone: draw or discard to the hand shown.")
        if not todo and GUEST in changes and after.rounds > before.rounds:
            return translate("Selskab", "Everyone: refill your hand.")
        return sentences(*todo)

    def match_point(self) -> tuple[str, ...]:
        return (
            translate("Calls", "Match point, {name}!"),
            translate("Calls", "Match point for {name}!"),
            translate("Calls", "Match point! {name} needs one more."),
        )

    def refusals(self) -> dict[str, str]:
        return {
            "judge_cannot_win": translate("Selskab", "{name} is the judge and cannot win."),
            "may_not_stake": translate("Selskab", "{name} cannot stake: the judge and the Guest never do."),
            "nothing_to_stake": translate("Selskab", "{name} has no point to stake."),
            "dealt_from_the_box": translate("Selskab", "The app deals only in a match without the box."),
            "no_theft": translate("Selskab", "Only a player who wins a Pickpocket may steal."),
            "not_a_victim": translate(
                "Selskab", "{name} cannot be robbed: it must be a neighbour who has a point."
            ),
        }


WORDING = SelskabWording()

"""Cowardly Bat in words."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from partytable.core.match import Step
from partytable.core.moves import End
from partytable.games.cowardly_bat.moves import Kind, Round
from partytable.games.cowardly_bat.rules import losers, verdict
from partytable.i18n import translate
from partytable.wording.moves import Line, Wording, seat_names
from partytable.wording.teams import filled


def kind_name(kind: Kind) -> str:
    return {
        "beast": translate("Bat", "Beast"),
        "bat": translate("Bat", "Bat"),
        "bird": translate("Bat", "Bird"),
    }[kind]


def who_scores(cards: Collection[Kind]) -> str:
    loser = verdict(cards).loser
    if loser is None:
        return translate("Bat", "Everyone scores")
    return {
        ("beast",): translate("Bat", "The Beasts score"),
        ("bird",): translate("Bat", "The Birds score"),
        ("beast", "bird"): translate("Bat", "Beasts and Birds score"),
        ("bat", "beast"): translate("Bat", "Beasts and Bats score"),
        ("bat", "bird"): translate("Bat", "Birds and Bats score"),
    }[tuple(sorted(set(cards) - {loser}))]


def reason(cards: Collection[Kind]) -> str:
    count = Counter(cards)
    fewer, more = sorted((count["beast"], count["bird"]))
    return {
        "one_kind": translate("Bat", "Only one kind: no fight"),
        "even": translate("Bat", "Evenly matched"),
        "majority": translate("Bat", "{more} against {fewer}"),
        "bats_alone": translate("Bat", "No fight: the Bats are found out"),
        "bats_join": translate("Bat", "{more} against {fewer}, and the Bats join the winners"),
        "bats_stranded": translate("Bat", "A draw: no winner to join"),
    }[verdict(cards).case].format(more=more, fewer=fewer)


def crib() -> tuple[str, ...]:
    return (
        translate("Bat", "The larger side scores, and the Bats with it."),
        translate("Bat", "A draw, or no fight: all but the Bats score."),
        translate("Bat", "One kind only: everyone scores."),
    )


class BatWording(Wording):
    def play(self, step: Step[Any]) -> str:
        assert isinstance(step.move, Round)
        lost = losers(step.move)
        if not lost:
            return translate("Bat", "A point to everyone.")
        if 2 * len(lost) > len(step.before.in_play):
            scorers = [seat for seat in step.before.in_play if seat not in lost]
            return translate("Bat", "A point to {names}.").format(names=seat_names(step.before, scorers))
        return translate("Bat", "A point to everyone but {names}.").format(
            names=seat_names(step.before, lost)
        )

    def line(self, step: Step[Any]) -> Line:
        table = step.after
        if isinstance(step.move, End):
            return Line(translate("Bat", "No more cards are played."))
        if not isinstance(step.move, Round) or table.phase == "over":
            return super().line(step)
        return Line(self.play(step), first_card(table.seat(table.turn).name))

    def refusals(self) -> dict[str, str]:
        return {
            "card_missing": translate("Bat", "{name} has no card in this round."),
            "all_lose": translate("Bat", "Not everyone can lose: some side always scores."),
        }


def first_card(name: str) -> str:
    return filled(translate("Bat", "{name} lays the first card."), name=name)


WORDING = BatWording()

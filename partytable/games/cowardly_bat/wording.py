"""Cowardly Bat in words."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from partytable.core.match import Step
from partytable.core.moves import End
from partytable.games.cowardly_bat.moves import KINDS, Deal, Kind, Round
from partytable.games.cowardly_bat.rules import losers, verdict
from partytable.i18n import per_language, translate
from partytable.wording.moves import Line, Wording, seat_names


@per_language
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


def deck_in_words(counts: tuple[int, ...]) -> str:
    cards = ", ".join(
        f"{kind_name(kind)}\xa0×\xa0{count}" for kind, count in zip(KINDS, counts, strict=False)
    )
    return translate("Bat", "The deck: {cards}").format(cards=cards)


def crib() -> tuple[str, ...]:
    return (
        translate("Bat", "The larger side scores, and the Bats with it."),
        translate("Bat", "A draw, or no fight: all but the Bats score."),
        translate("Bat", "One kind only: everyone scores."),
    )


class BatWording(Wording):
    def play(self, step: Step[Any]) -> str:
        if isinstance(step.move, Deal):
            return translate("Bat", "The cards are dealt.")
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
        if isinstance(step.move, End):
            return Line(translate("Bat", "No more cards are played."))
        return super().line(step)

    def refusals(self) -> dict[str, str]:
        return {
            "card_missing": translate("Bat", "{name} has no card in this round."),
            "not_in_hand": translate("Bat", "That card was not dealt to {name}."),
            "dealt_from_the_box": translate("Bat", "The app deals only in a match without the box."),
            "all_lose": translate("Bat", "Not everyone can lose: some side always scores."),
        }


WORDING = BatWording()

"""Drawing with no repeats, across evenings too. Cards of any kind are known here by their ids alone."""

from base64 import urlsafe_b64encode
from collections.abc import Iterable, Sequence
from hashlib import blake2s
from random import Random
from typing import ClassVar, NamedTuple, Self

from partytable.cards.ours import first_ids
from partytable.core.documents import Document

_TRIES = 20


def id_of(text: str) -> str:
    """Eight characters that follow a card through an export, a new import or a move to another deck."""
    if first := first_ids().get(text):
        return first
    return urlsafe_b64encode(blake2s(text.encode(errors="replace"), digest_size=6).digest()).decode()


class Draw(NamedTuple):
    card_id: str
    pile: "Pile"  # To be saved.
    reshuffled: bool  # The cards had been used up.


class Pile(Document):
    """One for each kind of card, told apart by its key."""

    STEM: ClassVar[str] = "pile"

    # Ids with spaces between, the oldest first. One string is far quicker to save than 60,000.
    drawn: str = ""
    banned: str = ""
    wished: str = ""  # to be dealt before any other

    def draw(self, card_ids: Sequence[str], rng: Random) -> Draw | None:
        """One of `card_ids`, or None if all are banned. Cards outside them keep their state."""
        for card_id in self.wished.split():
            if card_id in card_ids and card_id not in self.banned_ids():
                return Draw(card_id, self.having_dealt(card_id), reshuffled=False)
        # A few blind tries nearly always find a fresh card, and spare a large deck the sorting out.
        gone = f" {self.drawn} {self.banned} "
        for card_id in rng.choices(card_ids, k=_TRIES if card_ids else 0):
            if f" {card_id} " not in gone:
                return Draw(card_id, self.but(drawn=f"{self.drawn} {card_id}".lstrip()), reshuffled=False)
        return self._draw_from_the_last(card_ids, rng)

    def _draw_from_the_last(self, card_ids: Sequence[str], rng: Random) -> Draw | None:
        drawn, banned = self.drawn.split(), self.banned_ids()
        gone = banned.union(drawn)
        fresh = [card_id for card_id in card_ids if card_id not in gone]
        if reshuffled := not fresh:
            allowed = set(card_ids) - banned
            if not allowed:
                return None
            latest = next(card_id for card_id in reversed(drawn) if card_id in allowed)
            drawn = [card_id for card_id in drawn if card_id not in allowed]
            fresh = [card_id for card_id in card_ids if card_id in allowed and card_id != latest] or [latest]
        chosen = rng.choice(fresh)
        return Draw(chosen, self.but(drawn=" ".join([*drawn, chosen])), reshuffled)

    def left(self, card_ids: Iterable[str]) -> int:
        """How many can be drawn before one repeats."""
        return len(set(card_ids).difference(self.drawn.split(), self.banned.split()))

    def banned_ids(self) -> set[str]:
        return set(self.banned.split())

    def wishing(self, card_id: str) -> Self:
        return self.but(wished=_union(self.wished, card_id))

    def having_dealt(self, card_id: str) -> Self:
        wished = " ".join(other for other in self.wished.split() if other != card_id)
        return self.but(drawn=_union(self.drawn, card_id), wished=wished)

    def banning(self, *card_ids: str) -> Self:
        return self.but(banned=_union(self.banned, " ".join(card_ids)))

    def allowing(self, *card_ids: str) -> Self:
        allowed = set(card_ids)
        return self.but(banned=" ".join(other for other in self.banned.split() if other not in allowed))

    def merged(self, restored: Self) -> Self:
        return self.but(drawn=_union(restored.drawn, self.drawn), banned=_union(self.banned, restored.banned))


def _union(first: str, second: str) -> str:
    return " ".join(dict.fromkeys(f"{first} {second}".split()))

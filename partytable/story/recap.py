"""What is told of one evening, in the ceremony and on the pictures. It is the same in every language."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from partytable.core.quotes import Quote, Quotes
from partytable.play.album import Album
from partytable.play.story import Feat
from partytable.scene.photo import Snapshot
from partytable.story.awards import Honour, honours
from partytable.story.night import Moment, Night
from partytable.story.people import Played, Player, has_a_child
from partytable.words.family_filter import is_crude

FEWEST_FEATS = 3
NOMINEES, MOST_NOMINEES = 4, 6  # the latter if so many have a star
WORDS = 3


class Told(NamedTuple):
    match: Played
    feat: Feat

    @property
    def heroes(self) -> list[Player]:
        return self.match.people(self.feat.seat)


def _worth_telling(rising: list[Told], told_of: set[Player]) -> Told:
    """The greatest, unless a child's or one nearly as great would put someone new on the TV."""
    greatest = rising[-1].feat.size
    fresh = [told for told in rising if told_of.isdisjoint(told.heroes)]
    childrens = [told for told in fresh if has_a_child(told.heroes)]
    near = [told for told in fresh if greatest - told.feat.size <= max(1, greatest // 2)]
    return (childrens or near or rising)[-1]


@dataclass(frozen=True)
class Recap:
    night: Night
    said: tuple[Quote, ...]  # that evening, the latest first, and past the family filter
    album: Album
    family_filter: bool = False
    book: Quotes = field(default_factory=Quotes)

    @cached_property
    def honours(self) -> list[Honour]:
        return honours(self.night)

    def honour_of(self, person: str) -> Honour | None:
        return next((one for one in self.honours if any(person == member.id for member in one.team)), None)

    @cached_property
    def feats(self) -> list[Told]:
        """One of each kind, in the order that they happened. A close and a clear win fill a quiet evening."""
        every = [
            told
            for match in self.night.matches
            for told in (Told(match, feat) for feat in match.summary.feats)
            if told.heroes and not (told.feat.is_mishap and has_a_child(told.heroes))
        ]
        by_kind: dict[str, list[Told]] = {}
        for told in sorted(every, key=lambda told: told.feat.size):
            by_kind.setdefault(told.feat.kind, []).append(told)
        victories, chosen = by_kind.pop("victory", []), list[Told]()
        for rivals in sorted(by_kind.values(), key=len):
            chosen.append(_worth_telling(rivals, {hero for told in chosen for hero in told.heroes}))
        close_and_clear = {told.feat.size > 1: told for told in victories}
        chosen += [*close_and_clear.values()][: max(0, FEWEST_FEATS - len(chosen))]
        return [told for told in every if told in chosen]

    @cached_property
    def words(self) -> list[Moment]:
        """The best first, and one for each finder."""
        best: dict[frozenset[object], Moment] = {}
        for word in self.night.best_words():
            finders = frozenset(person for seat in word.seats for person in word.match.people(seat))
            if all(map(finders.isdisjoint, best)) and not (self.family_filter and is_crude(word.text)):
                best[finders] = word
        return list(best.values())[:WORDS]

    def _may_show(self, photo: str) -> bool:
        return self.album.has(photo) and not self.book.holds_back(photo, family_filter=self.family_filter)

    @cached_property
    def jokes(self) -> list[Quote]:
        """Less the photos that are missing or held back."""
        shown = (quote if self._may_show(quote.photo) else quote.but(photo="") for quote in self.said)
        return [quote for quote in shown if quote.stands]

    def photo(self, joke: Quote) -> Snapshot | None:
        return self.album.snapshot(joke.photo, self.book.prints.get(joke.photo))

    @cached_property
    def _by_merit(self) -> list[Quote]:
        return sorted(self.jokes, key=lambda quote: (not quote.crowned, not quote.starred, not quote.photo))

    @cached_property
    def nominees(self) -> list[Quote]:
        """In the order that they were said."""
        starred = sum(quote.starred for quote in self.jokes)
        best = self._by_merit[: min(max(NOMINEES, starred), MOST_NOMINEES)]
        return [quote for quote in reversed(self.jokes) if quote in best]

    @property
    def joke(self) -> Quote | None:
        """The one for the pictures, which need not have been crowned."""
        return next(iter(self._by_merit), None)

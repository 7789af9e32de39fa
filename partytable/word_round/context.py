"""A round of words at one moment, with all that follows from it."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from math import isqrt
from typing import Any

from partytable.core.languages import Language
from partytable.core.model import Value
from partytable.core.moves import MAX_SEATS
from partytable.i18n import translate
from partytable.play.state import Env, State
from partytable.word_round.draft import WordRound
from partytable.word_round.source import WordList, referee_for, word_list_job
from partytable.word_round.tile_scene import GridBoard, RackBoard, TileBoard, Trace
from partytable.wording.moves import sentences
from partytable.wording.words import describe_error
from partytable.words.errors import WordsError
from partytable.words.grid import SIDE, Grid
from partytable.words.household import HouseholdWords
from partytable.words.letters import SHORTEST_WORD
from partytable.words.rack import Rack
from partytable.words.referee import Referee, Verdict
from partytable.words.scoring import Scores, score_lists

WordState = State[WordRound]


@lru_cache(maxsize=32)
def _parsed(text: str, language: Language, *, rack: bool) -> Grid | Rack | None:
    """A record from elsewhere can hold anything."""
    try:
        return Rack.parse(text, language) if rack else Grid.parse(text, language, None)
    except WordsError:
        return None


class Terms(Value):
    """What the game around the round has settled."""

    letters: Language
    names: Mapping[int, str] | None = None  # of the seats that write; `None` for anyone who likes
    police: tuple[int, ...] = ()  # the Police, and then its deputies
    leader: int | None = None  # the seat whose phone runs the round
    cancelling: bool = False
    size: int = SIDE  # of a new grid
    shortest: Mapping[int, int] | None = None  # the letters that a word of each seat's must have
    in_points: bool = False  # so a seat on paper gives its points, and no list is shown until a reveal
    tile_counts: Mapping[int, int] | None = None  # when each seat has a rack, in place of the grid
    held_racks: Mapping[int, str] | None = None  # unless the tiles are physical


class Context(Value):
    state: WordState
    terms: Terms
    env: Env

    @property
    def round(self) -> WordRound:
        return self.state.draft

    @property
    def on_racks(self) -> bool:
        return self.terms.tile_counts is not None

    @property
    def language(self) -> Language:
        return self.round.dealt_in or self.terms.letters

    @property
    def seats(self) -> tuple[int, ...]:
        if self.terms.names is not None:
            return tuple(self.terms.names)
        last = max((seat for seat, words in self.round.lists.items() if words), default=0)
        return tuple(range(1, min(MAX_SEATS, last + 1) + 1))  # always with room for one more list

    def name(self, seat: int) -> str:
        return (self.terms.names or {}).get(seat) or translate("Grid", "Player {number}").format(number=seat)

    def written(self, **changes: Any) -> WordState:
        """What has been replaced cannot come back over newer words or tiles."""
        return self.state.edited(replaced=None, **changes)

    def parked(self) -> WordRound:
        """The round with the hourglass as it stands."""
        return self.round.but(glass=self.state.saved_hourglass, replaced=None)

    # The tiles

    @property
    def racks(self) -> Mapping[int, str]:
        return self.round.racks if self.terms.held_racks is None else self.terms.held_racks

    @property
    def size(self) -> int:
        return isqrt(len(self.round.grid)) if self.round.grid else self.terms.size

    def parsed(self, seat: int | None, text: str) -> str:
        """Typed tiles: a seat's rack, or the grid. Raises `WordsError`."""
        letters = self.terms.letters
        return (Rack.parse(text, letters) if seat else Grid.parse(text, letters, self.size)).tiles

    def amount(self, count: int) -> str:
        """Of a number that a seat has given."""
        points = translate("Pad", "%n point(s)", "", count)
        words = translate("Referee", "%n word(s)", "", count)
        return points if self.terms.in_points else words

    def tile_count(self, seat: int) -> int:
        return (self.terms.tile_counts or {}).get(seat, 0)

    def tiles(self, seat: int | None) -> Grid | Rack | None:
        text = self.racks.get(seat or 0) if self.on_racks else self.round.grid
        return _parsed(text, self.language, rack=self.on_racks) if text else None

    def lacks_tiles(self, seat: int) -> bool:
        """The app holds the seat's rack, and it is too small for any word."""
        return self.terms.held_racks is not None and self.tile_count(seat) < SHORTEST_WORD

    @property
    def writers(self) -> list[int]:
        """The seats that have tiles to make a word of."""
        seats = (seat for seat in self.seats if not self.lacks_tiles(seat))
        return [seat for seat in seats if not self.on_racks or self.tile_count(seat)]

    def board(self, seat: int | None, trace: Trace | None = None) -> TileBoard:
        if self.on_racks and seat:
            return RackBoard(self.racks.get(seat, ""), seat, self.name(seat), trace)
        return GridBoard(self.round.grid or "", trace, size=self.size)

    # The words

    @cached_property
    def word_list(self) -> WordList:
        return self.env.result(word_list_job(self.language, self.env)) or WordList()

    @cached_property
    def referee(self) -> Referee | None:
        """`None` until the list is open."""
        lexicon = self.word_list.lexicon
        return referee_for(lexicon, self.env.documents.load(HouseholdWords)) if lexicon else None

    def trouble(self) -> str:
        """Why words are not judged by the list that the household expects."""
        if (error := self.word_list.trouble) is None:
            return "" if self.referee else translate("Referee", "Opening the word list…")
        instead = translate("Referee", "The app's word list is used instead.") if self.referee else ""
        return sentences(describe_error(error), instead)

    @property
    def awaits_word_list(self) -> bool:
        return any(self.round.lists.values()) and not self.referee

    @property
    def in_grace(self) -> bool:
        """The sand is out, but words that phones sent in time may still arrive."""
        return self.state.sand == "done" and self.state.due is not None

    @cached_property
    def scores(self) -> Scores:
        """Empty until the sand is out: a verdict any earlier would help the writers."""
        lists = self.round.lists
        if not (lists and self.state.sand == "done" and self.referee) or self.in_grace:
            return Scores()
        tiles = {seat: found for seat in self.seats if seat in lists and (found := self.tiles(seat))}
        claims = {seat: lists[seat] for seat in tiles}
        return score_lists(
            self.referee, claims, tiles, cancelling=self.terms.cancelling, shortest=self.terms.shortest
        )

    @property
    def has_marks(self) -> bool:
        return any(self.scores.marks.values())

    @property
    def shows_marks(self) -> bool:
        return self.has_marks and not self.terms.in_points

    @property
    def counts(self) -> dict[int, int]:
        """By list, or else by the number that was given."""
        scores, given = self.scores, self.round.counts
        counts = given | {
            seat: n for seat, n in scores.counts.items() if scores.marks[seat] or seat not in given
        }
        return {seat: count for seat, count in counts.items() if seat in self.seats}

    def unlisted(self, seat: int) -> tuple[str, ...]:
        judgements = (mark.judgement for mark in self.scores.marks.get(seat, ()))
        return tuple(dict.fromkeys(one.word for one in judgements if one.verdict is Verdict.UNLISTED))

    @cached_property
    def undecided(self) -> tuple[tuple[int, str], ...]:
        """Each unlisted word once, with a seat that has it. From a phone, only those that it appeals."""
        owners: dict[str, int] = {}
        for seat in self.scores.marks:
            for word in self.unlisted(seat):
                if word in self.round.appealed.get(seat, (word,)):
                    owners.setdefault(word, seat)
        return tuple((seat, word) for word, seat in owners.items())

    @property
    def unheard(self) -> tuple[tuple[int, str], ...]:
        """Those that the Police has not yet seen. No round is scored past them."""
        return tuple(appeal for appeal in self.undecided if appeal[1] not in self.round.passed)

    def owners(self, word: str) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if word in self.round.lists.get(seat, ()))

    def parties(self, seat: int, word: str) -> tuple[int, ...]:
        """A phone decides alone, so it must not be that of anyone else who has the word either."""
        return tuple(dict.fromkeys((seat, *(self.owners(word) if self.env.phones else ()))))

    def judge(self, seat: int, word: str) -> int | None:
        """Of that seat's word. If everyone is a party, the table decides."""
        return next((other for other in self.terms.police if other not in self.parties(seat, word)), None)

    # Whom a round with phones waits for

    @property
    def lacks_the_grid(self) -> bool:
        return bool(self.round.appealed) and not (self.on_racks or self.tiles(None))

    @cached_property
    def appealing(self) -> tuple[int, ...]:
        """The phones that have yet to choose among their unlisted words, or to give their tiles."""
        seats = (seat for seat in self.seats if seat in self.round.appealed and seat not in self.round.ready)
        return tuple(seat for seat in seats if self.unlisted(seat) or not self.tiles(seat))

    @cached_property
    def on_paper(self) -> tuple[int, ...]:
        """The seats from which neither a list nor a number has come."""
        heard = {*self.round.lists, *self.round.counts, *self.round.ready}
        return tuple(seat for seat in self.writers if seat not in heard)

    @property
    def awaited(self) -> tuple[int, ...]:
        return (*self.appealing, *self.on_paper)

"""A round of words at one moment, with all that follows from it."""

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property, lru_cache
from typing import Any

from partytable.core.languages import Language
from partytable.core.model import Value
from partytable.core.table import MAX_SEATS
from partytable.i18n import translate
from partytable.play.state import Env, State
from partytable.word_round.draft import WordRound
from partytable.word_round.source import WordList, referee_for, word_list_job
from partytable.word_round.tile_scene import GridBoard, RackBoard, TileBoard, Trace
from partytable.wording.moves import sentences
from partytable.wording.words import describe_error
from partytable.words.errors import WordsError
from partytable.words.grid import Grid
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
        return (Rack if rack else Grid).parse(text, language)
    except WordsError:
        return None


class Terms(Value):
    """What the game around the round has settled."""

    letters: Language
    names: Mapping[int, str] | None = None  # of the seats that write; `None` for anyone who likes
    police: Mapping[int, str] = field(default_factory=dict)  # who decides on each seat's words
    cancelling: bool = False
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

    def tile_count(self, seat: int) -> int:
        return (self.terms.tile_counts or {}).get(seat, 0)

    def tiles(self, seat: int | None) -> Grid | Rack | None:
        text = self.racks.get(seat or 0) if self.on_racks else self.round.grid
        return _parsed(text, self.language, rack=self.on_racks) if text else None

    def lacks_tiles(self, seat: int) -> bool:
        """The app holds the seat's rack, and it is too small for any word."""
        return self.terms.held_racks is not None and self.tile_count(seat) < SHORTEST_WORD

    def board(self, seat: int | None, trace: Trace | None = None) -> TileBoard:
        if self.on_racks and seat:
            return RackBoard(self.racks.get(seat, ""), seat, self.name(seat), trace)
        return GridBoard(self.round.grid or "", trace)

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

    @cached_property
    def scores(self) -> Scores:
        """Empty until the sand is out: a verdict any earlier would help the writers."""
        lists = self.round.lists
        if not (lists and self.state.sand == "done" and self.referee):
            return Scores()
        tiles = {seat: found for seat in self.seats if seat in lists and (found := self.tiles(seat))}
        claims = {seat: lists[seat] for seat in tiles}
        return score_lists(self.referee, claims, tiles, cancelling=self.terms.cancelling)

    @property
    def has_marks(self) -> bool:
        return any(self.scores.marks.values())

    @cached_property
    def undecided(self) -> tuple[tuple[int, str], ...]:
        """Each unlisted word once, with a seat that has it."""
        owners = {
            mark.judgement.word: seat
            for seat, marks in reversed(self.scores.marks.items())
            for mark in marks
            if mark.judgement.verdict is Verdict.UNLISTED
        }
        return tuple((owners[word], word) for word in self.scores.undecided)

    @property
    def unheard(self) -> tuple[tuple[int, str], ...]:
        """Those that the Police has not yet seen. No round is scored past them."""
        return tuple(appeal for appeal in self.undecided if appeal[1] not in self.round.passed)

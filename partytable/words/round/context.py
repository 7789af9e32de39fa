"""A round of words at one moment, with all that follows from it."""

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property, lru_cache
from math import isqrt
from typing import Any

from pydantic import Field

from partytable.core.languages import Language
from partytable.core.model import Value
from partytable.core.moves import Play
from partytable.core.refusal import Refusal
from partytable.i18n import translate
from partytable.play.commands import Who
from partytable.play.state import Env, Outcome, State
from partytable.play.steps import RoundStep
from partytable.scene.view import Stage
from partytable.wording.moves import sentences
from partytable.words.errors import WordsError
from partytable.words.family_filter import veiled
from partytable.words.grid import SIDE, Grid
from partytable.words.household import HouseholdWords
from partytable.words.letters import SHORTEST_WORD
from partytable.words.rack import Rack
from partytable.words.referee import Referee, Verdict
from partytable.words.round.sheet import Case, Parked, Phase, Searching, Sheet, Words
from partytable.words.round.source import WordList, referee_for, word_list_job
from partytable.words.scoring import Scores, score_lists
from partytable.words.stages.grid import letter_grid
from partytable.words.stages.tiles import GridBoard, RackBoard, TileBoard, Trace
from partytable.words.wording import describe_error


class Terms(Value):
    """What the game around the round has settled."""

    letters: Language
    names: Mapping[int, str]  # of the seats that write
    police: tuple[int, ...] = ()  # the Police, and then its deputies; with none, anyone runs the round
    leader: int | None = None  # the seat whose phone runs the round
    rule: str = ""  # what scores, in a few words
    ending: str = ""  # the label of the button that scores it
    cancelling: bool = False
    size: int = SIDE  # of a new grid
    shortest: Mapping[int, int] = field(default_factory=dict)  # by seat, in letters
    in_points: bool = False  # so a seat on paper gives its points
    has_reveal: bool = False  # so no list or count is shown before that
    has_board: bool = False  # so the grid may be the box's
    is_decided: bool = False  # the table has named the winners, so no list is waited for
    tile_counts: Mapping[int, int] | None = None  # when each seat has a rack, in place of the grid
    held_racks: Mapping[int, str] | None = None  # unless the tiles are physical


class SheetStep(RoundStep):
    """What the phases need of their step. A game subclasses `WordRound`, which runs them."""

    sheet: Sheet = Field(default_factory=Sheet)
    at: Phase = Field(default_factory=Searching)
    replaced: Parked | None = None  # one slip of a key must cost neither tiles, words nor time

    def terms(self, state: Any, env: Env) -> Terms:
        raise NotImplementedError

    def move(self, context: "Context") -> Play | None:
        """What the lists and counts come to."""
        return None

    def tiles_stage(self, context: "Context") -> Stage:
        state, sheet = context.state, self.sheet
        return letter_grid(sheet.grid, state.sand, state.count, context.size, on_board=sheet.on_board)


def refusal(why: str) -> Refusal:
    return Refusal("told", why=why, rest="")


@lru_cache(maxsize=32)
def parsed(text: str, language: Language, *, rack: bool = False) -> Grid | Rack | None:
    """A record from elsewhere can hold anything."""
    try:
        return Rack.parse(text, language) if rack else Grid.parse(text, language)
    except WordsError:
        return None


class Context(Value):
    state: State[Any]  # whose draft is a `SheetStep`
    env: Env

    @property
    def step(self) -> SheetStep:
        step: SheetStep = self.state.draft
        return step

    @property
    def sheet(self) -> Sheet:
        return self.step.sheet

    @cached_property
    def terms(self) -> Terms:
        return self.step.terms(self.state, self.env)

    def written(self, **changes: Any) -> "Context":
        """What has been replaced cannot come back over newer words or tiles."""
        return self.but(state=self.state.edited(sheet=self.sheet.but(**changes), replaced=None))

    def turned(self, phase: Phase) -> Outcome[Any]:
        return self.state.edited(at=phase).then()

    def parked(self) -> Parked:
        return Parked(sheet=self.sheet, glass=self.state.saved_hourglass)

    def name(self, seat: int) -> str:
        return self.terms.names.get(seat) or translate("Grid", "Player {number}").format(number=seat)

    def leads(self, who: Who) -> bool:
        return who.is_host or not self.terms.police or who.seat == self.terms.leader

    def amount(self, count: int) -> str:
        """Of a number that a seat has given."""
        points = translate("Pad", "%n point(s)", "", count)
        return points if self.terms.in_points else translate("Referee", "%n word(s)", "", count)

    # The tiles

    @property
    def on_racks(self) -> bool:
        return self.terms.tile_counts is not None

    @property
    def is_physical(self) -> bool:
        return self.terms.held_racks is None if self.on_racks else self.sheet.on_board

    @property
    def language(self) -> Language:
        return self.sheet.dealt_in or self.terms.letters

    @property
    def racks(self) -> Mapping[int, str]:
        return self.sheet.racks if self.terms.held_racks is None else self.terms.held_racks

    @property
    def size(self) -> int:
        return isqrt(len(self.sheet.grid)) if self.sheet.grid else self.terms.size

    @property
    def shortest(self) -> int:
        """No shorter word counts for anyone, so it is no solution."""
        return min(self.terms.shortest.values(), default=SHORTEST_WORD)

    def tiles(self, seat: int | None) -> Grid | Rack | None:
        text = self.racks.get(seat or 0) if self.on_racks else self.sheet.grid
        return parsed(text, self.language, rack=self.on_racks) if text else None

    def can_write(self, seat: int) -> bool:
        """A physical rack may hold more than the scoreboard knows."""
        counts = self.terms.tile_counts
        return counts is None or counts.get(seat, 0) >= (1 if self.is_physical else SHORTEST_WORD)

    @property
    def writers(self) -> list[int]:
        return list(filter(self.can_write, self.terms.names))

    def board(self, seat: int | None, trace: Trace | None = None) -> TileBoard:
        if self.on_racks and seat:
            return RackBoard(self.racks.get(seat, ""), seat, self.name(seat), trace)
        return GridBoard(self.sheet.grid or "", trace, size=self.size)

    # The words

    @cached_property
    def word_list(self) -> WordList:
        return self.env.result(word_list_job(self.language, self.env)) or WordList()

    @cached_property
    def referee(self) -> Referee | None:
        """`None` until the list is open."""
        lexicon = self.word_list.lexicon
        return referee_for(lexicon, self.env.documents.load(HouseholdWords)) if lexicon else None

    def shown(self, word: str) -> str:
        """In capitals, and past the family filter."""
        return (veiled(word, self.language) if self._is_filtered else word).upper()

    def is_veiled(self, word: str) -> bool:
        """Then no path may spell it out either."""
        return self.shown(word) != word.upper()

    @cached_property
    def _is_filtered(self) -> bool:
        return self.env.preferences.family_filter

    def trouble(self) -> str:
        """Why words are not judged by the list that the household expects."""
        if (error := self.word_list.trouble) is None:
            return "" if self.referee else translate("Referee", "Opening the word list…")
        instead = translate("Referee", "The app's word list is used instead.") if self.referee else ""
        return sentences(describe_error(error), instead)

    @property
    def awaits_word_list(self) -> bool:
        return any(self.sheet.lists.values()) and not self.referee

    def late(self, seat: int) -> Words:
        """Less those that the Police has allowed."""
        rulings = (one.case for one in self.sheet.rulings if one.good and one.case.is_late)
        allowed = {word for case in rulings if case.seat == seat for word in case.words}
        return tuple(word for word in self.sheet.late.get(seat, ()) if word not in allowed)

    @cached_property
    def scores(self) -> Scores:
        """Of the lists that no number outranks. Empty during the search, when a verdict would help."""
        if isinstance(self.step.at, Searching) or not self.referee:
            return Scores()
        lists, given, terms = self.sheet.lists, self.sheet.handed.by_seat, self.terms
        seats = (seat for seat in terms.names if lists.get(seat) and not given.get(seat))
        tiles = {seat: found for seat in seats if (found := self.tiles(seat))}
        late = {seat: self.late(seat) for seat in tiles}
        claims = {seat: [word for word in lists[seat] if word not in late[seat]] for seat in tiles}
        return score_lists(self.referee, claims, tiles, cancelling=terms.cancelling, shortest=terms.shortest)

    @property
    def counts(self) -> dict[int, int]:
        """By the number that was given, or else by list."""
        counts = self.sheet.handed.by_seat | self.scores.counts
        return {seat: counts[seat] for seat in self.terms.names if seat in counts}

    def unlisted(self, seat: int) -> Words:
        judgements = (mark.judgement for mark in self.scores.marks.get(seat, ()))
        return tuple(dict.fromkeys(one.word for one in judgements if one.verdict is Verdict.UNLISTED))

    # Whom and what the count waits for

    def may_appeal(self, seat: int) -> bool:
        return seat in self.sheet.appealed and bool(self.unlisted(seat))

    @cached_property
    def awaited(self) -> list[int]:
        """For a list or a number, for the tiles of a list, or for a phone's appeals."""
        if self.terms.is_decided or not self.terms.police:
            return []
        seats = self.sheet.handed.waiting(self.writers)
        return [n for n in seats if not (self.sheet.lists.get(n) and self.tiles(n)) or self.may_appeal(n)]

    @property
    def is_open(self) -> bool:
        """Nobody can gain any more by seeing the others' words."""
        return not (isinstance(self.step.at, Searching) or self.awaited or self.awaits_word_list)

    @cached_property
    def cases(self) -> list[Case]:
        """Those that the Police has yet to see: late words, and each unlisted word once."""
        heard = [one.case for one in self.sheet.rulings]
        cases, seen = [], {case.words[0] for case in heard if not case.is_late}
        for seat in self.scores.marks:
            ruled = {word for case in heard if case.is_late and case.seat == seat for word in case.words}
            if late := tuple(word for word in self.late(seat) if word not in ruled):
                cases.append(Case(seat=seat, words=late, is_late=True))
            for word in self.unlisted(seat):
                if word not in seen and word in self.sheet.appealed.get(seat, (word,)):
                    seen.add(word)
                    cases.append(Case(seat=seat, words=(word,)))
        return cases

    def parties(self, case: Case) -> list[int]:
        lists = {} if case.is_late else self.sheet.lists
        return [n for n in self.terms.names if n == case.seat or case.words[0] in lists.get(n, ())]

    def judge(self, case: Case) -> int | None:
        """If everyone is a party, the table decides."""
        return next((seat for seat in self.terms.police if seat not in self.parties(case)), None)

    def may_rule(self, who: Who, case: Case) -> bool:
        """A judge with no phone tells someone who has one."""
        parties, phones = self.parties(case), self.env.phones
        seats = (seat for seat in self.terms.police if seat in phones and seat not in parties)
        return who.is_host or who.seat == next(seats, self.terms.leader)


def context_in(state: State[Any], env: Env, phase: type) -> Context | None:
    """For a mode, which the round may have left behind."""
    is_there = isinstance(state.draft, SheetStep) and isinstance(state.draft.at, phase)
    return Context(state, env) if is_there else None

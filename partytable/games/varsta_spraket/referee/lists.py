"""Each seat's words, typed in and marked as they come."""

from collections.abc import Callable
from functools import partial

from partytable.games.varsta_spraket.referee.desk import Desk
from partytable.games.varsta_spraket.referee.dispute import Dispute
from partytable.games.varsta_spraket.referee.list_scene import Chip, SeatList, Tally
from partytable.games.varsta_spraket.referee.task import Task
from partytable.games.varsta_spraket.referee.tile_entry import TileEntry
from partytable.games.varsta_spraket.referee.tile_scene import Tone, Trace
from partytable.games.varsta_spraket.referee.word_scene import Bench, tone_of
from partytable.i18n import translate
from partytable.play.actions import Action, Prompt, Question
from partytable.scene.keys import seat_key
from partytable.scene.view import Stage
from partytable.wording.moves import Line
from partytable.wording.words import describe_mark
from partytable.words.letters import split_words
from partytable.words.rack import MAX_RACK
from partytable.words.referee import Verdict
from partytable.words.scoring import Mark

MAX_WORDS = 200
MAX_TYPED = 2000
REMOVE = "-"


def _tone(mark: Mark) -> Tone:
    return Tone.VOID if mark.repeat or mark.cancelled else tone_of(mark.judgement)


def seat_list(desk: Desk, seat: int, *, named: bool = True) -> SeatList:
    marks = desk.scores().marks.get(seat, ())
    chips = tuple(Chip(mark.judgement.word.upper(), _tone(mark)) for mark in marks)
    return SeatList(seat, desk.name(seat) if named else "", sum(mark.counts for mark in marks), chips)


def tally(desk: Desk) -> Tally:
    return Tally(tuple(seat_list(desk, seat) for seat, marks in desk.scores().marks.items() if marks))


def undecided(desk: Desk) -> list[tuple[int, str]]:
    """Each unlisted word once, with a seat that has it."""
    scores = desk.scores()
    owners = {
        mark.judgement.word: seat
        for seat, marks in reversed(scores.marks.items())
        for mark in marks
        if mark.judgement.verdict is Verdict.UNLISTED
    }
    return [(owners[word], word) for word in scores.undecided]


def decide_unlisted(desk: Desk) -> None:
    Dispute(desk).go_through(undecided(desk))


def type_list(desk: Desk, seat: int) -> None:
    ListEntry(desk, seat, partial(decide_unlisted, desk)).ask()


def _writers(desk: Desk) -> list[int]:
    seats = (seat for seat in desk.seats() if not desk.lacks_tiles(seat))
    return [seat for seat in seats if not desk.in_final() or desk.tile_count(seat)]


def _walk(desk: Desk, first: int | None) -> None:
    """That seat, and then those that have no list yet. At last the Police gets the unlisted words."""
    visited = set()

    def ask_words(seat: int) -> None:
        if desk.tiles(seat):
            ListEntry(desk, seat, visit).ask()
        else:
            visit()

    def visit(seat: int | None = None) -> None:
        waiting = (one for one in _writers(desk) if one not in visited and one not in desk.sheet.lists)
        if (seat := seat or next(waiting, None)) is None:
            decide_unlisted(desk)
            return
        visited.add(seat)
        if desk.tiles(seat) or desk.held_racks() is not None:
            ask_words(seat)
        else:
            TileEntry(desk, seat, partial(ask_words, seat)).ask()

    visit(first)


def type_lists(desk: Desk) -> None:
    def question() -> Question:
        seats = [
            Action(seat_key(seat), desk.name(seat), partial(_walk, desk, seat), seat=seat)
            for seat in _writers(desk)
        ]
        return Question(translate("Referee", "Whose list? Press their number."), seats)

    if desk.sheet.lists:
        desk.controller.ask(question)
    else:
        _walk(desk, None)


class ListEntry(Task):
    """A word is marked when a space or Enter ends it, and never before: its start may be a word too."""

    seat: int

    def __init__(self, desk: Desk, seat: int, then: Callable[[], object]) -> None:
        super().__init__(desk, seat)
        self._then = then
        self._before: tuple[str, ...] = ()  # the list, without what is in the field
        self._open = ""  # the word that is being typed
        self._fresh = False

    @property
    def _words(self) -> tuple[str, ...]:
        return self.desk.sheet.lists.get(self.seat, ())

    def _label(self) -> str:
        return translate("Referee", "{name}: which words?").format(name=self.desk.name(self.seat))

    def ask(self) -> None:
        self._before, self._open = self._words, ""
        self.desk.turn_to(self)
        prompt = Prompt(self._label, self._accept, max_length=MAX_TYPED, typed=self._typed, cancel=self.close)
        self.desk.controller.request(prompt)

    def _enter(self, typed: list[str]) -> None:
        words = list(self._before)
        for word in typed:
            if word.startswith(REMOVE):
                words = [old for old in words if old != word[1:]]
            elif len(words) < MAX_WORDS:
                words.append(word[: MAX_RACK + 1])
        if tuple(words) != self.desk.sheet.lists.get(self.seat):
            self._fresh = len(words) > len(self._words)
            self.desk.write(lists={**self.desk.sheet.lists, self.seat: tuple(words)})

    def _typed(self, text: str) -> None:
        # With a letter added, the last word is the unfinished one, even if that is empty.
        *finished, unfinished = split_words(text + "x")
        self._open = unfinished[:-1]
        if finished or self._words:
            self.desk.controller.perform(partial(self._enter, finished))
        else:
            self.desk.controller.refresh()

    def _accept(self, text: str) -> None:
        self._enter(split_words(text))
        if split_words(text):
            self.ask()
        else:
            self.close()
            self._then()

    def _latest(self) -> Mark | None:
        marks = self.desk.scores().marks.get(self.seat)
        return marks[-1] if marks and self._fresh and not self._open else None

    def stage(self) -> Stage:
        desk, mark, tiles = self.desk, self._latest(), self.desk.tiles(self.seat)
        trace = Trace(tiles.trace(self._open)) if tiles and self._open else None
        if mark:
            trace = Trace(mark.judgement.path, _tone(mark))
        listed = seat_list(desk, self.seat, named=not desk.in_final())
        return Bench(desk.board(self.seat, trace), Tally((listed,)))

    def line(self) -> Line:
        if len(self._words) >= MAX_WORDS:
            return Line(translate("Referee", "A list holds at most {limit} words.").format(limit=MAX_WORDS))
        onward = translate("Referee", "Enter on an empty line ends the list.")
        if mark := self._latest():
            word = Chip(mark.judgement.word.upper(), Tone.VOID).shown
            return Line(f"{word} · {describe_mark(mark, rack=self.desk.in_final())}.", onward)
        how = translate("Referee", "Space or Enter after each word. Type -word to remove one.")
        return Line(self.desk.trouble() or how, onward)

"""What we missed: how many words the tiles held, and the best of them, traced one by one."""

from collections.abc import Callable

from partytable.games.varsta_spraket.referee.desk import Desk
from partytable.games.varsta_spraket.referee.task import Task
from partytable.games.varsta_spraket.referee.tile_scene import Tone, Trace
from partytable.games.varsta_spraket.referee.word_scene import Bench, Note, WordCard
from partytable.i18n import translate
from partytable.play.actions import Action, Question
from partytable.scene.keys import UNDO_KEY
from partytable.scene.view import Stage
from partytable.widgets.background import in_background
from partytable.wording.moves import Line, sentences
from partytable.wording.words import describe_jokers
from partytable.words.household import HouseholdWords
from partytable.words.referee import Judgement, Missed


def show_missed(desk: Desk, seat: int | None = None, *, lists_are_in: bool) -> None:
    """Unless it is plain that the lists are in, a slip of the key must not give words away."""

    def show() -> None:
        MissedWords(desk, seat).search()

    def confirm() -> None:
        desk.lists_are_in = True
        desk.controller.guard_key()
        show()

    def question() -> Question:
        yes = Action("Enter", translate("Referee", "Yes, show the words"), confirm)
        return Question(translate("Referee", "Has everyone handed in their list?"), [yes])

    if lists_are_in or desk.lists_are_in:
        show()
    else:
        desk.controller.ask(question)


class MissedWords(Task):
    """With a seat, only its best word: a rack holds thousands."""

    def __init__(self, desk: Desk, seat: int | None) -> None:
        super().__init__(desk, seat)
        self._missed: Missed | None = None
        self._words: tuple[Judgement, ...] | None = None  # while the search runs
        self._place = 0
        self._struck: list[Judgement] = []

    def search(self) -> None:
        desk, seat = self.desk, self.seat
        referee, tiles, lists = desk.referee, desk.tiles(seat), desk.sheet.lists
        if referee is None or tiles is None:  # the household has just chosen another list
            desk.turn_to(self.back)
            return
        claimed = desk.checked.union(*([lists.get(seat, ())] if seat else lists.values()))

        def work() -> tuple[Missed | None, tuple[Judgement | None, ...]]:
            if seat:
                return None, (referee.best_missed(tiles, claimed),)
            missed = referee.missed(tiles, claimed)
            return missed, (*reversed(missed.best), missed.longest)  # the best for last

        def done(result: Callable[[], tuple[Missed | None, tuple[Judgement | None, ...]]]) -> None:
            self._missed, words = result()
            self._words = tuple(word for word in words if word)
            self._place = max(0, min(self._place, len(self._words) - 1))
            desk.controller.refresh()

        self._words = None
        desk.turn_to(self)
        in_background(desk, work, done)

    def _step(self, by: int) -> None:
        if 0 <= self._place + by < len(self._words or ()):
            self._place += by
        else:
            self.close()

    def _remember(self, household: HouseholdWords) -> None:
        self.desk.controller.services.documents.save(household)
        self.search()

    def _strike(self) -> None:
        assert self._words
        self._struck.append(self._words[self._place])
        self.desk.controller.guard_key()
        word = self._struck[-1].word
        self._remember(self.desk.source.household.ruled(self.desk.language, word, good=False))

    def _take_back(self) -> None:
        if not self._struck:
            self._step(-1)
            return
        household, language, struck = self.desk.source.household, self.desk.language, self._struck.pop()
        if struck.by_household:
            self._remember(household.ruled(language, struck.word, good=True))
        else:
            self._remember(household.forgotten(language, struck.word))

    def _title(self) -> str:
        return (
            translate("Referee", "Best missed word") if self.seat else translate("Referee", "What we missed")
        )

    def stage(self) -> Stage:
        desk, words = self.desk, self._words
        if not words:
            state = (
                translate("Referee", "Looking…") if words is None else translate("Referee", "Nothing to add!")
            )
            return Bench(desk.board(self.seat), Note(self._title(), state))
        word = words[self._place]
        trace = Trace(word.path, Tone.MISSED, word.word)
        size = translate("Referee", "%n letter(s)", "", len(word.word))
        if self._missed and word == self._missed.longest:
            size = translate("Referee", "The longest: %n letter(s)", "", len(word.word))
        title = self._title() if self.seat else f"{self._title()} · {self._place + 1}/{len(words)}"
        earlier = " · ".join(one.word.upper() for one in words[: self._place])
        card = WordCard(title, word.word.upper(), trace, size, describe_jokers(word), earlier)
        return Bench(desk.board(self.seat, trace), card)

    def line(self) -> Line:
        missed = self._missed
        if missed is None:
            return Line()
        typed = any(self.desk.sheet.lists.values())
        return Line(
            sentences(
                translate("Referee", "The grid held %n word(s).", "", missed.total),
                translate("Referee", "You found {count}.").format(count=missed.found) if typed else "",
            )
        )

    def actions(self) -> list[Action]:
        more = self._place + 1 < len(self._words or ())
        label = translate("Referee", "Next") if more else translate("Prompt", "Done")
        return [
            Action("Space", label, lambda: self._step(1), self._words is not None),
            Action("X", translate("Referee", "Strike the word"), self._strike, bool(self._words)),
            Action(UNDO_KEY, "", self._take_back, self._words is not None, place="hidden"),
        ]

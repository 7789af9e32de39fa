"""Settles a dispute: a word's way over the tiles, the verdict, and the Police's decision."""

from collections.abc import Sequence
from functools import partial
from string import ascii_uppercase

from partytable.games.varsta_spraket.referee.desk import Desk
from partytable.games.varsta_spraket.referee.task import Task
from partytable.games.varsta_spraket.referee.tile_scene import Trace
from partytable.games.varsta_spraket.referee.word_scene import Bench, WordCard, tone_of
from partytable.i18n import translate
from partytable.play.actions import Action, Prompt
from partytable.scene.keys import UNDO_KEY
from partytable.scene.view import Stage
from partytable.wording.moves import Line
from partytable.wording.teams import filled
from partytable.wording.words import describe_jokers, describe_verdict
from partytable.words.letters import split_words
from partytable.words.rack import MAX_RACK
from partytable.words.referee import Judgement, Verdict


def _label() -> str:
    return translate("Referee", "Which word?")


def _how_to_decide() -> str:
    return translate("Referee", "↑ accepts the word, ↓ strikes it.")


class Dispute(Task):
    def __init__(self, desk: Desk, seat: int | None = None) -> None:
        super().__init__(desk, seat)
        self._word = ""
        self._typed = ""
        self._waiting: Sequence[tuple[int, str]] = ()
        self._from_lists = False
        self._decisions: list[tuple[int | None, str, bool | None]] = []  # with the ruling before each

    def ask(self) -> None:
        def typed(text: str) -> None:
            self._typed = "".join(split_words(text))
            self.desk.controller.refresh()

        def accept(text: str | None = None) -> None:
            self._word = "".join(split_words(text or "")) or self._word
            self.desk.checked.add(self._word)
            if not self._word:
                self.close()

        self._typed = ""
        self.desk.turn_to(self)
        self.desk.controller.request(Prompt(_label, accept, max_length=MAX_RACK, typed=typed, cancel=accept))

    def go_through(self, claims: Sequence[tuple[int, str]]) -> None:
        """Brings up the lists' unlisted words, each with a seat that has it."""
        self._from_lists = True
        if claims:
            (self.seat, self._word), self._waiting = claims[0], claims[1:]
            self.desk.turn_to(self)
        else:
            self.close()

    def _judgement(self) -> Judgement | None:
        """Nothing while a word is being typed: its start may be a word that nobody has found."""
        referee, tiles = self.desk.referee, self.desk.tiles(self.seat)
        return referee.judge(self._word, tiles) if referee and tiles and not self._typing else None

    @property
    def _typing(self) -> bool:
        return self.desk.controller.prompt is not None

    def _rule(self, good: bool | None) -> None:
        household, language = self.desk.source.household, self.desk.language
        if good is None:
            household = household.forgotten(language, self._word)
        else:
            household = household.ruled(language, self._word, good=good)
        self.desk.controller.services.documents.save(household)

    def _decide(self, *, good: bool) -> None:
        judgement = self._judgement()
        assert judgement
        before = judgement.verdict is Verdict.GOOD if judgement.by_household else None
        self._decisions.append((self.seat, self._word, before))
        self._rule(good)
        decided = translate("Referee", "{word} is struck from now on.")
        if good:
            decided = translate("Referee", "{word} is accepted from now on.")
        self.desk.controller.say(
            decided.format(word=self._word.upper()), translate("Referee", "⌫ takes it back.")
        )
        if self._from_lists and self._waiting:
            self.desk.controller.guard_key()
            self.go_through(self._waiting)

    def _take_back(self) -> None:
        seat, word, before = self._decisions.pop()
        if self._from_lists and self.seat and word != self._word:
            self._waiting = [(self.seat, self._word), *self._waiting]
        self.seat, self._word = seat, word
        self._rule(before)

    def _leave(self) -> None:
        self.desk.controller.guard_key()  # behind this screen, Enter pays out
        self.close()

    def stage(self) -> Stage:
        desk, judgement = self.desk, self._judgement()
        if judgement is None:
            tiles = desk.tiles(self.seat)
            trace = Trace(tiles.trace(self._typed) if tiles else ())
            card = WordCard(translate("Referee", "Check a word"), self._typed.upper(), trace)
        else:
            trace = Trace(judgement.path, tone_of(judgement), judgement.word)
            verdict = describe_verdict(judgement, rack=desk.in_final())
            card = WordCard("", judgement.word.upper(), trace, verdict, describe_jokers(judgement))
        return Bench(desk.board(self.seat, trace), card)

    def line(self) -> Line:
        judgement = self._judgement()
        if judgement is None:
            return Line(self.desk.trouble(), translate("Referee", "Type the word, then Enter."))
        if judgement.verdict is Verdict.UNLISTED:
            who = translate("Referee", "The Language Police decides.")
            if name := self.desk.judge(self.seat):
                who = filled(translate("Referee", "{name} decides, as Language Police."), name=name)
            return Line(who, _how_to_decide())
        if judgement.by_household:
            return Line(translate("Referee", "The decision is remembered for other evenings."))
        return Line(self.desk.trouble())

    def _idle_letters(self) -> list[Action]:
        """The next word may be typed too soon. Its letters must reach no command, not even the menu."""
        hint = translate("Referee", "Press Space before the next word, or Esc to go back.")
        if self._from_lists:
            hint = _how_to_decide()
        return [Action(letter, "", self.ask, False, hint, place="hidden") for letter in ascii_uppercase]

    def actions(self) -> list[Action]:
        judgement = self._judgement()
        verdict = judgement.verdict if judgement else None
        onward = Action("Space", translate("Referee", "Another word"), self.ask)
        if self._from_lists:
            label = translate("Referee", "Next") if self._waiting else translate("Prompt", "Done")
            onward = Action("Space", label, partial(self.go_through, self._waiting))
        return [
            Action(
                "Up",
                translate("Referee", "Accept the word"),
                partial(self._decide, good=True),
                verdict in (Verdict.UNLISTED, Verdict.STRUCK),
            ),
            Action(
                "Down",
                translate("Referee", "Strike the word"),
                partial(self._decide, good=False),
                verdict in (Verdict.UNLISTED, Verdict.GOOD),
            ),
            onward,
            Action("D", "", onward.run, not self._from_lists, place="hidden"),
            *self._idle_letters(),
            Action("Enter", "", self._leave, place="hidden"),
            Action(UNDO_KEY, "", self._take_back if self._decisions else self.close, place="hidden"),
        ]

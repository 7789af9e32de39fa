"""After the verdict: the winning answers are typed, and the finished sentence is shown, read and kept."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from partytable.core.table import members
from partytable.decks.sentence import Part, Sentence, finished_sentence
from partytable.games.darlige_selskab.moves import MAX_SENTENCE_LENGTH, Round
from partytable.i18n import translate
from partytable.play.actions import Action, Prompt

if TYPE_CHECKING:
    from partytable.games.darlige_selskab.session import SelskabSession

MAX_ANSWER_LENGTH = 200


def _label(number: int, count: int) -> str:
    if count == 1:
        return translate("Selskab", "The winning answer")
    return translate("Selskab", "Answer {number} of {count}").format(number=number, count=count)


class AnswerEntry:
    def __init__(self, session: "SelskabSession") -> None:
        self._session = session
        self._prompt: Prompt | None = None
        self._typed: tuple[Part, ...] = ()

    @property
    def shown(self) -> tuple[Part, ...]:
        """The sentence that has the stage, finished or not."""
        is_typing = self._prompt and self._session.prompt is self._prompt
        return self._typed if is_typing else self._session.draft.sentence

    def actions(self) -> list[Action]:
        played = self._session.last_round
        if not (played and played.card):
            return []
        return [Action("A", translate("Selskab", "Winning answer"), partial(self._ask, played, ()))]

    def _sentence(self, played: Round, answers: Sequence[str]) -> Sentence:
        from partytable.words.letters import spelled
        from partytable.words.lexicon import bundled

        assert played.card
        session = self._session
        words = bundled(played.language or session.dealing.language).words
        names = [name for seat in session.table.chairs for name in members(seat.name)]
        return finished_sentence(
            played.card, answers, names=names, is_word=lambda word: spelled(word) in words
        )

    def _ask(self, played: Round, given: tuple[str, ...]) -> None:
        assert played.card
        session, count = self._session, played.card.answers

        def show(text: str) -> None:
            self._typed = self._sentence(played, (*given, text)).parts
            session.refresh()

        def accept(text: str) -> None:
            answers = (*given, text) if text.strip() else given
            if len(given) < len(answers) < count:
                self._ask(played, answers)
            elif answers:
                self._keep(played, self._sentence(played, answers))

        label = partial(_label, len(given) + 1, count)
        self._prompt = Prompt(label, accept, max_length=MAX_ANSWER_LENGTH, typed=show)
        session.services.speaker.stop()
        show("")
        session.request(self._prompt)

    def _keep(self, played: Round, sentence: Sentence) -> None:
        session = self._session
        session.retell(played.but(sentence=sentence.text[:MAX_SENTENCE_LENGTH]))
        session.edit(sentence=sentence.parts)
        session.reading.read()

"""A strip on the laptop for what the phones wait to be told. It takes neither the focus nor a key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from partytable.play.ask import Ask
from partytable.play.guard import Guard
from partytable.play.offers import Offer
from partytable.widgets.controls import button, label, literal
from partytable.wording.direction import left_to_right
from partytable.wording.moves import sentences

MOST_ANSWERS = 9
WIDEST_ANSWER = 110  # pixels of text


class QuestionBar(QFrame):
    answered = Signal(object)  # a command

    def __init__(self, clock: Callable[[], float]) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self._clock, self._guard = clock, Guard()
        self._prompt: Ask | None = None
        self._answers: list[Offer] = []
        self.label = label(wrap=True)
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.buttons = [button("", partial(self._answer, place)) for place in range(MOST_ANSWERS)]
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 4, 4, 4)
        row.addWidget(self.label, 1)
        for each in self.buttons:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            row.addWidget(each)
        self.hide()

    def _answer(self, place: int) -> None:
        if self._guard.lets_through(str(place), self._answers[place], self._clock()):
            self.answered.emit(self._answers[place].command)

    def ask(self, prompt: Ask | None) -> None:
        if prompt == self._prompt:
            return
        self._prompt = prompt
        self.setVisible(prompt is not None)
        if prompt is None:
            return
        *first, last = prompt.offers
        self._answers = [*first[: MOST_ANSWERS - 1], last]
        self.label.setText(left_to_right(sentences(prompt.title, prompt.detail)))
        for place, each in enumerate(self.buttons):
            text = self._answers[place].label if place < len(self._answers) else ""
            each.setText(
                literal(each.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, WIDEST_ANSWER))
            )
            each.setAccessibleName(text)
            each.setVisible(bool(text))

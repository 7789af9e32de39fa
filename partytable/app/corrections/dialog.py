"""Edits or removes past rounds, showing the standings before and after."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QListWidget,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from partytable.app.corrections.correction import Correction, editable
from partytable.app.corrections.standings import Standings
from partytable.core.match import Misfit
from partytable.core.moves import Move, Play
from partytable.house.open_game import RunningMatch
from partytable.i18n import translate
from partytable.play.commands import Make
from partytable.play.editor import Row
from partytable.scene.colours import SEAT_COLOURS, TEXT
from partytable.scene.fonts import BOLD, font
from partytable.scene.keys import seat_key
from partytable.widgets.controls import button, clear, label
from partytable.widgets.dialog import Dialog
from partytable.widgets.forms import scrolling, set_tab_order
from partytable.wording.keys import free_letter

MISFITS_SHOWN = 4
ROUNDS_SHOWN = 5
CHIP_WIDTH = 260
CHIP_PADDING = 44
ROW_WIDTH = 560
SEAT_CHIP = "* {{ border-color: {0} }} :checked {{ background: {0} }} :focus {{ border-color: {1} }}"


class _RoundPicker(QListWidget):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text():
            event.ignore()  # a digit is a seat, not the start of a round's name
        else:
            super().keyPressEvent(event)


class CorrectionDialog(Dialog):
    def __init__(self, running: RunningMatch, number: int | None, parent: QWidget) -> None:
        super().__init__(translate("History", "Put a round right"), parent, QSize(1200, 700))
        self.setProperty("role", "roomy")
        self._running = running
        self._metrics = QFontMetrics(font(19, BOLD))  # as the style sheet has it
        self.correction = Correction(running.game, running.match)
        self.controls: dict[str, QPushButton] = {}  # by what they say, to keep the focus when rebuilt
        self._by_key: dict[str, QPushButton] = {}  # the first chip of each seat, and the first misfit's
        self._numbers: list[int] = []
        self.rounds = _RoundPicker()
        self.rounds.setUniformItemSizes(True)
        self.rounds.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rounds.setAccessibleName(translate("History", "Rounds"))
        self._list_rounds(number)
        self.standings = Standings()
        self.todo = label(role="heading", wrap=True)
        self.todo.setStyleSheet(f"color: {running.game.palette.accent}")
        self.remove_button = button("", self._toggle_removal)
        self.save_button = button(translate("History", "Make the change") + "  ↵", self._save, "primary")
        self.close_button.setText(translate("History", "Leave it as it was"))
        self.buttons.insertWidget(0, self.remove_button)
        self.buttons.addWidget(self.save_button)
        self._lay_out()
        self.rounds.currentRowChanged.connect(self._refresh)
        running.runner.changed.connect(self._follow_the_match)
        self._refresh()
        self.rounds.setFocus()

    def _list_rounds(self, number: int | None) -> None:
        self._moves = self._running.match.move_count
        self._numbers = [
            step.number for step in reversed(self.correction.originals.values()) if editable(step)
        ]
        with QSignalBlocker(self.rounds):
            self.rounds.clear()
            self.rounds.addItems([self.correction.text(each) for each in self._numbers])
            self.rounds.setCurrentRow(self._numbers.index(number) if number in self._numbers else 0)

    def _follow_the_match(self) -> None:
        """Phones play on, and undo, while the dialog is open."""
        if self._moves == self._running.match.move_count or not self.isVisible():
            return
        self.correction = self.correction.caught_up()
        self._list_rounds(self._number)
        if self._numbers:
            self._refresh()
        else:
            self.reject()

    def _lay_out(self) -> None:
        self._form, self._misfits, beside = QVBoxLayout(), QVBoxLayout(), QVBoxLayout()
        self._form.setSpacing(10)
        beside.addLayout(self._misfits)
        beside.addWidget(self.standings)
        beside.addStretch()
        for column in (self._form, beside):
            column.setContentsMargins(0, 0, 8, 0)
        right = scrolling(beside)
        right.setFixedWidth(self.standings.width() + 24)
        left, columns = QVBoxLayout(), QHBoxLayout()
        left.addWidget(
            label(translate("History", "↑ ↓ choose the round, and a number names a seat."), "muted")
        )
        left.addWidget(self.rounds)
        left.addWidget(scrolling(self._form), 1)
        columns.setSpacing(20)
        columns.addLayout(left, 1)
        columns.addWidget(right)
        self.body.setSpacing(14)
        self.body.addLayout(columns, 1)
        self.body.addWidget(self.todo)
        self.rounds.ensurePolished()
        self.rounds.setFixedHeight(self.rounds.sizeHintForRow(0) * min(ROUNDS_SHOWN, len(self._numbers)) + 6)

    @property
    def _number(self) -> int:
        return self._numbers[self.rounds.currentRow()]

    def _change(self, changes: dict[int, Move | None]) -> None:
        self.correction.change(changes)
        for number in changes:
            if number in self._numbers:
                self.rounds.item(self._numbers.index(number)).setText(self.correction.text(number))
        self._refresh()

    def _removal(self, number: int) -> str:
        step = self.correction.originals[number]
        if isinstance(step.move, Play):
            return translate("History", "Remove round {number}").format(number=step.after.rounds)
        return translate("History", "Remove it")

    def _toggle_removal(self) -> None:
        original = self.correction.originals[self._number].move
        self._change({self._number: original if self.correction.removed(self._number) else None})

    def _save(self) -> None:
        self.accept()
        self._running.runner.send(Make(self.correction.amendment()))

    def _control(self, context: str, text: str, run: Callable[[], object], role: str = "") -> QPushButton:
        shown = self._metrics.elidedText(text, Qt.TextElideMode.ElideRight, CHIP_WIDTH) if role else text
        control = button(shown, run, role)
        name = f"{context}: {text}"
        control.setAccessibleName(name)
        while name in self.controls:
            name += "'"  # two Annas
        self.controls[name] = control
        return control

    def _add_row(self, row: Row) -> None:
        lanes, room = QVBoxLayout(), 0
        for choice in row.choices:
            chip = self._control(
                row.label, choice.label, partial(self._change, {self._number: choice.move}), "chip"
            )
            chip.setCheckable(True)
            chip.setChecked(choice.chosen)
            if choice.seat is not None:
                chip.setText(f"{seat_key(choice.seat)}  {chip.text()}")
                chip.setStyleSheet(
                    SEAT_CHIP.format(SEAT_COLOURS[self._running.table.seat(choice.seat).look.colour], TEXT)
                )
                self._by_key.setdefault(seat_key(choice.seat), chip)
            width = self._metrics.horizontalAdvance(chip.text()) + CHIP_PADDING
            if width > room:
                lane, room = QHBoxLayout(), ROW_WIDTH
                lane.addStretch()
                lanes.addLayout(lane)
            lane.insertWidget(lane.count() - 1, chip)
            room -= width
        title, whole = label(row.label, "muted", wrap=True), QHBoxLayout()
        title.setFixedWidth(130)
        whole.addWidget(title)
        whole.addLayout(lanes, 1)
        self._form.addLayout(whole)

    def _add_misfit(self, misfit: Misfit[Any]) -> None:
        number, text = misfit.step.number, self.correction.explain(misfit)
        frame = QFrame()
        frame.setProperty("role", "notice")
        column = QVBoxLayout(frame)
        column.addWidget(label(text, wrap=True))
        ways: list[tuple[str, Move | None]] = [(self._removal(number), None)]
        if rest := self.correction.salvaged(misfit):
            outcome = translate("History", "It can become: {round}")
            column.addWidget(
                label(outcome.format(round=self.correction.told(misfit, rest)), "muted", wrap=True)
            )
            ways.insert(0, (translate("History", "Change it to that"), rest))
        keys: list[str] = []
        for way, move in ways:
            keys.append(key := free_letter(way, keys))
            control = self._control(text, way, partial(self._change, {number: move}))
            if self._by_key.setdefault(key, control) is control:
                control.setText(f"{way} ({key})")
            column.addWidget(control)
        self._misfits.addWidget(frame)

    def _add_misfits(self) -> None:
        misfits = self.correction.misfits
        heading = translate("History", "%n move(s) no longer fit. You decide:", "", len(misfits))
        self._misfits.addWidget(label(heading, "warning", wrap=True))
        for misfit in misfits[:MISFITS_SHOWN]:
            self._add_misfit(misfit)
        if len(misfits) > 1:
            remove_all = partial(self._change, {misfit.step.number: None for misfit in misfits})
            control = self._control(heading, translate("History", "Remove them all"), remove_all)
            self._misfits.addWidget(control)

    def _refresh(self) -> None:
        correction, game, before = self.correction, self._running.game, self._running.table
        focused = next((name for name, control in self.controls.items() if control.hasFocus()), None)
        clear(self._form)
        clear(self._misfits)
        self.controls, self._by_key = {}, {}
        step, removed = correction.step(self._number), correction.removed(self._number)
        if removed:
            self._form.addWidget(
                label(translate("History", "This will be removed. The later rounds stay."), wrap=True)
            )
        elif isinstance(step.move, Play):
            self._form.addWidget(
                label(game.parts.editor.reminder(step.before, step.move), "muted", wrap=True)
            )
            for row in game.parts.editor.rows(step.before, step.move):
                if row.choices:
                    self._add_row(row)
        self._form.addStretch()
        if correction.misfits:
            self._add_misfits()
        for note in correction.evened_out()[:MISFITS_SHOWN]:
            self._misfits.addWidget(label(note, "warning", wrap=True))
        self.standings.compare(before, None if correction.misfits else correction.table)
        self.todo.setText("" if correction.misfits else game.parts.wording.pieces(before, correction.table))
        self.remove_button.setText(
            translate("History", "Keep it after all") if removed else self._removal(self._number)
        )
        self.save_button.setEnabled(bool(correction.changes) and not correction.misfits)
        order = [
            self.rounds,
            *self.controls.values(),
            self.save_button,
            self.remove_button,
            self.close_button,
        ]
        set_tab_order(order)
        if focused:
            self.controls.get(
                focused, self.save_button if self.save_button.isEnabled() else self.rounds
            ).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """As at the table: a digit names a seat, and Enter confirms."""
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.isAutoRepeat():
            return
        if chip := self._by_key.get(event.text().upper()):
            chip.click()
        elif enter and not isinstance(self.focusWidget(), QPushButton):
            self.save_button.click()
        else:
            super().keyPressEvent(event)

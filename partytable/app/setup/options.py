"""The match's options at set-up, each with an editor and, for the usual ones, an arrow key."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QSpinBox, QWidget

from partytable.app.setup.commands import Choose
from partytable.app.setup.lineup import Lineup
from partytable.play.commands import Command
from partytable.play.game import Setting
from partytable.widgets.controls import clear, label

# The first option of each kind has these.
KEYCAPS = {"seat": "→", "number": "↑ ↓", "switch": "←"}


class Options(QGridLayout):
    def __init__(self, send: Callable[[Command], None]) -> None:
        super().__init__()
        self.editors: dict[str, QWidget] = {}
        self.chosen: Mapping[str, object] = {}  # as the editors show it; a remote may choose too
        self._send = send
        self._keyed: dict[str, QWidget] = {}
        self.setHorizontalSpacing(10)
        self.setVerticalSpacing(6)
        self.setColumnStretch(2, 1)

    def rebuild(self, lineup: Lineup) -> None:
        clear(self)
        self.editors, self._keyed, self.chosen = {}, {}, lineup.chosen
        for row, setting in enumerate(lineup.settings()):
            if not setting.at_setup or (setting.kind == "seat" and not lineup.names):
                continue
            editor = self.editors[setting.name] = self._editor(setting, lineup)
            editor.setAccessibleName(setting.label)
            if setting.kind == "switch":
                self.addWidget(editor, row, 1, 1, 2)
            else:
                self.addWidget(label(setting.label), row, 1)
                self.addWidget(editor, row, 2)
            if setting.kind in KEYCAPS and self._keyed.setdefault(setting.kind, editor) is editor:
                self.addWidget(label(KEYCAPS[setting.kind], "key"), row, 0, Qt.AlignmentFlag.AlignCenter)

    def press(self, key: int) -> None:
        seat, number, switch = map(self._keyed.get, KEYCAPS)
        if key == Qt.Key.Key_Right and isinstance(seat, QComboBox):
            seat.setCurrentIndex((seat.currentIndex() + 1) % seat.count())
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and isinstance(number, QSpinBox):
            number.setValue(number.value() + (1 if key == Qt.Key.Key_Up else -1))
        elif key == Qt.Key.Key_Left and isinstance(switch, QCheckBox):
            switch.toggle()

    def _editor(self, setting: Setting, lineup: Lineup) -> QWidget:
        def choose(value: object) -> None:
            self.chosen = {**self.chosen, setting.name: value}
            self._send(Choose(setting.name, value))

        value = lineup.value(setting)
        if setting.kind == "switch":
            box = QCheckBox(setting.label)
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.setChecked(value)
            box.toggled.connect(choose)
            return box
        if setting.kind == "number":
            spin = QSpinBox(minimum=0 if setting.unset_label else 1, maximum=99, value=value or 0)
            spin.setSpecialValueText(setting.unset_label)
            spin.valueChanged.connect(lambda number: choose(number or None))
            return spin
        combo = QComboBox(minimumContentsLength=6)
        combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        choices = setting.choices or tuple((n, f"{n}  {name}") for n, name in enumerate(lineup.names, 1))
        combo.addItems([text for _, text in choices])
        combo.setCurrentIndex([choice for choice, _ in choices].index(value))
        combo.currentIndexChanged.connect(lambda index: choose(choices[index][0]))
        return combo

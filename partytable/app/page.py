"""What a dock shows: the set-up form, or a scene with its buttons."""

from PySide6.QtWidgets import QStackedLayout, QWidget

from partytable.app.evening import Evening
from partytable.app.setup.controller import Setup
from partytable.app.setup.form import SetupForm
from partytable.kit.panel import Panel


class Page(QWidget):
    def __init__(self, evening: Evening, place: str) -> None:
        super().__init__()
        self.place = place
        self.panel = Panel()
        self.form: SetupForm | None = None
        self._evening = evening
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.panel)
        self.panel.used.connect(self._activate)
        self._wanted = False

    def _activate(self) -> None:
        if self._evening.active != self.place:
            self._evening.activate(self.place)

    def refresh(self, *, wanted: bool = False) -> None:
        """A page that nobody has looked at yet stays empty, which keeps the start quick."""
        self._wanted |= wanted
        if not self._wanted:
            return
        controller = self._evening.controller_of(self.place)
        if self.form and self.form.setup is not controller:
            self._stack.removeWidget(self.form)
            self.form.hide()
            self.form.deleteLater()
            self.form = None
        if not isinstance(controller, Setup):
            self.panel.follow(controller)
        elif self.form is None:
            self.form = SetupForm(controller)
            self.form.used.connect(self._activate)
            self._stack.addWidget(self.form)
        self._stack.setCurrentWidget(self.form or self.panel)

    def take_focus(self) -> None:
        (self.form or self.panel).take_focus()

"""A controller on the laptop: its scene, above its buttons or its prompt."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from partytable.app.panel.action_bar import ActionBar
from partytable.app.panel.scene_widget import SceneWidget
from partytable.play.controller import Controller

if TYPE_CHECKING:
    from partytable.app.panel.prompt_bar import PromptBar


class Panel(QWidget):
    used = Signal()  # by mouse, just before the click takes effect

    def __init__(self) -> None:
        super().__init__()
        self.controller: Controller | None = None
        self.scene = SceneWidget()
        self.bar = ActionBar(self.scene)
        self._typing = False
        self.scene.clicked.connect(self.used)
        self.bar.pressed.connect(self.used)
        self.bar.pressed.connect(lambda key: self.controller and self.controller.press(key))
        self.bar.released.connect(lambda key: self.controller and self.controller.release(key))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.scene, 1)
        column.addWidget(self.bar)

    @cached_property
    def prompt_bar(self) -> "PromptBar":
        from partytable.app.panel.prompt_bar import PromptBar

        bar = PromptBar(self)
        bar.hide()
        bar.answered.connect(self._answer)
        return bar

    def _answer(self, text: str | None) -> None:
        if self.controller:
            self.controller.answer(text)

    def follow(self, controller: Controller) -> None:
        if controller is not self.controller:
            if self.controller:
                self.controller.changed.disconnect(self._refresh)
            self.controller = controller
            controller.changed.connect(self._refresh)
        self.scene.follow(controller)
        self._refresh()

    def set_bare(self, bare: bool) -> None:
        """On a full screen, a line of hints stands in for the buttons."""
        self.scene.shows_hints = bare
        self.scene.refresh()
        self._refresh()

    def take_focus(self) -> None:
        typing = self.controller and self.controller.prompt
        (self.prompt_bar.field if typing else self.scene).setFocus()

    def _refresh(self) -> None:
        if self.controller is None:
            return
        prompt = self.controller.prompt
        if prompt:
            self.prompt_bar.show_prompt(prompt)
            self._place_prompt()
        else:
            self.bar.show_actions(self.controller.actions(), self.controller.view().palette.accent)
        if (prompt is not None) != self._typing:
            self._typing = prompt is not None
            self.scene.setFocus()  # or Qt would hand it to whatever comes next
            self.prompt_bar.setVisible(self._typing)
            self.take_focus()
        self.bar.setEnabled(prompt is None)
        self.bar.setVisible(not self.scene.shows_hints)

    def _place_prompt(self) -> None:
        """Over the buttons or the hints, so that nothing else moves."""
        bare = self.scene.shows_hints
        buttons = QRect(0, self.height() - self.bar.height(), self.width(), self.bar.height())
        self.prompt_bar.place(self.scene.hints_area() if bare else buttons, on_scene=bare)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._typing:
            self._place_prompt()

"""A runner on the laptop: its scene, above its buttons or its prompt."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from partytable.app.panel.action_bar import ActionBar
from partytable.app.panel.scene_widget import SceneWidget
from partytable.house.runner import Runner
from partytable.play.commands import Tell

if TYPE_CHECKING:
    from partytable.app.panel.prompt_bar import PromptBar


class Panel(QWidget):
    used = Signal()  # just before a click, or a key in its field, takes effect

    def __init__(self) -> None:
        super().__init__()
        self.runner: Runner | None = None
        self.scene = SceneWidget()
        self.bar = ActionBar(self.scene)
        self._typing = False
        self.scene.clicked.connect(self.used)
        self.scene.resized.connect(self._follow_size)
        self.bar.pressed.connect(self.used)
        self.bar.pressed.connect(self._press)
        self.bar.released.connect(lambda key, _: self.runner and self.runner.release(key))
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
        bar.pressed.connect(self.used)
        bar.pressed.connect(self._press)
        bar.refused.connect(lambda why: self.runner.send(Tell(why)) if self.runner else None)
        bar.typed.connect(lambda text: self.runner.type(text) if self.runner else None)
        return bar

    def _press(self, key: str, clicked: tuple[float, float] | None = None) -> None:
        if self.runner:
            self.runner.press(key, clicked)

    def follow(self, runner: Runner) -> None:
        if runner is not self.runner:
            if self.runner:
                self.runner.changed.disconnect(self._refresh)
            self.runner = runner
            runner.changed.connect(self._refresh)
        self.scene.follow(runner)
        self._refresh()

    def set_bare(self, bare: bool) -> None:
        """On a full screen, a line of hints stands in for the buttons."""
        self.scene.shows_hints = bare
        self.scene.pointer.hide_at_rest(bare)
        self.scene.refresh()
        self._refresh()

    def take_focus(self) -> None:
        typing = self.runner and self.runner.is_typing
        (self.prompt_bar.field if typing else self.scene).setFocus()

    def _refresh(self) -> None:
        if self.runner is None:
            return
        laptop = self.runner.laptop
        if prompt := laptop.layout.field:
            self.prompt_bar.show_field(laptop, is_new=not self._typing)
            self._place_prompt()
        else:
            self.bar.show_offers(laptop.layout, laptop.view())
        if (prompt is not None) != self._typing:
            self._typing = prompt is not None
            self.scene.setFocusProxy(None)  # type: ignore[arg-type]
            self.scene.setFocus()  # or Qt would hand it to whatever comes next
            self.prompt_bar.setVisible(self._typing)
            self.take_focus()
            if self._typing:  # a click on the scene must not take the keys from the field
                self.scene.setFocusProxy(self.prompt_bar.field)
        self.bar.setEnabled(prompt is None)
        self.bar.setVisible(not self.scene.shows_hints)

    def _place_prompt(self) -> None:
        """Over the buttons or the hints, so that nothing else moves."""
        bare = self.scene.shows_hints
        buttons = QRect(0, self.height() - self.bar.height(), self.width(), self.bar.height())
        self.prompt_bar.place(self.scene.hints_area() if bare else buttons, on_scene=bare)

    def _follow_size(self) -> None:
        if self._typing:
            self._place_prompt()

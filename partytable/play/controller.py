"""What stands behind a panel: it takes keys, and gives a view and the actions of the moment."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from partytable.i18n import translate
from partytable.play.actions import Action, Prompt, Question
from partytable.play.sand_timer import SandTimer
from partytable.play.services import Services
from partytable.scene.keys import UNDO_KEY
from partytable.scene.stages import Menu
from partytable.scene.view import View
from partytable.wording.moves import Line

DOUBLE_PRESS_SECONDS = 0.4
MENU_BUTTONS = 9


class Controller(QObject):
    changed = Signal()
    wants = Signal(str)  # something that only the app can do, such as "rematch" or "help"

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.timer = SandTimer(services, self)
        self.timer.changed.connect(self.refresh)
        self.timer.ticked.connect(self.refresh)
        self.prompt: Prompt | None = None
        self.notice: Line | None = None  # stands until the next key
        self._question: Callable[[], Question] | None = None
        self._key = ""
        # The Enter that opened this screen must not count twice either.
        self._guarded = ("Enter", services.clock(), DOUBLE_PRESS_SECONDS)
        self._busy = False
        self._view: View | None = None
        self._actions: list[Action] | None = None

    def own_view(self) -> View:
        raise NotImplementedError

    def own_actions(self) -> list[Action]:
        return []

    def help_topic(self) -> str:
        """The part of the rules that applies now."""
        return "setup"

    @property
    def is_asking(self) -> bool:
        return self._question is not None

    def view(self) -> View:
        """What the room sees."""
        if self._view is None:
            view = self.own_view()
            if self._question:
                question = self._question()
                view = replace(view, line=Line(question.text))
                if question.menu:
                    entries = [
                        (a.key, a.label) for a in question.answers if a.enabled and a.place != "hidden"
                    ]
                    glass = view.glass if self.timer.active else None
                    view = replace(view, stage=Menu(tuple(entries)), glass=glass)
            self._view = replace(view, line=self.notice) if self.notice else view
        return self._view

    def host_view(self) -> View:
        """What the laptop shows. The room sees that too, unless the table has agreed otherwise."""
        return self.view()

    def actions(self) -> list[Action]:
        if self._actions is None:
            if self.prompt:
                self._actions = []
            elif self._question:
                question = self._question()
                answers = question.answers
                if question.menu:  # which the scene lists, and takes clicks on
                    crowded = sum(a.place != "hidden" for a in answers) > MENU_BUTTONS
                    answers = [
                        replace(a, place="hidden" if crowded or a.place == "hidden" else "choice")
                        for a in answers
                    ]
                back = Action("Esc", translate("Keys", "Back"), lambda: None)
                self._actions = [*answers, back, replace(back, key=UNDO_KEY, place="hidden")]
            else:
                self._actions = self.own_actions()
        return self._actions

    def press(self, key: str) -> bool:
        """Returns whether the key meant anything."""
        guarded, since, seconds = self._guarded
        if key == guarded and self.services.clock() - since < seconds:
            return True
        action = next((action for action in self.actions() if action.key == key), None)
        if action is None:
            return False
        self._key, self._guarded = key, ("", 0, 0)
        if action.enabled:
            self._question = None
            self.perform(action.run)
        elif action.excuse:
            self.perform(lambda: self.say(action.excuse))
        return True

    def release(self, key: str) -> None:
        """For what lasts only while a key is held."""

    def guard_key(self, seconds: float = DOUBLE_PRESS_SECONDS) -> None:
        """The key being handled must not act again if it was pressed twice by mistake."""
        self._guarded = (self._key, self.services.clock(), seconds)

    def perform(self, run: Callable[[], object]) -> None:
        """One step of the host's, however many changes it makes: saved first, then shown once."""
        was_busy, self._busy = self._busy, True
        self.notice = None
        try:
            run()
        finally:
            self._busy = was_busy
            self.refresh()

    def refresh(self) -> None:
        self._view = self._actions = None
        if not self._busy:
            self.save()
            self.changed.emit()

    def save(self) -> None:
        """Called before any change is shown."""

    def say(self, why: str, todo: str = "") -> None:
        self.notice = Line(why, todo)
        self.refresh()

    def ask(self, question: Callable[[], Question] | None) -> None:
        self._question = question
        self.refresh()

    def request(self, prompt: Prompt) -> None:
        self.prompt = prompt
        self.refresh()

    def answer(self, text: str | None) -> None:
        """Closes the prompt, with its text, or with `None` if it was cancelled."""
        prompt, self.prompt = self.prompt, None
        if prompt is None:
            return
        self._key = "Enter"
        self.guard_key()
        self.perform((prompt.cancel or (lambda: None)) if text is None else lambda: prompt.accept(text))

    def retranslate(self) -> None:
        self.notice = None
        self.refresh()

    def interrupt(self) -> None:
        """The room can no longer see this: another game has the TV, or the screens have changed."""
        self.timer.pause()
        self.conceal()

    def close(self) -> None:
        """For good: nothing that was pending may act, or be saved, afterwards."""
        self.interrupt()
        for timer in self.findChildren(QTimer):
            timer.stop()

    def conceal(self) -> None:
        """The keys have gone elsewhere, so whatever a held key shows must go."""

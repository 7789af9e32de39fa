"""The target and the house rules, changed in mid-match."""

from functools import partial
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any

from partytable.core.moves import SetOptions
from partytable.i18n import translate
from partytable.play.actions import Action, Prompt, Question
from partytable.play.game import Setting

if TYPE_CHECKING:
    from partytable.play.session import Session


class RulesMenu:
    def __init__(self, session: "Session[Any, Any]") -> None:
        self._session = session

    def _settings(self) -> list[Setting]:
        session = self._session
        fixed = session.match.rules.fixed_options(session.table)
        settings = (s for s in session.game.settings(len(session.table.in_play)) if s.name not in fixed)
        return sorted(settings, key=lambda setting: setting.kind != "number")  # the target is A in every game

    def _label(self, name: str) -> str:
        return next(setting.label for setting in self._settings() if setting.name == name)

    def question(self) -> Question:
        answers = [
            Action(key, setting.text(self._session.table), partial(self._change, setting))
            for key, setting in zip(ascii_uppercase, self._settings(), strict=False)
        ]
        return Question(translate("Table", "Which rule changes?"), answers, menu=True)

    def _change(self, setting: Setting) -> None:
        session, value = self._session, setting.value(self._session.table)
        label = partial(self._label, setting.name)

        def choose(new: object) -> None:
            session.make(SetOptions(options={setting.name: new}))
            if setting.remembered:
                session.services.remember(session.game.id, {setting.name: new})

        def choose_number(text: str) -> None:
            if int(text or 0) or setting.unset_label:
                choose(int(text or 0) or None)

        if setting.kind == "number":
            session.request(Prompt(label, choose_number, str(value or ""), 2, digits_only=True))
        elif setting.kind == "seat":
            self._session.ask_seat(
                lambda: translate("Table", "{role}: who?").format(role=label()), choose, session.table.in_play
            )
        else:
            values = [choice for choice, _ in setting.choices] or [False, True]
            choose(values[(values.index(value) + 1) % len(values)])
            session.ask(self.question)

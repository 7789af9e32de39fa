"""The open matches, and which one owns the TV and the keys."""

import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from partytable.app.home import FreeHourglass, Home, standalones
from partytable.app.household import Household
from partytable.app.open_game import OpenGame
from partytable.catalog import GAMES
from partytable.core.languages import Language
from partytable.i18n import set_language, translate
from partytable.play.controller import Controller
from partytable.record_messages import damage_message, error_message
from partytable.store.matches import OpenMatch
from partytable.store.record import RecordError

if TYPE_CHECKING:
    from partytable.play.session import Session

HOME = "home"
# A finished match stays open for the rest of its evening, so that its last move can still be undone.
EVENING_SECONDS = 8 * 3600


class OpenGames(QObject):
    switched = Signal()  # another place is active, or some place has another controller
    changed = Signal()  # the active controller has changed, or been replaced
    retranslated = Signal()
    told = Signal(str)  # a message for the host
    wants = Signal(str)  # what a controller wants of the windows

    def __init__(self, household: Household) -> None:
        super().__init__()
        self.household = household
        self.services = household.services
        self.by_id = {name: OpenGame(game, household) for name, game in GAMES.items()}
        self.active = HOME
        self._played = list(GAMES)  # the latest last
        self._home = Home(self.services, self.sessions)
        self._tool: Controller | None = None
        self._followed: Controller | None = None
        self._switch()

    def sessions(self) -> "list[Session[Any, Any]]":
        return [session for name in self._played if (session := self.by_id[name].session)]

    def controller_of(self, place: str) -> Controller:
        return (self._tool or self._home) if place == HOME else self.by_id[place].controller

    @property
    def controller(self) -> Controller:
        return self.controller_of(self.active)

    @property
    def session(self) -> "Session[Any, Any] | None":
        """The active match."""
        slot = self.by_id.get(self.active)
        return slot.shown_session if slot else None

    def activate(self, place: str) -> None:
        if place == HOME:
            for slot in self.by_id.values():
                slot.sample = None
        else:
            self._played.sort(key=lambda name: name == place)
        self.active = place
        self._switch()

    def show_tool(self, tool: Controller | None) -> None:
        """Puts something that is no match on the TV, in the start screen's place."""
        self._tool = tool
        self.activate(HOME)

    def _switch(self) -> None:
        for slot in self.by_id.values():
            if slot.setup:
                slot.setup.follow_household()
        controller = self.controller
        if controller is not self._followed:
            if left := self._followed:
                left.changed.disconnect(self.changed)
                left.wants.disconnect(self._grant)
                left.interrupt()
            self._followed = controller
            controller.changed.connect(self.changed)
            controller.wants.connect(self._grant)
        self._home.refresh()
        self.switched.emit()
        self.changed.emit()

    def _grant(self, wish: str) -> None:
        slot = self.by_id.get(self.active)
        match wish.split():
            case ["home"]:
                self.show_tool(None)
            case ["hourglass"]:
                self.show_tool(FreeHourglass(self.services))
            case ["pastime", key]:
                self.show_tool(
                    next(each for each in standalones() if each.key == key).controller(self.services)
                )
            case ["resume"]:
                self._resume_latest()
            case ["sample"] | ["next"]:
                names = list(GAMES)
                place = names[(names.index(self.active) + 1) % len(names)] if slot else names[0]
                self.by_id[place].show_sample()
                self.activate(place)
            case ["play", place]:
                session = self.by_id[place].session
                if session and session.table.phase == "over":
                    self.by_id[place].set_up()
                self.activate(place)
            case ["start" | "rematch" | "setup" | "cancel" | "previous"] if slot:
                self._change_match(slot, wish)
            case _:
                self.wants.emit(wish)

    def _resume_latest(self) -> None:
        place = self.sessions()[-1].game.id
        self.by_id[place].setup = None
        self.activate(place)

    def _change_match(self, slot: OpenGame, wish: str) -> None:
        if wish == "start" and slot.setup:
            slot.start(slot.setup.names, slot.setup.options())
        elif wish == "rematch":
            slot.show_sample() if slot.sample else slot.rematch()
        elif wish == "setup":
            slot.set_up()
        elif wish == "previous" and not slot.go_back():
            self.controller.say(translate("Refusal", "There is nothing to undo."))
        elif wish == "cancel":
            self.active = self.active if slot.session else HOME
            slot.setup = None if slot.session else slot.setup
        self._switch()

    def open_file(self, path: Path) -> None:
        """A record whose end is damaged opens as far as it is whole."""
        for place, slot in self.by_id.items():
            if slot.opened and slot.opened.file.path.resolve() == path.resolve():
                slot.setup = slot.sample = None
                self.activate(place)
                return
        if opened := self._read(path):
            self._play(opened)
            self.activate(opened.record.header.game)

    def _read(self, path: Path) -> OpenMatch | None:
        try:
            opened = self.household.match_store.open(path)
        except RecordError as error:
            self.told.emit(error_message(path, error))
            return None
        if damage := damage_message(path, opened.record):
            kept = translate("Evening", "The moves before it stand, and the file is kept.")
            self.told.emit(f"{damage} {kept}")
        return opened

    def _play(self, opened: OpenMatch) -> None:
        place = opened.record.header.game
        self.by_id[place].play(opened)
        self._played.sort(key=lambda name: name == place)

    def resume(self) -> None:
        """Opens the matches that were open last time."""
        for path in self.household.match_store.unfinished():
            try:
                self._resume(path)
            except Exception as error:  # one match must never keep the app from starting
                sys.excepthook(type(error), error, error.__traceback__)
        self._switch()

    def _resume(self, path: Path) -> None:
        old = False
        with suppress(OSError):
            old = time.time() - path.stat().st_mtime > EVENING_SECONDS
        if opened := self._read(path):
            if old and opened.record.match.table.phase == "over":
                self.household.match_store.put_away(opened)
            else:
                self._play(opened)

    def set_language(self, language: Language) -> None:
        set_language(language)
        self.services.prefer(language=language)
        self.redraw()
        self.retranslated.emit()

    def _controllers(self) -> list[Controller]:
        layers = [layer for slot in self.by_id.values() for layer in (slot.session, slot.setup, slot.sample)]
        return [controller for controller in (self._home, self._tool, *layers) if controller]

    def redraw(self) -> None:
        """After a change of language or of settings."""
        for controller in self._controllers():
            controller.retranslate()

    def close(self) -> None:
        for controller in self._controllers():
            controller.close()

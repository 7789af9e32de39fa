"""What the story's shortcuts do. Nothing of the story is loaded until one of them is used."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from partytable.app.story.all_time import AllTime
from partytable.app.story.files import Files
from partytable.app.story.night_pages import Ceremony, NightPage
from partytable.app.story.teller import Teller

if TYPE_CHECKING:
    from partytable.app.window import MainWindow


class Entrance(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self.teller = Teller(window.games, self)
        self.files = Files(window, self.teller)

    @staticmethod
    def of(window: "MainWindow") -> "Entrance":
        """One for each window, so that a deletion can be undone for as long as the app runs."""
        return window.findChild(Entrance) or Entrance(window)

    def tonight(self) -> None:
        self.teller.show(NightPage(self.teller))

    def all_time(self) -> None:
        self.teller.show(AllTime(self.teller))

    def ceremony(self) -> None:
        self.teller.show(Ceremony(self.teller))

"""The story's errands: its screens, and its pictures and spreadsheets."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QObject, QSize
from PySide6.QtWidgets import QWidget

from partytable.core.players import Players
from partytable.core.preferences import Preferences
from partytable.disk import save_whole
from partytable.house.household import Household
from partytable.house.navigator import Navigator
from partytable.house.open_matches import OpenMatches
from partytable.i18n import translate
from partytable.play.commands import Tell
from partytable.scene.layers import picture
from partytable.scene.view import View
from partytable.story.archive import open_summary
from partytable.story.browser import StoryBrowser
from partytable.story.file_work import FileWork, Messenger
from partytable.story.night import Night
from partytable.story.pages import scenes
from partytable.story.pages.all_time import AllTime
from partytable.story.pages.ceremony import Ceremony
from partytable.story.pages.night_pages import NightPage
from partytable.story.pages.page import Source
from partytable.story.pages.quote_pages import QuoteBook
from partytable.story.people import cast
from partytable.story.spreadsheet import matches_csv
from partytable.story.summary import summarise

PICTURE_SIZE = QSize(1920, 1080)


class StoryCommands:
    def __init__(
        self,
        navigator: Navigator,
        games: OpenMatches,
        household: Household,
        front: Callable[[], QWidget],
        tell: Messenger,
        owner: QObject,
    ) -> None:
        self.browser = StoryBrowser(navigator, games, household, owner)
        self.files = FileWork(front, self._tell, self.browser)
        self._navigator, self._household, self._messenger = navigator, household, tell

    def tonight(self) -> None:
        self.browser.show(NightPage())

    def all_time(self) -> None:
        self.browser.show(AllTime())

    def quotes(self) -> None:
        self.browser.show(QuoteBook())

    def ceremony(self) -> None:
        self.browser.show(Ceremony())

    def _tell(self, message: str, *, passing: bool = False) -> None:
        self._messenger(message, passing=passing)
        if self.browser.is_shown:
            self.browser.runner.send(Tell(message))

    def _save(self, content: Callable[[], bytes], path: Path) -> None:
        saved = translate("Story", "Saved: {name}").format(name=path)
        self.files.run(path, lambda: save_whole(path, content()), lambda _: saved, passing=True)

    def save_picture(self) -> None:
        """Of the match or the result that is on the TV, and otherwise of the latest evening."""
        browser, running = self.browser, self._navigator.running
        page, source = browser.browsing.page, browser.browsing.source
        documents, env = self._household.documents, self._household.services.env()
        if running:
            summary = (
                open_summary(running.stored) if running.stored else summarise(running.match, datetime.now())
            )
            _, (played,) = cast(documents.load(Players), [(Path(), summary)])
            self._offer_picture(scenes.match_view(played, Night(env.evening, (played,))))
        elif browser.is_shown and page and source and (view := page.picture(source.following(env))):
            self._offer_picture(view)
        else:
            browser.archive.reload(
                lambda found: self._offer_picture(NightPage().picture(Source(found).following(env)))
            )

    def _offer_picture(self, view: View | None) -> None:
        if view is None:
            self._tell(translate("Story", "No finished match yet."))
            return
        png = QBuffer()
        picture(view, PICTURE_SIZE, Preferences())[0].save(png, "PNG")  # type: ignore[call-overload]
        data = bytes(png.data().data())
        name = f"Partytable {datetime.now():%Y-%m-%d %H%M%S}"
        self.files.choose(
            translate("Story", "Save a picture"), "png", partial(self._save, lambda: data), name
        )

    def save_csv(self) -> None:
        def save(path: Path) -> None:
            self.browser.archive.reload(lambda chronicle: self._save(partial(matches_csv, chronicle), path))

        self.files.choose(
            translate("Story", "Save the matches as CSV…"), "csv", save, f"Partytable {date.today()}"
        )

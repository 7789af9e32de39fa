"""The records that the story does without, and why."""

from pathlib import Path

from partytable.app.story.list_stages import Listing, Row
from partytable.app.story.page import StoryPage
from partytable.catalog import RULES
from partytable.i18n import translate
from partytable.play.actions import Action
from partytable.record_messages import damage_message, error_message
from partytable.scene.colours import HOME
from partytable.scene.view import View
from partytable.store.record import RecordError, read_record
from partytable.wording.moves import Line


def _cause(path: Path) -> str:
    try:
        message = damage_message(path, read_record(path, RULES))
    except RecordError as error:
        message = error_message(path, error)
    return message.removeprefix(path.name).lstrip(",: ")


class SkippedPage(StoryPage):
    def stands(self) -> bool:
        return bool(self.chronicle.skipped)

    def view(self) -> View:
        paths = self.chronicle.skipped
        rows = tuple(Row("", "", path.name, _cause(path)) for _, path in self.part(paths))
        line = Line(translate("Story", "They are not counted, and their files are left as they are."))
        title = translate("Story", "Skipped matches")
        return View(HOME, title, corner=self.position(paths), stage=Listing(rows), line=line)

    def actions(self) -> list[Action]:
        return self.row_actions(self.chronicle.skipped)

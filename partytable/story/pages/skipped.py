"""The records that the story does without, and why."""

from pathlib import Path

from partytable.catalog import RULES
from partytable.i18n import translate
from partytable.play.offers import Offer, keyed
from partytable.record_messages import cut_message, damage_message, error_message
from partytable.scene.colours import HOME
from partytable.scene.view import View
from partytable.store.record import RecordError, read_record
from partytable.story import wording
from partytable.story.chronicle import Chronicle
from partytable.story.pages.page import Enter, Source, StoryPage
from partytable.story.stages.list_stages import Listing, Row
from partytable.wording.moves import Line


def _cause(path: Path) -> str:
    try:
        message = damage_message(path, read_record(path, RULES)) or cut_message()
    except RecordError as error:
        message = error_message(path, error)
    return message.removeprefix(path.name).lstrip(",: ")


class SkippedPage(StoryPage):
    def stands(self, source: Source) -> bool:
        return bool(source.chronicle.skipped)

    def view(self, source: Source) -> View:
        paths = source.chronicle.skipped
        rows = tuple(Row("", "", path.name, _cause(path)) for _, path in self.part(paths))
        line = Line(translate("Story", "They are not counted, and their files are left as they are."))
        title = translate("Story", "Skipped matches")
        return View(HOME, title, corner=self.position(paths), stage=Listing(rows), line=line)

    def offers(self, source: Source) -> list[Offer]:
        return self.row_offers(source.chronicle.skipped)


def skipped_line(chronicle: Chronicle) -> Line | None:
    names = wording.some_names(path.name for path in chronicle.skipped)
    text = translate("Story", "Skipped, as it cannot be read: {name}")
    return Line(todo=text.format(name=names)) if chronicle.skipped else None


def skipped_offers(chronicle: Chronicle) -> list[Offer]:
    return [keyed(translate("Story", "&Skipped matches"), Enter(SkippedPage()))] if chronicle.skipped else []

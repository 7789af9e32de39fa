"""Saving cards as a spreadsheet, where the user chooses."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from partytable.core.languages import Language
from partytable.disk import save_whole
from partytable.games.varsta_spraket.cards.own import OwnCard
from partytable.games.varsta_spraket.cards.spreadsheet import spreadsheet
from partytable.i18n import translate
from partytable.widgets.background import in_background
from partytable.widgets.files import choose_where_to_save
from partytable.wording.refusals import disk_trouble


def ask_to_save(
    parent: QWidget, title: str, cards: Iterable[OwnCard], language: Language, tell: Callable[[str], object]
) -> None:
    def save(path: Path) -> None:
        data = spreadsheet(cards)
        in_background(parent, lambda: save_whole(path, data), lambda result: report(path, result))

    def report(path: Path, result: Callable[[], None]) -> None:
        try:
            result()
        except OSError as error:
            tell(f"{path.name}: {disk_trouble(error.errno)}")
        else:
            tell(translate("OwnCards", "Saved as {path}.").format(path=path))

    choose_where_to_save(parent, title, f"varsta-spraket-{language}.csv", save)

"""What can be done at any time, with the keys for it. The menu and the list of keys are made from these."""

from functools import partial
from typing import TYPE_CHECKING

from partytable.catalog import GAMES
from partytable.core.languages import LANGUAGES
from partytable.i18n import current_language, translate
from partytable.play.actions import Action

if TYPE_CHECKING:
    from partytable.app.story.entrance import Entrance
    from partytable.app.window import MainWindow


def _choose_record(window: "MainWindow") -> None:
    from partytable.widgets.files import choose_file, documents_folder, file_kinds

    kinds, match_store = file_kinds(translate("Menu", "Matches"), "jsonl"), window.household.match_store
    folder = next(
        (str(each) for each in (match_store.past, match_store.playing) if each.is_dir()), documents_folder()
    )
    choose_file(window.front, translate("Menu", "Open a match…"), window.games.open_file, kinds, folder)


def _show_settings(window: "MainWindow") -> None:
    from partytable.app.dialogs.settings import SettingsDialog

    SettingsDialog(window.games, window.front).open()


def _show_keys(window: "MainWindow") -> None:
    from partytable.app.dialogs.keys import KeysDialog

    KeysDialog(window.games.controller.actions(), shortcuts(window), window.front).open()


def show_rules(window: "MainWindow") -> None:
    from partytable.app.dialogs.rules import RulesDialog

    games = window.games
    RulesDialog(games.active, games.controller.help_topic(), window.front).open()


def _next_language(window: "MainWindow") -> None:
    window.games.set_language(LANGUAGES[(LANGUAGES.index(current_language()) + 1) % len(LANGUAGES)])


def toggle_mute(window: "MainWindow") -> None:
    settings = window.household.services.speaker.settings
    window.household.set_sound(settings.but(muted=not settings.muted))
    window.toolbar.refresh()


def _story(window: "MainWindow") -> "Entrance":
    from partytable.app.story.entrance import Entrance

    return Entrance.of(window)


def shortcuts(window: "MainWindow") -> list[Action]:
    games, story = window.games, partial(_story, window)
    by_number = [
        Action(f"Ctrl+{number}", game.title, partial(games.activate, game.id), place="hidden")
        for number, game in enumerate(GAMES.values(), 1)
    ]
    return [
        Action("F1", translate("Session", "Rules"), partial(show_rules, window)),
        Action("F2", translate("Menu", "Start screen"), partial(games.show_tool, None)),
        *by_number,
        Action("F3", translate("Menu", "All keys"), partial(_show_keys, window)),
        Action("F4", translate("Menu", "Next language"), partial(_next_language, window), place="hidden"),
        Action("F5", translate("Story", "Tonight"), lambda: story().tonight()),
        Action("F6", translate("Story", "All time"), lambda: story().all_time()),
        Action("F7", translate("Story", "Closing ceremony"), lambda: story().ceremony()),
        Action("F8", translate("Menu", "Sound on or off"), partial(toggle_mute, window), place="hidden"),
        Action("F9", translate("Menu", "Blank the TV"), window.screens.toggle_blank, place="hidden"),
        Action("F11", translate("Menu", "Full screen"), window.toggle_full_screen),
        Action("Ctrl+O", translate("Menu", "Open a match…"), partial(_choose_record, window)),
        Action(
            "Ctrl+P",
            translate("Story", "Save the result as a picture…"),
            lambda: story().files.save_picture(),
        ),
        Action("Ctrl+E", translate("Story", "Save the matches as CSV…"), lambda: story().files.save_csv()),
        Action("Ctrl+B", translate("Story", "Back everything up…"), lambda: story().files.back_up()),
        Action("Ctrl+R", translate("Story", "Restore from a backup…"), lambda: story().files.restore()),
        Action("Ctrl+,", translate("Menu", "Settings…"), partial(_show_settings, window)),
        Action("Ctrl+Q", translate("Menu", "Quit"), window.close),
    ]

"""Docks, language, help, settings and the sample."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QAbstractButton, QLabel, QMenu, QPushButton, QTabBar

from partytable.app.dialogs.rules import sections
from partytable.catalog import GAMES
from partytable.core.languages import LANGUAGES
from partytable.play.navigation import Errand, Place
from tests.host import settle


def test_the_games_are_tabbed_docks_and_a_tab_gives_its_game_the_keys(host):
    window = host.window
    assert {dock.objectName() for dock in window.tabifiedDockWidgets(window.desk.docks["home"])} == set(GAMES)
    tabs = next(bar for bar in window.findChildren(QTabBar) if bar.isVisible())
    host.click(tabs, tabs.tabRect(2).center())
    host.type("Åsa")
    assert (host.games.active, host.chairs) == ("cowardly-bat", ("Åsa",))


def test_a_closed_panel_leads_to_the_start_screen_and_comes_back_with_its_match(host):
    host.start("cowardly-bat").press("2", "Enter")
    dock = host.window.desk.docks["cowardly-bat"]
    dock.close()
    settle()
    assert "What shall we play?" in host.texts() and not host.page.panel.scene.visibleRegion().isEmpty()
    dock.toggleViewAction().trigger()
    assert (dock.isVisible(), host.scores) == (True, [1, 0, 1, 1, 1])


def side_panels(window):
    return window.scoreboard.isVisible(), window.rounds.isVisible()


def test_the_layout_is_remembered_and_can_be_reset(host):
    host.start("cowardly-bat").press("Enter")
    assert side_panels(host.window) == (False, False)
    host.window.desk.docks["varsta-spraket"].setFloating(True)
    host.open_panels()
    host.window.desk.layout.docks[-1].close()
    window = host.restart().window
    assert window.desk.docks["varsta-spraket"].isFloating() and side_panels(window) == (True, False)
    window.desk.reset_layout()
    assert not window.desk.docks["varsta-spraket"].isFloating() and side_panels(window) == (False, False)


@pytest.mark.parametrize("release", ["0.1.0", "117b84c"])
def test_a_releases_layout_opens_with_its_side_panels_closed(unopened, home, release):
    home.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).parents[1] / "released" / release / "home/layout.json", home)
    host = unopened.open().start("cowardly-bat")
    host.press("Enter")
    assert side_panels(host.window) == (False, False) and host.window.notices.text == ""
    host.open_panels()
    assert side_panels(host.window) == (True, True)


def test_a_game_that_floats_out_from_behind_a_tab_is_not_empty(host):
    host.window.desk.docks["cowardly-bat"].setFloating(True)
    settle()
    assert host.window.desk.pages["cowardly-bat"].wanted


def test_every_place_and_errand_has_its_action(host):
    assert {*Place, *Errand} <= host.games.actions.keys()


def test_a_floating_panel_never_covers_the_game_that_takes_over(host):
    host.start("darlige-selskab").start("cowardly-bat")
    dock = host.window.desk.docks["cowardly-bat"]
    dock.setFloating(True)
    dock.move(host.window.pos() + QPoint(200, 200))
    settle()
    host.press("Ctrl+1")
    assert (dock.isFloating(), host.page.panel.scene.visibleRegion().isEmpty()) == (False, False)


def test_a_set_up_that_is_in_sight_but_not_active_starts_its_own_match(host):
    host.start("cowardly-bat").press("Ctrl+1")
    accept = next(b for b in host.page.panel.prompt_bar.findChildren(QPushButton) if "↵" in b.text())
    host.press("Ctrl+2")
    accept.click()
    assert (host.games.active, len(host.table.seats)) == ("darlige-selskab", 5)


def test_a_panel_left_on_a_screen_that_is_gone_comes_back(host):
    dock = host.window.desk.docks["cowardly-bat"]
    dock.setFloating(True)
    dock.move(9000, 9000)
    host.window.screens.place_tv()
    assert not dock.isFloating()


def test_the_language_switches_live_and_is_remembered(host):
    host.start("darlige-selskab").press("2", "F4")
    words = lambda: {w.text() for kind in (QLabel, QAbstractButton) for w in host.window.findChildren(kind)}  # noqa: E731
    assert host.line == "Fyll på handen."
    assert "Ångra (⌫)" in words() and host.window.desk.layout.docks[-1].windowTitle() == "Rundor"
    host.press("F4")
    assert "Dommer" in host.texts()
    assert "Fortryd (⌫)" in words()
    assert host.services.preferences.language == "da"


@pytest.mark.parametrize(
    ("game", "keys", "topic"),
    [
        ("darlige-selskab", "B", "bankruptcy"),
        ("cowardly-bat", "Left", "scoring"),
        ("varsta-spraket", "U", "duel"),
    ],
)
def test_the_rules_open_at_the_part_that_applies_now(host, game, keys, topic):
    host.start(game).press(keys, "F1")
    assert host.dialog.topic == topic
    title = next(section.title for section in sections(game, "en") if section.topic == topic)
    assert host.dialog.text.toPlainText().startswith(title)
    host.press("F1")
    assert host.dialog is None


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_have_the_same_parts_and_rulings_in_every_language(game):
    outlines = {
        tuple((part.topic, part.markdown.count("\n> **")) for part in sections(game, language))
        for language in LANGUAGES
    }
    assert len(outlines) == 1
    assert len(outlines.pop()) > 3


def test_the_chart_follows_the_scores_round_by_round(host):
    host.start("darlige-selskab", ["<b>Åsa", "Bo", "Cai"]).press("2", "1", "T", "J")
    host.type("Dina")
    host.press("3", "4")
    host.make("adjust", seat=2, by=1)
    host.window.scoreboard.refresh()
    runners = {r.name: (r.first_round, r.scores) for r in host.window.scoreboard.chart.racers}
    assert runners == {
        "<b>Åsa": (0, (0, 0, 1, 1)),
        "Bo": (0, (0, 1, 1, 2)),
        "Cai": (0, (0, 0, 0, 0)),
        "Dina": (2, (0, 1)),
    }


def test_the_sample_is_playable_and_leaves_no_trace(host, home):
    before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    host.press("S")
    for game in GAMES:
        assert (host.running.game.id, "A sample: nothing is saved" in host.texts()) == (game, True)
        moves = host.running.match.move_count
        host.make("adjust", seat=1, by=1)
        assert host.running.match.move_count == moves + 1
        host.press(">")
    host.press("Esc", "1")
    assert "Who is playing?" in host.texts()
    assert {path: path.read_bytes() for path in home.rglob("*") if path.is_file()} == before


def test_settings_take_effect_at_once(host):
    host.press("H", "Ctrl+,")
    controls = host.dialog.controls
    host.texts()
    left = host.page.panel.scene.written[1].box.left()
    for name in ("wide_margin", "muted"):
        controls[name].click()
    host.texts()
    assert host.page.panel.scene.written[1].box.left() > left
    assert host.restart().services.speaker.settings.muted


def test_keys_never_score_in_a_floating_panel_that_was_closed(host):
    host.start("darlige-selskab")
    dock = host.window.desk.docks["darlige-selskab"]
    dock.setFloating(True)
    settle()
    dock.close()
    settle()
    host.press("4")
    assert host.games.by_id["darlige-selskab"].running.table.rounds == 0


def test_the_main_menu_has_eight_items_and_leads_to_the_panels(host):
    host.start("cowardly-bat").press("Enter")
    menu = host.window.toolbar.more.menu()
    menu.aboutToShow.emit()
    assert len([action for action in menu.actions() if not action.isSeparator()]) == 8
    entries = {action.text(): action for submenu in menu.findChildren(QMenu) for action in submenu.actions()}
    entries["Rounds"].trigger()
    assert host.window.rounds.isVisible()
    entries["Reset the layout"].trigger()
    assert not host.window.rounds.isVisible()


@pytest.mark.parametrize("game", GAMES)
def test_a_reset_keeps_the_windows_size_and_its_game(host, game):
    for each in (*GAMES, game):
        host.start(each)
    host.make("adjust", seat=1, by=1)
    size = host.window.size()
    host.open_panels()
    assert abs(host.window.scoreboard.height() - host.window.rounds.height()) < 10
    host.window.desk.reset_layout()
    settle()
    assert (host.window.size(), host.games.active) == (size, game)
    assert not host.page.panel.scene.visibleRegion().isEmpty()


def test_a_game_has_a_title_bar_only_where_no_tab_names_it(host):
    dock = host.start("cowardly-bat").window.desk.docks["cowardly-bat"]
    for floats in (True, False):
        host.games.go(Errand.FLOAT_PANEL)
        settle()
        assert (dock.isFloating(), dock.titleBarWidget() is None) == (floats, floats)
    assert dock.widget().y() == 0


def test_a_game_that_docks_again_is_in_front(host):
    host.start("varsta-spraket").start("cowardly-bat")
    for floating in (True, False):
        host.window.desk.docks["cowardly-bat"].setFloating(floating)
        settle()
    assert (host.games.active, host.page.panel.scene.visibleRegion().isEmpty()) == ("cowardly-bat", False)


def test_good_news_replaces_the_last_and_goes_but_a_warning_stays(host):
    window = host.window
    window.tell("A warning.")
    for news in ("Saved one.", "Saved two."):
        window.tell(news, passing=True)
    assert window.notices.text == "A warning.\nSaved two."
    window.notices.findChild(QTimer).timeout.emit()
    assert window.notices.text == "A warning."


def test_about_names_the_households_folder(host, home):
    menu = host.window.toolbar.more.menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == "About Partytable").trigger()
    assert any(str(home) in label.text() for label in host.dialog.findChildren(QLabel))

import os
import threading

import pytest

from partytable.core.players import Players
from partytable.core.quotes import Quotes
from partytable.play.navigation import ToWebPage
from partytable.scene.colours import HOME, SEAT_COLOURS
from partytable.scene.view import View
from partytable.story import index
from partytable.story.pages.ceremony import Ceremony
from partytable.story.stages.chart_stages import Bar, Bars
from tests.host import CROWD, NAMES, assert_readable
from tests.people import known
from tests.story.records import BAT, SELSKAB, full_evening, result, tonight, won, write

pytestmark = pytest.mark.windowless


def finish_a_match(host):
    host.start(SELSKAB, NAMES[:3], target=1)
    host.press("2")
    assert host.table.phase == "over"


@pytest.mark.window
def test_the_ceremony_on_the_tv_tells_the_whole_evening(unopened, press, home):
    full_evening(home, NAMES)
    host = unopened.open(tv=True)
    press("F7")
    scenes = [host.shown(tv=True)]
    while any(offer.key == "Space" and offer.enabled for offer in host.offers):
        press("Space")
        scenes.append(host.shown(tv=True))
    told = ["5 players · 3 matches", "Stop, thief!", "Had the last word", "K\nA\nM\nE\nL\nE\nR\nEmil"]
    told += ["The ferry was late", "Which was the best?", "Duel champion\nWon 2 duels\nDina"]
    told += ["Champion of the evening\nBo\n13 points · 2 wins"]
    numbers = [next(n for n, scene in enumerate(scenes) if text in scene) for text in told]
    assert numbers == sorted(set(numbers)) and told[-1] in scenes[-1]


def test_with_no_phones_the_host_picks_the_joke_by_its_number_and_it_is_remembered(host, press, home):
    write(home, SELSKAB, NAMES, [won(2, sentence="The first."), won(3, sentence="The second.")], tonight(19))
    press("F7", *["Space"] * 3)
    assert "Pick it by its number." in host.line
    assert {"Joke of the evening", "The second."} <= set(press("2"))
    quotes = host.restart().services.documents.load(Quotes).quotes
    assert [(quote.text, quote.crowned) for quote in quotes] == [("The second.", True)]


def test_a_ceremony_that_is_left_before_it_has_begun_does_not_run_unseen(host, wait, home):
    write(home, SELSKAB, NAMES, [won(2, sentence="The only one.")], tonight(19))
    story = host.window.story.browser
    story.show(Ceremony())
    assert story.browsing.source is None
    host.games.activate(SELSKAB)
    wait()
    for _ in range(20):
        host.now += 30
        story.runner.wake()
    assert story.browsing.ceremony.act == ""
    assert host.services.documents.load(Quotes).quotes == ()


def test_a_double_press_does_not_skip_a_scene(host, press, home):
    full_evening(home, NAMES)
    press("F7")
    host.press("Space", "Space", pause=0.3)
    host.press("Space", pause=0.1)
    assert host.view.corner.startswith("2 / ")


@pytest.mark.parametrize(("language", "size"), [("sv", (640, 360)), ("da", (480, 360))])
def test_every_screen_is_readable_with_ten_awkward_names(unopened, press, home, language, size):
    full_evening(home, CROWD)
    (home / "matches/bad.jsonl").write_text("?\n")
    host = unopened.open(language=language)
    for key in ["F5", "1", "Esc", "F6", "Down", {"sv": "K", "da": "A"}[language], "F3", "1"]:
        press(key)
        host.assert_readable([size])


def test_a_match_shows_its_placings_even_before_anyone_has_scored(host, press, home):
    write(home, SELSKAB, ["Åsa", "Bo"], [won(2), won(1), won(2)], tonight(20), target=2)
    write(home, "letter-grid", ["Åsa", "Bo"], [{"move": "round", "points": {1: 0}}], tonight(21))
    assert "Bo won\n1\n2\nBo\n2\n1\nÅsa" in "\n".join(press("F5", "1"))
    assert "Not finished\n1\n0\nÅsa" in "\n".join(press("Esc", "2"))


def test_a_household_with_no_matches(host, press):
    for key in ("F5", "F7", "F6"):
        assert "The cup is waiting" in press(key)
    assert "What shall we play?" in press("Esc")


def test_tonight_follows_the_open_match_and_esc_returns_to_it(host, press):
    finish_a_match(host)
    assert "Bo won" in press("F5")
    press("Esc", "Backspace", "3")
    assert "Cai won" in press("F5")


@pytest.mark.window
def test_all_time_by_mouse_on_a_full_screen(host, press, home):
    for day in range(1, 9):
        result(home, {"Åsa": day, "Bo": 3}, f"2025-03-0{day}T20:00")

    def click(key):
        host.click_scene(key)
        return host.shown()

    press("F11", "F6")
    assert "Åsa\n6\n6\n8\n6\n6" in host.shown()
    assert "8 March 2025" in click("E")
    assert "1 March 2025" in click("Down")
    click("2")
    assert "Bo won" in click("1")


def test_a_match_is_deleted_without_a_question_and_comes_back(host, press, home):
    result(home, {"Åsa": 1, "Bo": 0}, tonight(19))
    path = result(home, {"Åsa": 0, "Bo": 1}, tonight(20))
    data = path.read_bytes()
    assert "Bo won" not in press("F5", "2", "D") and not path.exists()
    assert "Bo won" in press("F2", "F5", "Backspace") and path.read_bytes() == data


def test_an_open_match_is_closed_when_deleted_and_open_again_after_the_undo(host, press, home):
    finish_a_match(host)
    assert "The cup is waiting" in press("F5", "1", "D")
    assert host.games.matches() == [] and not list(home.glob("[pm]*/*.jsonl"))
    assert "Bo won" in press("Backspace")
    press("Esc")
    assert host.scores == [0, 1, 0] and host.saved().match.table.winners == (2,)


def test_a_deletion_that_the_disk_refuses_says_so(host, press, home):
    path = result(home, {"Åsa": 1, "Bo": 0}, tonight(19))
    (home / "deleted").write_text("")
    press("F5", "1", "D")
    assert "could not be deleted" in host.line and path.exists()


def test_a_player_is_deleted_and_comes_back(host, press):
    finish_a_match(host)
    before = host.services.documents.load(Players)
    press("F6")
    host.choose("Delete a player", "Bo")
    assert "Bo" not in press("Home")
    assert known(host.services.documents.load(Players)) == ("Åsa", "Cai")
    assert "Deleted player won" in press("F5")
    assert "Champion of the evening\nDeleted player" in "\n".join(press("Space", "C"))
    assert "Bo" in press("F6", "Backspace") and host.services.documents.load(Players) == before


def test_an_unfinished_match_can_be_played_on(host, press, home):
    write(home, BAT, NAMES, [{"move": "round", "losers": [1]}])
    assert "Not finished" in press("F6", "E", "1", "1")
    press("O")
    assert host.scores == [0, 1, 1, 1, 1]


def test_a_skipped_record_is_named_with_its_cause(host, press, home):
    result(home, {"Åsa": 1, "Bo": 0})
    (home / "matches/next-year.jsonl").write_text('{"partytable": 9}\n')
    assert "Åsa" in press("F6") and "next-year.jsonl" in host.line
    assert "version 9" in "".join(press("S"))


def test_tonight_does_not_wait_for_the_old_matches(host, press, home, qtbot, monkeypatch):
    os.utime(result(home, {"Gun": 1, "Bo": 0}), (0, 1000))
    result(home, {"Åsa": 1, "Bo": 0}, tonight(19))
    go, scan = threading.Event(), index.Index.scan
    monkeypatch.setattr(index, "MANY", 1)
    monkeypatch.setattr(index.Index, "scan", lambda self: go.wait(60) and scan(self))
    host.press("F5")
    qtbot.waitUntil(lambda: "Åsa won" in host.texts(), timeout=60_000)
    host.press("F6")
    assert "Åsa" not in host.texts()
    go.set()
    assert {"Åsa", "Gun"} <= set(press("W"))


def test_a_tie_that_wins_have_broken_shows_them(host, press, home):
    result(home, {"Åsa": 4, "Bo": 3, "Cai": 2, "Dina": 1}, tonight(19))
    result(home, {"Åsa": 1, "Bo": 3, "Cai": 4, "Dina": 2}, tonight(20))
    assert "1\n7\nCai\n2\n6\n1 win\nÅsa\n3\n6\n0 wins\nBo" in "\n".join(press("F5"))
    assert "A tie goes to the most wins." in host.line
    host.assert_readable()


def test_a_long_legend_wraps(host):
    legend = tuple((f"The title of game number {n}", SEAT_COLOURS[n]) for n in range(6))
    bars = Bars((Bar("Åsa", (1,) * 6, (6,)),), legend, ("Wins",), 6)
    assert_readable(View(HOME, "", stage=bars), host.services.preferences)


@pytest.mark.parametrize("rounds_of_new_teams", [1, 2])
def test_everyone_is_in_the_standings_however_many_they_are(host, press, home, rounds_of_new_teams):
    people = [f"P{letter}" for letter in "abcdefghijklmn"]
    for turn in range(rounds_of_new_teams):
        teams = zip(people[:7], people[7 + turn :] + people[7 : 7 + turn], strict=True)
        result(home, {" & ".join(team): 7 - n for n, team in enumerate(teams)}, tonight(turn))
    for keys in (("F5",), ("F7", "C")):
        shown = " ".join(press(*keys))
        assert [person for person in people if person not in shown] == []
        host.assert_readable()


def test_a_shared_cup_is_decided_by_one_round_between_those_who_share_it(host, press):
    host.start("cowardly-bat", NAMES[:4]).make("round", losers=[1, 3])
    host.make("end")
    company = host.services.documents.load(Players).company
    assert "A dead heat!" in press("F7", "C")
    press("Enter")
    assert [seat.name for seat in host.table.seats] == ["Bo", "Dina"]
    host.make("round", points={4: 3})
    assert "Champion of the evening\nDina\n5 points · won the decider" in "\n".join(press("Enter"))
    assert host.services.documents.load(Players).company == company


@pytest.mark.window
def test_a_finished_match_goes_to_bg_stats_only_when_the_host_asks(host, press, home):
    opened = []
    host.window.navigator.actions[ToWebPage] = opened.append
    result(home, {"Åsa": 1, "Bo": 0}, tonight(19))
    press("F5", "1")
    assert opened == []
    press("B")
    assert [to.address.partition("?")[0] for to in opened] == ["https://app.bgstatsapp.com/createPlay.html"]

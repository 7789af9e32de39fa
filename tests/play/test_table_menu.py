"""What happens on real evenings, in any game."""

import pytest

from partytable.core.people import person_id
from partytable.core.players import Players
from tests.host import CROWD
from tests.people import having_played, known

pytestmark = pytest.mark.windowless


@pytest.fixture
def playing(host):
    host.start("darlige-selskab").press("2", "3", "2")
    return host


def names(host):
    return [seat.name for seat in host.table.seats]


def test_someone_arrives_leaves_and_comes_back(playing):
    playing.press("T", "J")
    playing.type("Fia")
    playing.press("2")
    assert names(playing) == ["Åsa", "Bo", "Fia", "Cai", "Dina", "Emil"]
    assert playing.line.startswith("Fia joins as seat 6. Deal them 13 answer cards.")
    playing.press("T", "P", "4", "L")
    assert (playing.table.turn, "Dina" in playing.texts()) == (5, False)
    playing.press("T", "P")
    assert {"Dina", "sits out"} <= set(playing.texts())
    playing.press("4", "B")
    assert playing.line.startswith("Dina is back.")
    playing.press("6")
    assert playing.scores == [0, 2, 1, 0, 0, 1]


def test_rename_reseat_and_turn_keep_numbers_and_scores(playing):
    playing.press("T", "P", "2", "N")
    playing.type("Bosse")
    playing.press("T", "P", "2", "C", "4", "T", "P", "2", "T")
    assert names(playing) == ["Åsa", "Cai", "Dina", "Bosse", "Emil"]
    assert (playing.scores, playing.table.turn) == ([0, 2, 1, 0, 0], 2)
    playing.press("Backspace", "Backspace", "Backspace")
    assert names(playing) == ["Åsa", "Bo", "Cai", "Dina", "Emil"]


@pytest.mark.window
def test_stopping_early_makes_the_leaders_win_and_can_be_undone(playing):
    playing.press("T", "S")
    assert "Bo wins!" in playing.texts()
    playing.press("Ctrl+Z")
    assert playing.table.phase == "playing"


def test_a_house_rule_is_stored_with_the_match_and_remembered_but_never_asked(playing):
    playing.press("T", "H")
    playing.press(next(a.key for a in playing.offers if a.label.startswith("Stakes go back")))
    assert playing.saved().match.table.options.bankruptcy_returns_stakes
    playing.press("Esc", "Esc")
    playing.restart().press("Space", "T", "M")
    assert "bankruptcy_returns_stakes" not in repr(playing.view.stage.options)
    playing.press("Enter")
    assert (playing.scores, playing.table.options.bankruptcy_returns_stakes) == ([0] * 5, True)


def test_undo_says_what_was_undone_and_a_new_move_ends_the_redo(host):
    host.start("darlige-selskab").press("2", "Backspace")
    assert host.line.startswith("Undone: Bo wins the round.")
    host.press("3", "4", "Backspace")
    assert host.scores == [0, 0, 1, 0, 0]
    host.press("Ctrl+Y", "Ctrl+Y")
    assert host.scores == [0, 0, 1, 1, 0]


def test_a_bankruptcy_can_be_undone_after_a_restart(playing):
    playing.press("B", "Space", "2")
    playing.restart().press("Space", "Backspace")
    assert playing.scores == [0, 2, 1, 0, 0]
    assert playing.line.startswith("Undone: Bankruptcy! Bo")


def test_a_new_match_by_mistake_is_taken_back_with_undo(playing):
    playing.press("T", "M", "Enter", "Backspace")
    assert playing.scores == [0, 2, 1, 0, 0]
    assert playing.restart().games.matches()[0].table.scores[2] == 2


def test_a_double_enter_neither_skips_the_victory_nor_scores_in_the_rematch(host):
    host.start("cowardly-bat", rounds=1).press("2", "Enter")
    host.press("Enter", pause=0.2)
    assert host.table.phase == "over"
    host.press("Enter")
    host.press("Enter", pause=0.2)
    assert (host.table.phase, host.table.rounds) == ("playing", 0)


@pytest.mark.window
def test_names_are_shown_exactly_as_typed(host):
    host.set_up("cowardly-bat", CROWD)
    host.press("Enter")
    assert [text for text in host.texts() if text in CROWD] == list(CROWD)
    assert [button.accessibleName() for button in host.page.panel.bar.buttons[:10]] == [
        f"{name} loses" for name in CROWD
    ]


def test_a_changed_rule_is_named(playing):
    playing.press("T", "H", "P")
    playing.type("9")
    assert playing.view.line.why == "Points to win: 9."


def test_a_team_wins_in_the_plural(host):
    host.start("darlige-selskab", ["Åsa", "Bo & Cai"], target=1).press("2")
    assert "Bo & Cai win!" in host.texts()


def test_someone_joins_a_team_and_leaves_it(playing):
    playing.press("T", "J")
    playing.type("Fia")
    playing.press("T", "2")
    assert (playing.view.line.why, names(playing)[1]) == ("Fia joins Bo.", "Bo & Fia")
    playing.press("T", "P", "2", "L", "B")
    assert (playing.view.line.why, playing.scores[1]) == ("Bo leaves the team, and Fia plays on.", 2)


def test_a_whole_team_sits_out(host):
    host.start("cowardly-bat", ["Åsa & Bo", "Cai", "Dina"]).press("T", "P", "1", "L", "Enter")
    assert (host.line, host.table.in_play) == ("Åsa & Bo sit out.", (2, 3))


def test_at_a_full_table_a_newcomer_is_offered_a_team(host):
    host.start("cowardly-bat", CROWD).press("T", "J")
    host.type("Kim")
    host.press("0")
    assert names(host)[-1] == "Ida & Kim"


def test_a_new_name_follows_its_person_into_other_matches_and_an_undo_takes_it_back(playing):
    playing.start("cowardly-bat", ["Åsa", "Bo"]).press("T", "P", "2", "N")
    playing.type("Bosse")
    assert set(known(playing.services.documents.load(Players))) == {"Åsa", "Bosse", "Cai", "Dina", "Emil"}
    playing.press("Ctrl+1")
    assert (names(playing)[1], playing.scores[1]) == ("Bosse", 2)
    playing.press("Backspace", "Ctrl+2")
    assert names(playing) == ["Åsa", "Bo"]


@pytest.mark.parametrize(("key", "seats"), [("Enter", 5), ("A", 6)])
def test_a_name_that_is_here_already_asks_whether_it_is_another_one(playing, key, seats):
    playing.press("T", "J")
    playing.type("bo")
    assert playing.view.headline.text == "Bo is here already. Is it the same one?"
    playing.press(key, *["5"] * (seats - 5))
    assert len({seat.people for seat in playing.table.seats}) == len(playing.table.seats) == seats


def test_one_of_a_team_that_has_left_can_come_back_alone(host):
    host.start("cowardly-bat", ["Åsa & Bo", "Cai", "Dina"]).press("T", "P", "1", "L", "Enter", "T", "J")
    host.type("Bo")
    assert (names(host)[0], host.table.in_play) == ("Bo", (1, 2, 3))
    assert host.saved().match.table == host.table


def test_a_misspelt_newcomer_turns_out_to_be_someone_known(host):
    host.services.documents.save(having_played(["Åsa"]).but(company=()))
    host.start("cowardly-bat", ["Asa", "Bo"]).press("2", "Enter", "T", "P", "1", "N")
    host.type("Åsa")
    host.press("Enter")
    players = host.services.documents.load(Players)
    assert (sorted(known(players)), host.table.seat(1).people) == (["Bo", "Åsa"], (person_id("Åsa"),))


def test_the_guest_can_be_invited_late(host):
    host.start("darlige-selskab", ["Åsa", "Bo", "Cai"]).press("2", "T", "H", "T", "Esc", "0")
    assert host.saved().match.table.scores == {1: 0, 2: 1, 3: 0, 0: 1}


def test_a_podium_has_seat_numbers_only_when_one_is_asked_for(host):
    host.start("darlige-selskab", target=1).press("2")
    assert "5" not in host.texts()
    host.press("T", "P")
    assert "5" in host.texts()


@pytest.mark.window
def test_typing_on_a_full_screen_moves_nothing(playing):
    playing.press("F11")
    panel = playing.page.panel
    before = panel.scene.size()
    playing.press("T", "P", "2", "N")
    assert (panel.scene.size(), panel.prompt_bar.y()) == (before, panel.scene.hints_area().y())


@pytest.mark.window
def test_a_wide_key_leaves_room_for_its_label(host):
    host.start("cowardly-bat", ["Åsa & Bo", "Cai", "Dina"]).press("T", "P", "1", "L")
    host.texts()
    boxes = {written.text: written.box for written in host.page.panel.scene.written}
    assert boxes["Enter"].right() + 20 < boxes["The whole team"].left()


def test_who_leaves_a_team_is_still_one_of_the_households_players(host):
    host.start("cowardly-bat", ["Åsa & Bo", "Cai"]).press("2", "Enter", "T", "P", "1", "L", "B")
    assert "Bo" in known(host.services.documents.load(Players))

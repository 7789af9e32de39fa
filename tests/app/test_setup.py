"""The set-up, by keys and by mouse, and what it remembers."""

import os
from datetime import timedelta

import pytest
import zxingcpp
from PySide6.QtGui import QImage

from partytable.cards.choice import Chosen, DeckChoice
from partytable.cards.library import Library
from partytable.catalog import GAMES
from partytable.core.languages import LANGUAGES
from partytable.core.looks import Look
from partytable.core.people import person_id
from partytable.core.players import Players
from partytable.phones.book import PhoneBook
from tests.cards.imports import import_deck
from tests.cases import each_once
from tests.host import CROWD, NAMES
from tests.people import having_played
from tests.phones.evening import free_port

SELSKAB, BAT = "darlige-selskab", "cowardly-bat"


def values(host):
    return {option.key: option.value or option.label for option in host.view.stage.options}


def seats(host):
    return [(seat.number, seat.name) for seat in host.table.chairs]


def looks(host):
    return {seat.name: seat.look for seat in host.table.chairs}


def on_chair(host, name, *labels):
    host.click_scene(f"chair {host.draft.chairs[host.chairs.index(name)].number}")
    for label in labels:
        host.click_text(label)


def test_the_target_follows_the_number_of_seats_until_it_is_chosen(host):
    host.set_up(SELSKAB, "ABCD")
    assert values(host)["target"] == "7"
    host.type("E")
    assert values(host)["target"] == "6"
    host.click_scene(*["target ‹"] * 3)
    host.type("F")
    host.press("Enter")
    assert host.table.options.target == 3


def test_three_seats_are_offered_the_secret_guest(host):
    host.set_up(SELSKAB, NAMES[:3])
    assert "invite the Secret Guest" in host.shown()
    host.click_text("no")
    host.press("Enter", "0")
    assert host.table.scores == {1: 0, 2: 0, 3: 0, 0: 1}


def test_eleven_people_must_make_teams_and_pairs_are_one_click(host):
    host.set_up(SELSKAB, "ABCDEFGHIJK")
    host.press("Enter")
    assert (host.running, "room for 10 seats" in host.line) == (None, True)
    host.click_text("Make pairs")
    host.press("Enter")
    assert [name for _, name in seats(host)] == ["A & B", "C & D", "E & F", "G & H", "I & J", "K"]


def test_who_starts_follows_the_person_through_moves_teams_and_splits(host):
    host.set_up(BAT)
    host.click_scene(*["first ›"] * 3)
    host.drag("chair 4", "chair 3")
    on_chair(host, "Bo", "Team up", "Åsa")
    on_chair(host, "Emil", "Leave the table")
    on_chair(host, "Åsa & Bo", "Split the team")
    host.press("Enter")
    assert (seats(host), host.table.turn) == ([(1, "Åsa"), (2, "Bo"), (3, "Dina"), (4, "Cai")], 3)


@pytest.mark.windowless
def test_a_count_outside_the_range_is_a_warning_and_no_refusal(host):
    host.set_up(BAT, NAMES[:2])
    assert "made for 4 to 7" in host.shown()
    host.press("Enter")
    assert host.running


def test_known_people_are_tapped_and_dragged_between_the_bench_and_the_chairs(host):
    host.start(BAT).restart().press("1", "Backspace")
    host.drag("chair 3", f"bench {person_id('Emil')}")
    assert host.chairs == ("Åsa", "Bo", "Dina")
    host.drag(f"bench {person_id('Emil')}", "chair 1")
    host.click_text("Cai")
    assert host.chairs == ("Emil", "Åsa", "Bo", "Dina", "Cai")


def test_a_long_bench_turns_its_pages(host):
    host.services.documents.save(having_played([f"P{number}" for number in range(12)]).but(company=()))
    host.press("1")
    host.click_text("Others…")
    host.click_text("P11")
    assert host.chairs == ("P11",)


@pytest.mark.windowless
def test_esc_goes_back_to_the_match_that_was_open(host):
    host.start(BAT).press("2", "Enter", "T", "M", "Esc")
    assert host.scores == [1, 0, 1, 1, 1]


def test_everything_can_be_done_by_the_arrow_keys(host):
    host.set_up(SELSKAB, NAMES[:3])
    host.press("Down", "Right", "Down", "Left", "Left", "Down", "Right")
    host.press("Up", "Up", "Up", "Up", "Right", "C", "1")
    host.type("Bo", enter=False)
    host.press("Left", "Delete", "Backspace", "Enter")
    options = host.table.options
    assert (options.target, options.first, options.secret_guest) == (5, 3, True)
    assert [name for _, name in seats(host)] == ["Åsa", "Cai", "Bo"]


def test_lots_can_fall_on_anyone_and_that_one_starts(host):
    host.set_up(BAT, NAMES[:3])
    drawn = set()
    for _ in range(15):
        host.click_text("Who starts? Draw lots")
        drawn.add(host.line)
    first = values(host)["first"]
    host.press("Enter")
    assert drawn == {f"The lot falls on {name}!" for name in NAMES[:3]}
    assert host.table.seat(host.table.turn).name == first


@pytest.mark.parametrize(("game", "option", "value"), [(SELSKAB, "target", 8), (BAT, "rounds", 8)])
def test_the_same_again_remembers_the_game_its_players_and_its_options(host, game, option, value):
    host.set_up(game)
    host.click_scene(*[f"{option} ›"] * 2)
    host.press("Enter")
    host.games.by_id[game].put_away()
    host.restart()
    assert host.line == f"Last time: {GAMES[game].title}, with Åsa, Bo, Cai, Dina and Emil."
    host.click_text("The same again")
    assert values(host)[option] == str(value)
    host.press("Enter")
    assert (getattr(host.table.options, option), len(seats(host))) == (value, 5)


def test_it_says_which_decks_are_on(host):
    key = Library(host.services.documents).add(import_deck("Why _?").deck.but(name="Ours & more"))
    host.services.documents.save(DeckChoice(decks=(Chosen(key="ours-da"), Chosen(key=key))))
    host.set_up(SELSKAB)
    host.click_text("If the app deals: Partytable · Dansk and Ours & more")
    assert host.dialog


def test_the_length_comes_from_the_households_own_pace_once_there_is_one(host):
    host.set_up(BAT)
    usual = values(host)["rounds"]
    host.click_scene("rounds ›", "rounds ‹")
    assert values(host)["rounds"] == usual
    host.click_scene(*["rounds ‹"] * 2)
    assert "About 10 minutes" in host.texts()
    host.press("Enter")
    for seconds in (300, 300, 300, 3000, 300):  # with a break for cake
        host.now += seconds
        host.press("Enter")
    host.press("P")
    assert "About 25 min at your pace" in host.texts()


@pytest.mark.parametrize("again", ["Enter", "P Enter", "Esc 1 Enter"])
@pytest.mark.windowless
def test_numbers_and_looks_outlast_a_latecomer_and_a_leaver(host, again):
    host.set_up(BAT)
    host.press("Enter", "Enter", "T", "J")
    host.type("Fia")
    host.press("2", "Enter", "T", "P", "4", "L", "O")
    before = looks(host)
    host.press(*again.split())
    assert seats(host) == [(1, "Åsa"), (2, "Bo"), (6, "Fia"), (3, "Cai"), (5, "Emil")]
    for name in ("Gun", "Dina"):
        host.press("T", "J")
        host.type(name)
        host.press("5")
    assert seats(host)[-2:] == [(4, "Dina"), (7, "Gun")]
    assert before.items() <= looks(host).items()
    assert host.saved().match.table == host.table


def test_another_evening_numbers_the_chairs_afresh_and_keeps_the_looks(host):
    host.set_up(BAT)
    on_chair(host, "Bo")
    host.click_scene("look 9 fish", "look 9 rocket")
    host.press("Esc", "Enter", "Enter", "O")
    before, players = looks(host), host.services.documents.load(Players)
    host.services.documents.save(players.but(numbered_on=players.numbered_on - timedelta(days=7)))
    host.restart().press("1")
    host.drag("chair 2", "chair 1")
    host.press("Enter")
    assert (seats(host)[:2], looks(host), before["Bo"]) == ([(1, "Bo"), (2, "Åsa")], before, (9, "rocket"))


@pytest.mark.windowless
def test_two_who_have_chosen_alike_differ_at_one_table_and_keep_their_choice(host):
    same = tuple(person.but(look=Look(4, "cat")) for person in having_played(["Åsa", "Bo"]).people)
    host.services.documents.save(Players(people=same))
    host.set_up(BAT, ["Cai", "Åsa", "Bo", "Dina"])
    host.press("Enter", "Enter")
    assert looks(host)["Åsa"] == (4, "cat") and len({look.colour for look in looks(host).values()}) == 4
    assert set(same) <= set(host.services.documents.load(Players).people)


@each_once(language=LANGUAGES, game=GAMES)
def test_it_is_readable_with_a_crowd_a_bench_and_a_long_team(unopened, language, game):
    host = unopened.open(language=language)
    host.services.documents.save(
        having_played([f"Somebody Else {number}" for number in range(12)]).but(company=())
    )
    host.set_up(game, [*CROWD[:9], "Anne-Mette Vestergaard & Jens-Christian Kjeldgaard & Bo Ek"])
    host.assert_readable()
    host.click_scene("chair 10")
    host.assert_readable()


def test_a_look_stays_with_its_person_through_a_drag_and_a_name_can_be_put_right(host):
    host.set_up(BAT)
    before = {chair.name: chair.look for chair in host.draft.chairs}
    host.drag("chair 5", "chair 2")
    assert {chair.name: chair.look for chair in host.draft.chairs} == before
    on_chair(host, "Bo", "Change the name")
    host.type("Bosse")
    assert host.chairs == ("Åsa", "Emil", "Bosse", "Cai", "Dina")


@pytest.mark.windowless
def test_teams_from_another_game_are_split_where_everyone_can_play_alone(host):
    host.start("varsta-spraket", ["Åsa & Bo", "Cai & Dina", "Emil & Fia"]).press("C", "F2", "1")
    assert host.chairs == (*NAMES, "Fia")


@pytest.mark.windowless
def test_a_rematch_that_nobody_played_does_not_stand_in_the_way_next_week(host):
    host.start(BAT).press("Enter", "O", "Enter", pause=2)
    path = host.running.stored.file.path
    host.close()
    os.utime(path, (0, 1000))
    assert host.open().offers[len(GAMES)].label == "The same again"


@pytest.mark.windowless
def test_a_typed_team_of_people_who_have_chairs_takes_the_first_ones(host):
    host.set_up("varsta-spraket", ["Åsa", "Bo", "Cai", "Dina", "dina & Bo", "Åsa & Emil"])
    assert host.chairs == ("Åsa & Emil", "Cai", "Dina & Bo")


def test_backspace_leads_from_an_unplayed_first_match_back_to_its_set_up(host, home):
    host.set_up("cowardly-bat", ["Åsa", "Bo"])
    host.press("Enter", "Backspace")
    assert (host.running, host.chairs, list(home.glob("*/*.jsonl"))) == (None, ("Åsa", "Bo"), [])
    host.type("Cai")
    host.press("Enter")
    assert host.scores == [0, 0, 0]


@pytest.mark.windowless
def test_quick_steps_of_the_hourglass_all_count_and_are_one_change(host):
    host.start("letter-grid", seconds=90).press("Down", "Down", "Down", "Down", pause=0.2)
    assert (host.table.options.seconds, len(host.saved().match.steps())) == (70, 1)
    host.press("Backspace")
    assert host.table.options.seconds == 90


def test_a_full_screen_shows_the_tie_break(unopened):
    host = unopened.open(language="sv").start("cowardly-bat")
    host.make("end")
    host.press("F11")
    assert "Avgörande runda" in host.texts()


@pytest.mark.windowless
def test_after_one_of_the_apps_cards_a_box_cards_bonus_can_still_be_clicked(host):
    host.start("darlige-selskab").press("Space", "3")
    assert "Pickpocket" in host.texts()
    host.assert_readable()


@pytest.mark.parametrize("count", [0, 10, 15])
def test_on_one_screen_the_code_is_large_enough_to_scan_from_the_sofa(host, count):
    host.services.documents.save(PhoneBook(port=free_port()))
    host.press("F10", "Esc")
    host.set_up(BAT, [*CROWD, *(f"Guest {letter}" for letter in "abcde")][:count])
    image = host.page.panel.scene.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    (code,) = zxingcpp.read_barcodes(image)
    assert code.position.bottom_left.y - code.position.top_left.y > 0.25 * image.height()
    host.assert_readable()

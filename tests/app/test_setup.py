from PySide6.QtWidgets import QLabel, QPushButton

from tests.host import NAMES


def click(host, name):
    buttons = host.page.form.findChildren(QPushButton)
    host.click(next(b for b in buttons if b.isVisible() and name in (b.accessibleName(), b.text())))


def advice(host):
    return " ".join(label.text() for label in host.page.form.findChildren(QLabel) if label.isVisible())


def test_the_target_follows_the_number_of_seats_until_it_is_chosen(host):
    host.set_up("darlige-selskab", "ABCD")
    target = lambda: host.page.form.editors["target"]  # noqa: E731
    assert target().value() == 7
    host.type("E")
    assert target().value() == 6
    target().setValue(3)
    host.type("F")
    host.press("Enter")
    assert host.table.options.target == 3


def test_three_seats_are_offered_the_secret_guest(host):
    host.set_up("darlige-selskab", NAMES[:3])
    assert "Secret Guest" in advice(host)
    host.page.form.editors["secret_guest"].click()
    host.press("Enter", "0")
    assert host.table.scores == {1: 0, 2: 0, 3: 0, 0: 1}


def test_eleven_people_must_make_teams_and_pairs_are_one_click(host):
    host.set_up("darlige-selskab", "ABCDEFGHIJK")
    host.press("Enter")
    assert (host.running, "room for 10 seats" in advice(host)) == (None, True)
    click(host, "Make pairs")
    host.press("Enter")
    assert [seat.name for seat in host.table.seats] == ["A & B", "C & D", "E & F", "G & H", "I & J", "K"]


def test_who_starts_follows_the_person_through_moves_teams_and_splits(host):
    host.set_up("cowardly-bat")
    host.page.form.editors["first"].setCurrentIndex(3)
    for name in (
        "Move up: Dina",
        "Team up with the seat above: Bo",
        "Remove: Emil",
        "Split the team: Åsa & Bo",
    ):
        click(host, name)
    host.press("Enter")
    assert [seat.name for seat in host.table.seats] == ["Åsa", "Bo", "Dina", "Cai"]
    assert host.table.turn == 3


def test_a_count_outside_the_range_is_a_warning_and_no_refusal(host):
    host.set_up("cowardly-bat", NAMES[:2])
    assert "made for 4 to 7" in advice(host)
    host.press("Enter")
    assert host.running


def test_a_remembered_player_is_one_click_away(host):
    host.start("cowardly-bat").restart().press("1")
    click(host, "Remove: Cai")
    click(host, "+ Cai")
    assert host.draft.names == ("Åsa", "Bo", "Dina", "Emil", "Cai")


def test_esc_goes_back_to_the_match_that_was_open(host):
    host.start("cowardly-bat").press("2", "Enter", "M", "P", "Esc")
    assert host.scores == [1, 0, 1, 1, 1]


def test_playing_without_the_box_is_remembered(host):
    host.set_up("varsta-spraket")
    host.page.form.editors["no_box"].click()
    host.press("Enter")
    assert host.restart().games.by_id["varsta-spraket"].set_up().session.state.draft.options()["no_box"]


def test_arrows_in_the_empty_field_change_the_options(unopened):
    host = unopened.open(tv=True)
    host.set_up("darlige-selskab", NAMES[:3])
    host.press("Down", "Down", "Right", "Left")
    assert "The Secret Guest" in host.texts(tv=True)
    host.type("Bo", enter=False)
    host.press("Left", "Delete", "Backspace", "Enter")
    options = host.table.options
    assert (options.target, options.first, options.secret_guest) == (5, 2, True)


def test_enter_starts_the_match_after_a_box_has_been_ticked(host):
    host.set_up("darlige-selskab", NAMES[:3])
    host.press("Tab", "Tab", "Tab", "Space", "Enter")
    assert host.table.options.secret_guest


def test_on_a_full_screen_it_keeps_the_margin_of_a_scene(host):
    host.services.prefer(wide_margin=True)
    host.press("F11")
    host.set_up("varsta-spraket")
    form = host.page.form
    assert form.field.x() >= 0.079 * form.width()
    assert form.start_button.geometry().bottom() <= 0.921 * form.height()

import pytest

pytestmark = pytest.mark.windowless


@pytest.fixture
def bat(host):
    return host.start("cowardly-bat", ["Åsa", "Bo", "Cai", "Dina"], rounds=3)


@pytest.mark.parametrize(
    ("keys", "scores", "headline", "reason"),
    [
        ("Down Down Down Down", [1, 1, 1, 1], "Everyone scores", "Only one kind"),
        ("Left Left Right Right", [1, 1, 1, 1], "Everyone scores", "Evenly matched"),
        ("Right Left Right Right", [1, 0, 1, 1], "The Birds score", "3 against 1"),
        ("Down Down Down Left", [0, 0, 0, 1], "The Beasts score", "found out"),
        ("Right Right Left Down", [1, 1, 0, 1], "Birds and Bats score", "Bats join the winners"),
        ("Right Down Left Down", [1, 0, 1, 0], "Beasts and Birds score", "no winner to join"),
    ],
)
def test_one_press_a_seat_reveals_who_scores_and_why(bat, keys, scores, headline, reason):
    bat.press(*keys.split())
    assert bat.scores == scores
    assert headline in bat.texts()
    assert reason in bat.shown()
    assert "round 1 of 3" in bat.shown()


def test_the_race_is_back_for_the_next_round(bat):
    bat.press("Left", "Left", "Left", "Right")
    assert not bat.view.track
    bat.wait(12)
    assert bat.view.track
    assert "round 2 of 3" in bat.shown()
    assert [seat.name for seat in bat.view.seats if seat.tag == "Starts"] == ["Bo"]


def test_losers_and_enter(bat):
    bat.press("1", "3", "1", "4", "Enter")
    assert bat.scores == [1, 1, 0, 0]


def test_a_slow_double_enter_gives_nobody_a_point(bat):
    bat.press("1", "Enter", "Enter", "Enter", pause=0.5)
    assert bat.scores == [0, 1, 1, 1]
    bat.press("Enter")
    assert bat.scores == [1, 2, 2, 2]


def test_everyone_cannot_lose(bat):
    bat.press("1", "2", "3", "4", "Enter")
    assert (bat.table.rounds, bat.line) == (0, "Not everyone can lose: some side always scores.")


def test_backspace_takes_back_a_card_before_it_undoes_a_round(bat):
    bat.press("2", "Enter", "Left", "Right", "Backspace")
    assert "What did Cai play?" in bat.texts()
    bat.press("Backspace")
    assert bat.scores == [1, 0, 1, 1]
    bat.press("Backspace")
    assert bat.scores == [0, 0, 0, 0]


def test_quick_equal_cards_count_but_a_double_press_starts_no_round(bat):
    bat.press("Left", "Left", "Left", "Left", "Left", pause=0.1)
    assert (bat.table.rounds, bat.draft.step) == (1, "result")


def test_half_a_round_survives_a_restart_and_a_seat_leaving(bat):
    bat.press("Left", "Right")
    bat.restart().press("Space", "T", "P", "3", "L", "Right")
    assert bat.scores == [0, 1, 0, 1]


def test_the_last_reveal_comes_before_the_victory(bat):
    bat.press("1", "Enter", "1", "2", "Enter", "Right", "Left", "Left", "Left")
    assert "The Beasts score" in bat.texts()
    bat.press("Space")
    assert "Dina wins!" in bat.texts()


@pytest.mark.window
def test_by_mouse(bat):
    places = {bat.spot("Down").toTuple()}
    for kind in ("Beast", "Bat", "Bat", "Bat"):
        places.add(bat.spot("Down").toTuple())
        bat.click_text(kind)
    bat.click_button("O")
    assert len(places) == 1
    assert "Åsa wins!" in bat.texts()


def test_cards_are_entered_in_the_order_they_were_played(bat):
    bat.press("1", "Enter", "Right", "Left", "Left", "Left")
    assert bat.running.match.last.move.cards == {1: "beast", 2: "bird", 3: "beast", 4: "beast"}


def test_enter_leaves_a_reveal_and_scores_nothing(bat):
    bat.press("Left", "Left", "Left", "Right", "Enter")
    bat.press("Enter", pause=0.2)
    assert (bat.table.rounds, bool(bat.view.track)) == (1, True)

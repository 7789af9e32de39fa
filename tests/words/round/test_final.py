"""The final of Värsta språket, with the box's tiles or the app's."""

import pytest

from partytable.catalog import GAMES
from partytable.core.preferences import Preferences
from partytable.play.commands import HOST, TV, Make
from tests.host import CROWD, NAMES, assert_calm, assert_readable
from tests.sitting import Sitting
from tests.words.round.tables import Words

pytestmark = pytest.mark.usefixtures("speak")


class Final(Words):
    def __init__(self, scores=(4, 3, 2), names=NAMES, **options):
        game = GAMES["varsta-spraket"]
        options |= {"letters": "sv", "seconds": 10, "target": max(scores)}
        Sitting.__init__(self, game, names[: len(scores)], phones=(), **options)
        for seat, score in reversed(list(enumerate(scores, 1))):
            self.make("adjust", seat=seat, by=score) if score else None

    def make(self, move, **fields):
        self.send(Make(self.game.parts.rules.parse({"move": move, **fields})))
        return self

    def played(self):
        return self.press("Space").wait(14)

    def count(self, *texts):
        self.press("Enter")
        for text in texts:
            self.type(text)
        return self


@pytest.mark.parametrize("holds_bag", [False, True])
def test_it_waits_for_space_and_counts_down(holds_bag):
    final = Final(app_holds_bag=holds_bag).press("Enter").wait(60)
    assert final.state.sand == "ready"
    final.press("Space")
    for number in (3, 2, 1):
        assert final.session.view(TV).stage.count == number
        final.wait(1)
    assert final.state.sand == "running"


def test_the_totals_come_from_the_last_place_up_and_nothing_tells_the_winner_before():
    final, seen = Final().played().count("1", "5", ""), []
    assert final.scores == [5, 8, 2], "the score is saved before it is shown"
    while "Bo wins!" not in final.texts():
        seen.append([text for text in final.texts() if "=" in text])
        assert "win!" not in final.ask(2).title
        assert final.ask(2).score == ("8 points" if len(seen) == 4 else "3 points")
        assert final.reopened().state.draft == final.state.draft
        final.wait(2)
    assert (list(map(len, seen)), seen[1]) == ([0, 1, 2, 3], ["2 + 0 = 2"])


def test_words_bring_a_field_for_the_tiles_and_add_up_with_numbers_and_survive_undo():
    final = Final(shared_words_cancel=True).played().count("kal kall kal hus", "kal?", "kal", "lak", "4")
    move = final.state.last.move
    assert final.scores == [6, 4, 6]
    assert (move.racks, move.words) == ({1: "KAL?", 2: "LAK"}, {1: ("kal", "kall"), 2: ("kal",)})
    again = final.reopened().press("Backspace").press("3")
    assert (again.state.table.phase, again.laptop.text) == ("final", "4")
    assert again.type("1").press("Enter").state.table.scores == {1: 6, 2: 4, 3: 3}


def test_a_seats_tiles_check_its_words_and_give_its_best_missed():
    final = Final((5, 3, 2)).played().enter("lek").type("lek?m")
    final.tap(0, "Go on without Bo and Cai").press("C", "1").type("kamel")
    assert "The joker stands for A" in final.texts()
    assert {"Best missed word", "BLEK"} <= set(final.press("Esc", "B", "1").texts())


def test_the_police_is_asked_before_it_is_scored():
    final = Final().played().count("tirl", "tirl", "", "")
    assert (final.state.table.phase, "TIRL" in final.texts()) == ("final", True)
    assert final.press("A", "Enter").scores == [5, 3, 2]


@pytest.mark.parametrize(
    ("tiles", "why"), [("a" * 41, "at most 40 tiles"), ("abcde", "on the scoreboard: 4")]
)
def test_too_many_tiles_are_refused_and_unknown_ones_give_way_to_a_number(tiles, why):
    final = Final().played().enter("kal").type(tiles)
    assert why in final.session.view(HOST).line.why
    assert final.type("").enter("2", "", "").press("Enter").scores == [6, 3, 2]


@pytest.mark.parametrize("scores", [(15, 1), (16, 14, 13, 0, 9, 12, 11, 14, 3, 7)])
def test_its_scenes_are_calm_and_readable(scores):
    final = Final(scores, CROWD[::-1], app_holds_bag=True).press("Space").wait(3)

    def check():
        final.session.forget_notices()
        assert_readable(final.session.view(TV), Preferences(), ((640, 360), (480, 360)), final.now)
        assert_calm(final.session.view(TV), *CROWD, now=final.now)

    check()
    assert sum(len(rack.tiles) for rack in final.session.view(TV).stage.racks) == sum(scores)
    final.run_out()
    check()
    final.count(*["12"] * sum(score > 1 for score in scores)).wait(4)
    check()


def test_pens_down_can_be_taken_back():
    final = Final().press("Space").wait(6).press("P", "Backspace")
    assert (final.state.hourglass.held, final.scores) == (7, [4, 3, 2])


@pytest.mark.parametrize(("holds_bag", "asked"), [(True, "Åsa Dina"), (False, "Åsa Bo Dina")])
def test_no_words_are_asked_for_from_too_few_tiles(holds_bag, asked):
    final = Final((4, 1, 0, 2), app_holds_bag=holds_bag).played().press("Enter")
    for name in asked.split():
        assert final.laptop.layout.field.field.prompt == f"{name}: how many, or which words?"
        final.press("Enter")
    assert (final.state.table.phase, final.scores) == ("over", [4, 1, 0, 2])


@pytest.mark.parametrize(
    "slip",
    [
        [("undo", {}), ("redo", {})],
        [("set_options", {"options": {"target": 20}}), ("undo", {})],
        [("adjust", {"seat": 1, "by": -1}), ("adjust", {"seat": 1, "by": 1})],
        [("sit_out", {"seat": 1})],
    ],
)
def test_a_slip_out_of_it_and_back_keeps_its_racks_and_lists(slip):
    final = Final().played().enter("kal").type("kal?")
    before = final.state.draft.sheet, final.state.saved_hourglass
    for move, fields in slip:
        final.make(move, **fields)
    assert (final.state.draft.sheet, final.state.saved_hourglass) == before


def test_the_rack_that_is_being_counted_is_marked_since_two_seats_may_share_a_name():
    assert Final().played().count("3").session.view(TV).stage.chosen == 2

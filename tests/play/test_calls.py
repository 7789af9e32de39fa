"""The TV's calls follow from the record alone."""

import pytest

from partytable.catalog import GAMES
from partytable.core.languages import LANGUAGES
from partytable.core.moves import GiveTurn
from partytable.play.commands import HOST, TV, Make, Request
from partytable.play.remarks import remarks
from partytable.sound.messages import Cue
from tests.host import NAMES
from tests.sitting import Sitting

SELSKAB, BAT = GAMES["darlige-selskab"], GAMES["cowardly-bat"]

pytestmark = pytest.mark.usefixtures("speak")


def selskab(winners, **options):
    """Ten seats, so that the judge's turn stays out of the way."""
    sitting = Sitting(SELSKAB, [*NAMES, *"FGHIJ"], first=6, phones=(), **{"target": 9, **options})
    for winner in winners:
        if sitting.state.table.turn == int(winner):
            sitting.send(Make(GiveTurn(seat=6)))
        sitting.press(winner)
    return sitting


def found(sitting):
    return [tuple(remark) for remark in remarks(sitting.state.last, sitting.game.parts.rules)]


def call(sitting, language="en"):
    return sitting.session.view(TV.but(language=language)).call


@pytest.mark.parametrize(
    ("winners", "expected"),
    [
        ("1", [("first_point", 1, 1)]),
        ("11", []),
        ("111", [("streak", 1, 3)]),
        ("112", [("first_point", 2, 1)]),
        ("1122", []),
        ("11222", [("new_leader", 2, 0), ("streak", 2, 3)]),
        ("121", []),
        ("11123232", [("comeback", 2, 3)]),
        ("1112223", [("first_point", 3, 1)]),
    ],
)
def test_what_is_remarked_on(winners, expected):
    assert found(selskab(winners)) == expected


def test_match_point_is_called_rather_than_a_streak():
    said = call(selskab("222", target=4))
    assert (said.text.startswith("Match point"), said.name, said.seat) == (True, "Bo", 2)


def test_judging_a_round_does_not_break_a_streak():
    sitting = Sitting(SELSKAB, NAMES[:3], target=9).press("2", "3", "2", "2")
    assert found(sitting) == [("streak", 2, 3)]


def test_a_point_regained_after_a_lost_stake_is_no_first_point():
    sitting = selskab("1").press("S", "1", "2", "1")
    assert "first_point" not in [kind for kind, *_ in found(sitting)]


def test_what_most_seats_do_at_once_is_no_news():
    bat = Sitting(BAT, phones=()).press("5", "Enter")
    assert (found(bat), call(bat).text, call(bat).is_news) == ([], "4 players share the lead", False)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_vary_from_round_to_round(language):
    assert (
        len({call(selskab("1" * rounds), language).text.replace(str(rounds), "") for rounds in (3, 4, 5)})
        == 3
    )


def test_a_restart_keeps_the_call_and_an_undo_takes_it_away():
    sitting = selskab("111")
    said = call(sitting)
    assert call(sitting.wait(5)) == call(sitting.reopened()) == said
    sitting.press("2", "Backspace")
    assert (call(sitting).is_news, sitting.session.view(TV).splash) == (False, None)


@pytest.mark.parametrize(
    ("keys", "splash", "cue"),
    [
        ("1 1", "Åsa!", Cue.POINT),
        ("1", "Åsa!", Cue.CALL),
        ("1 P Space 2 1", "Bo robs Åsa!", Cue.DRAMA),
        ("B 3", "Bankrupt: Cai!", Cue.DRAMA),
    ],
)
def test_a_win_a_theft_and_a_bankruptcy_each_have_a_splash_and_a_sound(keys, splash, cue):
    *before, last = keys.split()
    sitting = selskab("").press(*before)
    offer = sitting.offer(last)
    effects = sitting.session.submit(Request(HOST, offer.command, offer.question), sitting.env)
    assert (sitting.session.view(TV).splash.text, cue in effects) == (splash, True)


def test_a_splash_is_there_for_a_moment_and_then_gone(unopened, qtbot):
    host = unopened.open(motion=True).start("darlige-selskab")
    host.texts()
    host.press("3")
    qtbot.waitUntil(lambda: "Cai!" in host.texts(), timeout=10_000)
    qtbot.waitUntil(lambda: "Cai!" not in host.texts() and not host.page.panel.scene.moving, timeout=10_000)


@pytest.mark.parametrize(("game", "keys"), [("darlige-selskab", "3"), ("cowardly-bat", "1 2 4 5 Enter")])
@pytest.mark.windowless
def test_at_bedtime_the_last_round_is_called_until_it_is_played(host, game, keys):
    host.start(game).press("T", "L")
    host.make("adjust", seat=3, by=1)
    assert "Last round!" in host.texts()
    host.press(*keys.split(), pause=2)
    assert "Cai wins!" in host.texts()


@pytest.mark.windowless
def test_at_bedtime_the_final_can_be_played_now(host):
    host.start("varsta-spraket").press("E", "Y", "T", "F")
    assert host.table.phase == "final" and "reached" not in host.shown()
    host.press("Backspace")
    assert host.table.phase == "playing"


def test_a_tie_break_settles_the_match_and_the_rematch_has_everyone(host, qtbot):
    host.set_up("cowardly-bat")
    host.press("Enter", "1", "3", "5", "Enter", "O")
    host.click_text("Tie-break")
    assert (host.table.in_play, "Tie-break!" in host.texts()) == ((2, 4), True)
    host.press("2", "Enter")
    assert "Dina wins!" in host.texts() and "Tie-break" not in [offer.label for offer in host.offers]
    host.press("Enter", pause=3)
    assert (len(host.table.in_play), host.table.options.rounds, host.table.options.tie_break) == (
        5,
        None,
        False,
    )
    host.press("F5")
    qtbot.waitUntil(lambda: host.draft.source is not None, timeout=60_000)
    [night] = host.draft.source.chronicle.nights.values()
    assert [(s.person.name, s.points) for s in night.standings[:3]] == [("Dina", 5), ("Bo", 3), ("Åsa", 2)]

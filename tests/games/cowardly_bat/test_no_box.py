"""With the hands on the phones, and no window."""

import json
from collections import Counter

import pytest

from partytable.catalog import GAMES
from partytable.core.languages import LANGUAGES
from partytable.core.moves import Join, Redo, SetOptions, SitIn, SitOut, Undo
from partytable.core.preferences import Preferences
from partytable.games.cowardly_bat.dealt_steps import Dealing, Laying, Scored
from partytable.games.cowardly_bat.hands import deck
from partytable.games.cowardly_bat.moves import Round
from partytable.games.cowardly_bat.rules import RULES, hands
from partytable.play.commands import TV, Make, Tick, Who
from tests.cases import short_and_long
from tests.host import CROWD, NAMES, assert_calm, assert_readable
from tests.sitting import Sitting

pytestmark = pytest.mark.usefixtures("speak")
BAT = GAMES["cowardly-bat"]
HEADER = {"partytable": 1, "game": BAT.id, "seats": NAMES[:3], "options": {"no_box": True, "rounds": 2}}
DEAL = {
    "move": "deal",
    "hands": {"1": {"beast": 2}, "2": {"bat": 1, "bird": 1}, "3": {"beast": 1, "bird": 1}},
}


def sit(names=NAMES[:4], **more):
    return Sitting(BAT, names, no_box=True, **more)


def recorded(*moves):
    return Sitting(BAT, lines=[json.dumps(line) for line in (HEADER, *moves)], phones=(1, 2, 3))


def held(sitting):
    return {seat: hand.total() for seat, hand in hands(sitting.state.table).by_seat.items()}


def lay(sitting, seat, way=0):
    """Its first card. The ways are face down and then face up, each as a Beast and then as a Bird."""
    for at in (0, way):
        options = [one for one in sitting.offers(Who(seat)) if one.role == "option" and one.enabled]
        assert sitting.take(options[at], Who(seat)) == []
    return sitting


def play_round(sitting):
    for seat in sitting.state.table.in_play_from(sitting.state.table.turn):
        lay(sitting, seat)
    while not isinstance(sitting.state.draft, Scored):
        sitting.wait(1)
    return sitting


def bluffed():
    sitting = recorded(DEAL).tap(1, "Beast ×\xa02").tap(1, "Face down: “Beast!”")
    return (
        sitting.tap(2, "Bat ×\xa01")
        .tap(2, "Face down: “Bird!”")
        .tap(3, "Bird ×\xa01")
        .tap(3, "Face up: “Bird!”")
    )


@pytest.mark.parametrize(("size", "counts"), [(28, (11, 6, 11)), (35, (14, 7, 14)), (49, (20, 9, 20))])
def test_the_deck_has_two_of_each_side_to_a_bat(size, counts):
    assert tuple(deck(size).values()) == counts


def test_it_deals_the_whole_deck_once_every_seat_has_a_phone_and_tells_what_it_holds():
    sitting = sit(phones=(1, 2, 3))
    assert (sitting.state.draft, sitting.session.view(TV).stage.title) == (Dealing(), "Waiting for Dina.")
    sitting.phones |= {4}
    sitting.send(Tick())
    assert held(sitting) == dict.fromkeys((1, 2, 3, 4), 7)
    assert sum(hands(sitting.state.table).by_seat.values(), Counter()) == deck(28)
    assert sitting.session.view(TV).stage.counts == (11, 6, 11)
    assert sitting.reopened().state.table == sitting.state.table


def test_the_host_can_deal_without_a_phone_and_an_undone_deal_comes_back_the_same():
    sitting = sit(phones=(1,)).press("Space")
    table, sitting.phones = sitting.state.table, frozenset((1, 2, 3, 4))
    assert held(sitting.press("Backspace").wait(3)) == {}
    assert sitting.press("Space").state.table == table


def test_face_down_cards_are_turned_one_by_one_and_only_then_scored():
    sitting, seen = bluffed(), []
    for _ in range(4):
        view = sitting.session.view(TV)
        seen.append(
            (view.headline.text, [kind for *_, kind in view.stage.cards], sitting.state.table.top_score)
        )
        sitting.wait(2)
    assert seen == [
        ("Cards on the table!", [None, None, "bird"], 0),
        ("Åsa told the truth", ["beast", None, "bird"], 0),
        ("Bo lied!", ["beast", "bat", "bird"], 0),
        ("Beasts and Birds score", ["beast", "bat", "bird"], 1),
    ]
    marks = BAT.parts.story.marks(sitting.state.last)
    assert [mark.seat for mark in marks if mark.award == "liar"] == [2]


def test_an_undo_gives_back_the_hands_and_asks_for_the_last_card_again():
    sitting = bluffed().wait(6).press("Backspace")
    assert sitting.state.table == recorded(DEAL).state.table
    assert [one.seat for one in sitting.state.draft.laid] == [1, 2]
    assert sitting.tap(2, "Undo").session.ask(Who(2)).is_asking


def test_no_seat_can_take_back_a_round_that_the_app_has_turned():
    sitting = bluffed().wait(6)
    assert sitting.state.table.rounds == 1
    assert not [one for seat in (1, 2, 3) for one in sitting.offers(Who(seat)) if "Undo" in one.label]


def test_nobody_waits_for_a_sleeping_phone_and_a_random_card_is_no_lie():
    sitting = recorded(DEAL).tap(None, "Lay a random card for Åsa").tap(3, "Lay a random card for Bo")
    played = lay(sitting, 3).wait(8).state.last.move
    assert (played.cards[1], played.calls, held(sitting)) == ("beast", {3: "beast"}, {1: 1, 2: 1, 3: 1})


def test_a_latecomer_is_dealt_in_and_a_leaver_keeps_the_hand():
    sitting = lay(play_round(sit(NAMES[:3], phones=(1, 2, 3, 4))).wait(12), 2)
    sitting.send(Make(Join(name="Dina", after=3)))
    assert (held(sitting), len(sitting.state.draft.laid)) == ({1: 6, 2: 6, 3: 6, 4: 6}, 1)
    lay(sitting, 3).send(Make(SitOut(seat=2)))
    assert [one.seat for one in sitting.state.draft.laid] == [3]
    lay(lay(sitting, 4), 1).wait(22).send(Make(SitIn(seat=2)))
    assert held(sitting) == {1: 5, 2: 6, 3: 5, 4: 5}
    assert hands(sitting.state.table).deck == tuple(deck(21).values())


def test_a_longer_match_gets_more_cards_and_ends_with_the_last():
    sitting = play_round(recorded(DEAL))
    sitting.send(Make(SetOptions(options={"rounds": 3})))
    assert held(sitting.tap(2, "Next round")) == {1: 2, 2: 2, 3: 2}
    play_round(play_round(sitting).wait(12))
    assert (sitting.state.table.phase, held(sitting)) == ("over", {1: 0, 2: 0, 3: 0})


def test_a_record_needs_no_deal_but_a_dealt_hand_is_kept_to():
    cards = {1: "bat", 2: "bat", 3: "bird"}
    assert recorded({"move": "round", "cards": cards}).state.table.scores == {1: 0, 2: 0, 3: 1}
    assert isinstance(recorded({"move": "round", "losers": [1]}).state.draft, Laying)
    assert recorded(DEAL).send(Make(Round(cards=cards))) == ["not_in_hand"]
    assert RULES.standings(recorded(DEAL).state.table).keys() == {
        "phase",
        "turn",
        "scores",
        "winners",
        "target",
    }


def test_a_past_round_is_put_right_by_who_scored_and_keeps_its_cards():
    sitting = bluffed().wait(6)
    step, before = sitting.state.last, hands(sitting.state.table)
    (row,) = BAT.parts.editor.rows(step.before, step.move)
    sitting.send(Make(sitting.state.amending(row.choices[1].move)))
    assert (sitting.state.table.scores, hands(sitting.state.table)) == ({1: 1, 2: 1, 3: 1}, before)


@short_and_long("seed", 1, 2)
def test_any_moment_outlasts_a_kill_and_an_undo_and_no_picture_tells_a_card(seed):
    pictures, steps = set(), set()
    for sitting in sit(seed=seed, rounds=3).wander(250, seed):
        state = sitting.state
        steps.add(state.draft.step)
        pictures |= {tuple(one.art for one in sitting.offers(who) if one.art) for who in sitting.viewers}
        again = sitting.reopened()
        assert (again.state.table, again.state.draft) == (state.table, state.draft)
        if state.last and again.send(Make(Undo())) and again.state.undone:
            again.send(Make(Redo()))
            assert hands(again.state.table) == hands(state.table)
    assert pictures == {(), ("beast", "bat", "bird"), ("beast", "bird", "beast", "bird")}
    assert steps >= {"laying", "turning", "scored"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("names", [NAMES[:2], CROWD], ids=["2 seats", "10 seats"])
def test_the_table_is_readable_and_calm(speak, language, names):
    speak(language)
    sitting, views = sit(names, phones=(1,)), {}

    def look(sitting):
        view = sitting.session.view(TV)
        views[sitting.state.draft.step, type(view.stage)] = view

    look(sitting)
    sitting.after_each_command = look
    play_round(sitting.press("Space")).wait(12)
    assert len(views) == 6
    cards = [one.label.split()[0] for one in sitting.offers(Who(1)) if one.art]
    for view in views.values():
        assert_readable(view, Preferences(), ((640, 360), (480, 360)))
        assert_calm(view, *cards, *names, most=14)

"""A wrong round or a wrong score, noticed later."""

import pytest

from partytable.catalog import GAMES
from partytable.core.moves import Adjust, Rename, Undo
from partytable.core.preferences import Preferences
from partytable.play.commands import HOST, TV, Make, Request, Sender, Who
from partytable.play.effects import Refused
from partytable.play.put_right import PutRight
from tests.host import CROWD, assert_readable
from tests.sitting import Sitting

FIRST_OF_FOUR = ("I", "Left", "Left", "Left")
BATS = {"move": "round", "cards": dict.fromkeys(range(1, 11), "bat")}


def played(game, *moves, **options):
    sitting = Sitting(GAMES[game], phones=(), **options)
    for move in moves:
        sitting.send(Make(sitting.game.parts.rules.parse(move)))
    return sitting.wait(20)


def won_by(*winners, **options):
    return played("darlige-selskab", *({"move": "round", "winner": seat} for seat in winners), **options)


def scores(sitting):
    return list(sitting.state.table.scores.values())


def shown(sitting):
    view = sitting.laptop.view()
    return view.headline.text, " ".join(view.line).strip(), [seat.tag for seat in view.seats if seat.tag]


def test_the_last_winner_is_mended_in_three_presses_and_one_undo_takes_that_back():
    sitting = won_by(2, 3).press("I", "4", "Enter")
    assert (scores(sitting), sitting.state.mode) == ([0, 1, 0, 1, 0], None)
    assert scores(sitting.reopened().press("Backspace")) == [0, 1, 1, 0, 0]


def test_a_past_round_has_the_names_that_the_seats_have_now():
    sitting = won_by(2)
    for seat, name in ((1, "Åse"), (2, "Bob")):
        sitting.send(Make(Rename(seat=seat, name=name)))
    assert shown(sitting.press("I"))[:2] == (
        "1. Bob wins the round.",
        "Judged by Åse. Choose what really happened.",
    )
    labels = {offer.label for offer in sitting.session.ask(HOST).offers}
    assert "Bob" in labels and "Bo" not in labels


def test_a_correction_is_still_told_after_a_restart():
    sitting = won_by(2, 3).press("Space", "Esc", "I", "4", "Enter")
    for each in (sitting, sitting.reopened()):
        assert each.session.view(TV).line.why.startswith("Corrected")


def test_an_earlier_round_shows_before_and_after_and_keeps_the_later_ones():
    sitting = won_by(2, 3, 4, 5).press(*FIRST_OF_FOUR)
    assert shown(sitting) == ("1. Bo wins the round.", "Judged by Åsa. Choose what really happened.", [])
    assert shown(sitting.press("5")) == (
        "1. Emil wins the round.",
        "Bo: draw up to 13. Emil: keep 11 in hand.",
        ["1 → 0", "1 → 2"],
    )
    assert sitting.session.ask(HOST).crib == ("Bo: 1 → 0", "Emil: 1 → 2")
    assert scores(sitting) == [0, 1, 1, 1, 1]
    assert (scores(sitting.press("Enter")), sitting.state.table.turn) == ([0, 0, 1, 1, 2], 5)


@pytest.mark.parametrize("cancel", ["Esc", "Backspace"])
def test_a_cancel_changes_nothing_and_a_separate_tv_has_seen_none_of_it(cancel):
    sitting = won_by(2, 3)
    record, tv = sitting.text, sitting.session.view(TV)
    assert sitting.press("I", "B", "Left", "R", "Right", "Right", "+").session.view(TV) == tv
    assert (sitting.press(cancel).text, sitting.state.mode) == (record, None)


@pytest.mark.parametrize(("decision", "result"), [("K", [1, 0, 1, 1, 2]), ("R", [0, 0, 1, 1, 2])])
def test_a_later_move_that_no_longer_fits_is_named_and_the_host_decides(decision, result):
    rounds = [{"move": "round", "winner": seat} for seat in (2, 3, 4, 5)]
    sitting = played("darlige-selskab", *rounds, {"move": "round", "winner": 1, "stakes": [2]})
    assert shown(sitting.press(*FIRST_OF_FOUR, "Left", "5"))[1:] == (
        "No longer fits: Round 5. Bo has no point to stake.",
        [],
    )
    assert sitting.offer("Enter") is None
    assert scores(sitting.press(decision, "Enter")) == result


def test_a_change_that_ends_the_match_earlier_can_drop_all_the_rounds_after_it():
    sitting = won_by(3, 4, 5, 1, target=2).press("I", "Left", "Left", "3")
    assert shown(sitting.tap(None, "Remove all 2 that do not fit"))[1].startswith("Won by Cai.")
    assert scores(sitting.press("Enter")) == [0, 0, 2, 0, 0]


def test_a_remote_tells_two_annas_scores_apart():
    sitting = won_by(names=("Anna", "Anna", "Bo")).press("T", "I")
    assert {offer.group for offer in sitting.offers()} == {"", "Anna", "Anna (2)", "Bo"}


def test_a_removed_turn_leaves_the_later_ones_with_those_who_played_them():
    sitting = played("varsta-spraket", *[{"move": "examen", "correct": True}] * 3)
    assert shown(sitting.press("I", "Left", "Left", "R"))[1].endswith("Åsa: put 1 back in the bag.")
    assert not sitting.press("K").offer("Enter").enabled
    assert (scores(sitting.press("R", "Enter")), sitting.state.table.turn) == ([0, 1, 1, 0, 0], 4)


def test_a_turn_can_become_another_square():
    sitting = played("varsta-spraket", {"move": "corner"}).press("I", "D", "2", "5", "Enter")
    assert scores(sitting) == [2, 1, 0, 0, 1]


def test_it_says_why_when_a_later_duel_evens_a_change_out():
    duel = {"move": "duel", "opponent": 1, "winner": 2}
    sitting = played("varsta-spraket", {"move": "examen", "correct": True}, duel).press("I", "Left")
    line = shown(sitting.tap(None, "Wrong answer"))[1]
    assert "2. Bo won the duel against Åsa. With the change, that gives Åsa 0, not −1." in line


def test_any_score_is_put_right_and_none_goes_below_nothing():
    sitting = won_by(2).press("I", "Right", "5", "+", "+", "2", "-", "-")
    assert shown(sitting)[2] == ["1 → 0", "0 → 2"]
    assert scores(sitting.press("Enter").reopened()) == [0, 0, 0, 0, 2]


def test_a_victory_that_is_put_right_says_so_and_reopens_the_match():
    sitting = won_by(2, target=1).press("I", "Right", "2", "-")
    assert shown(sitting)[1].startswith("The match goes on.")
    assert sitting.press("Enter").state.table.phase == "playing"


def test_it_follows_what_phones_do_meanwhile():
    sitting = won_by(2, 3).press("I", "4")
    sitting.send(Make(Undo()))
    assert (shown(sitting)[0], sitting.offer("Enter").enabled) == ("1. Bo wins the round.", False)
    sitting.press("3").send(Make(Adjust(seat=5, by=1)))
    assert scores(sitting.press("Enter")) == [0, 0, 1, 0, 1]


def test_it_gives_no_reveal_away():
    sitting = Sitting(GAMES["cowardly-bat"]).press("T", "I")
    for seat in range(1, 6):
        sitting.tap(seat, "Bird" if seat == 1 else "Beast")
        if sitting.session.flow.moment(sitting.state) == "suspense":
            assert (shown(sitting), sitting.laptop.view().seats) == (("The scores", "", []), ())
    assert sitting.state.table.rounds == 1


def test_a_remote_does_not_turn_to_an_earlier_evenings_round():
    def tap(label):
        offer = next(offer for offer in sitting.offers() if offer.label == label and offer.enabled)
        request = Request(HOST, offer.command, offer.question, Sender("remote", earlier_moves=1))
        return [one.code for one in sitting.session.settle(request, sitting.env) if isinstance(one, Refused)]

    sitting = won_by(2)
    assert (tap("Put right"), tap("Round 1"), shown(sitting)[0]) == ([], ["earlier_evening"], "The scores")
    sitting.press("Left", "3")  # on the laptop
    assert (tap("Make the change"), scores(sitting)) == (["earlier_evening"], [0, 1, 0, 0, 0])


def test_a_seats_undo_names_what_it_takes_back():
    sitting = Sitting(GAMES["darlige-selskab"]).press("3")
    assert not any(offer.label.startswith("Undo") for offer in sitting.offers(Who(2)))
    assert scores(sitting.tap(1, "Undo: Cai wins the round.")) == [0] * 5


@pytest.mark.parametrize("game", GAMES)
def test_every_page_is_readable_with_ten_seats(speak, game):
    sitting = played(game, GAMES[game].sample[0] if game != "cowardly-bat" else BATS, names=CROWD)
    for key in ("T", "I", "Right", "+"):
        assert_readable(sitting.press(key).laptop.view(), Preferences(), keys=[True])
    assert isinstance(sitting.state.mode, PutRight)


def test_a_winning_answer_is_retyped_or_taken_away():
    card = {"text": "I love _ and _.", "answers": 2}
    told = {"move": "round", "winner": 2, "card": card, "sentence": "I love dgs and cats."}
    sitting = played("darlige-selskab", told).press("I", "T")
    assert sitting.laptop.text == "dgs / cats"
    assert "I love dogs and cats." in sitting.type("dogs / cats").session.ask(HOST).detail
    assert sitting.press("Enter").reopened().state.last_play.move.sentence == "I love dogs and cats."
    assert sitting.press("I").tap(None, "Take it away").press("Enter").state.last_play.move.sentence is None


def test_a_mistyped_count_in_the_final_is_typed_anew():
    sitting = played("varsta-spraket", {"move": "call_final"}, {"move": "final", "counts": {"1": 5, "2": 44}})
    assert sitting.press("I", "2", "W").laptop.text == "44"
    assert "had the turn" not in shown(sitting)[1]
    assert sitting.type("4").press("Enter").state.table.winners == (1,)


def test_namesakes_are_told_apart_in_running_text_and_shown_as_typed_beside_their_emblems():
    view = played(
        "cowardly-bat", {"move": "round", "losers": [3]}, names=["Anna", "Bo", "Anna"]
    ).session.view(TV)
    assert view.line.why == "A point to everyone but Anna (heart)."
    assert [seat.name for seat in view.seats] == ["Anna", "Bo", "Anna"]

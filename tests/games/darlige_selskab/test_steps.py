"""A round's steps, on the laptop and on phones, with no window."""

import pytest

from partytable.cards.choice import DeckChoice
from partytable.cards.ours import our_deck
from partytable.catalog import GAMES
from partytable.core.moves import SitOut
from partytable.core.preferences import Preferences
from partytable.core.quotes import Quotes
from partytable.games.darlige_selskab.dealing import SendCard, shuffle
from partytable.games.darlige_selskab.result import RESULT_SECONDS
from partytable.play.commands import HOST, TV, Make, Who
from partytable.play.jotting import Jot
from tests.host import CROWD, NAMES, assert_calm, assert_readable
from tests.sitting import Sitting

pytestmark = pytest.mark.usefixtures("speak")


def after(winners="", names=NAMES, **options):
    """Those rounds have been played, and their news is over."""
    sitting = Sitting(GAMES["darlige-selskab"], names, **options)
    for winner in winners:
        sitting.press(winner).wait(RESULT_SECONDS)
    return sitting


def scores(sitting):
    return [score for _, score in sorted(sitting.state.table.scores.items())]


def held(sitting):
    return sitting.state.draft.contest.held


def find(sitting, seat, label):
    return next(offer for offer in sitting.offers(Who(seat)) if offer.caption == label and offer.enabled)


def write(sitting, seat, text, kind=Jot):
    who = Who(seat) if seat else HOST
    offer = next(offer for offer in sitting.offers(who) if isinstance(offer.command, kind) and offer.label)
    return sitting.take(offer, who, text)


def seats_offered(sitting):
    return [offer.seat for offer in sitting.offers() if offer.role == "seat" and offer.enabled]


def test_a_stake_is_two_more_presses_and_only_for_those_with_a_point():
    sitting = after("34").press("S")
    assert seats_offered(sitting) == [4]  # Cai has a point too, but judges
    assert scores(sitting.press("4", "5")) == [0, 0, 1, 0, 2]
    assert sitting.session.view(TV).line.why == "Lost stake: Dina."


@pytest.mark.parametrize(("winner", "expected"), [("5", [0, 0, 0, 0, 2]), ("4", [0, 0, 0, 2, 0])])
def test_a_stake_just_after_the_verdict_is_that_rounds(winner, expected):
    sitting = after("4").press(winner, "S").wait(RESULT_SECONDS).press("4")
    assert (scores(sitting), sitting.state.table.rounds) == (expected, 2)


def test_a_late_stake_can_win_the_match_and_be_undone():
    sitting = after("4", target=2).press("5").tap(4, "I staked in round 2")
    assert sitting.state.table.winners == (5,)
    assert (scores(sitting.press("Backspace")), sitting.state.table.phase) == ([0, 0, 0, 1, 1], "playing")


def test_a_pickpocket_just_after_the_verdict_robs_in_that_round():
    sitting = after("4").press("3", "P").wait(RESULT_SECONDS).press("4")
    assert (scores(sitting), sitting.state.table.rounds) == ([0, 0, 2, 0, 0], 2)


def test_the_judges_phone_adds_a_forgotten_theft():
    assert scores(after("4").tap(2, "Cai wins").tap(2, "Cai robs Dina!")) == [0, 0, 2, 0, 0]


@pytest.mark.parametrize(("key", "points", "coming"), [("Enter", 1, None), ("Space", 2, "bankruptcy")])
def test_a_bankruptcy_just_after_the_verdict_asks_for_which_round(key, points, coming):
    sitting = after("4").press("4", "B")
    assert scores(sitting)[3] == 2
    assert (scores(sitting.press(key))[3], held(sitting).bonus) == (points, coming)


def test_the_pickpocket_offers_only_neighbours_with_a_point_through_a_restart():
    sitting = after("245").press("P", "3").reopened()
    assert seats_offered(sitting) == [2, 4]  # the judge too, but not Emil
    assert scores(sitting.press("4")) == [0, 1, 2, 0, 1]


def test_the_pickpocket_asks_nothing_when_the_stake_was_the_last_point():
    assert scores(after("4").press("P", "S", "4", "3")) == [0, 0, 2, 0, 0]


def test_a_thief_may_steal_nothing_but_not_by_habit():
    sitting = after("4").press("P", "3")
    assert (sitting.offer("Enter"), sitting.offer("Space")) == (None, None)
    assert scores(sitting.press("N")) == [0, 0, 1, 1, 0]


def test_the_judge_can_answer_for_a_thief_whose_phone_is_away():
    sitting = after("4").press("P").tap(2, "Cai wins")
    assert find(sitting, 3, "Rob Dina")
    assert scores(sitting.tap(2, "Rob Dina")) == [0, 0, 2, 0, 0]


def test_the_judge_can_take_a_skip_back_and_a_second_tap_skips_no_more():
    sitting = after().press("Space")
    first, skip = held(sitting), find(sitting, 1, "Skip the card")
    assert [sitting.take(skip, Who(1)) for _ in range(2)] == [["skipped"], ["not_offered"]]
    sitting.take(find(sitting, 1, "Take the skip back"), Who(1))
    assert held(sitting) == first


def test_a_second_tap_on_deal_or_on_what_was_there_before_it_does_nothing():
    sitting = after()
    deal, win = find(sitting, 1, "Use the app's cards"), find(sitting, 1, "Emil wins")
    sitting.take(deal, Who(1))
    dealt = held(sitting)
    assert [sitting.take(offer, Who(1)) for offer in (deal, win)] == [["not_offered"]] * 2
    assert (held(sitting), sitting.state.table.rounds) == (dealt, 0)


def test_stakes_that_cross_the_deal_and_each_other_all_count():
    sitting = after("45").press("2")
    taps = [
        (seat, find(sitting, seat, label))
        for seat, label in ((2, "Stake a point"), (4, "I staked in round 3"))
    ]
    taps.append((5, find(sitting, 5, "I staked in round 3")))
    sitting.press("Space")
    assert [sitting.take(offer, Who(seat)) for seat, offer in taps] == [[]] * 3
    assert (sitting.state.draft.stakes, scores(sitting)) == ((2,), [0, 3, 0, 0, 0])


def test_bankruptcy_says_once_that_the_points_are_lost():
    sitting = after("44").press("B")
    view = sitting.session.view(TV)
    assert (view.call.text, view.line) == (
        "Bankruptcy",
        ("", "The worst answer loses its old points."),
    )
    assert sitting.session.ask(Who(4)).detail == view.line.todo
    assert scores(sitting.tap(3, "Dina goes bankrupt"))[3] == 1


def test_the_guest_wins_rounds_but_never_judges_or_uses_a_bonus():
    sitting = after("2", NAMES[:3], secret_guest=True, phones=()).press("P", "0")
    assert sitting.session.view(TV).line.todo == "The Guest cannot use bonuses."
    assert (scores(sitting), sitting.state.table.turn) == ([1, 0, 1, 0], 3)


def test_backspace_takes_back_the_round_in_progress_first():
    sitting = after("4").press("W", "S", "4", "Backspace", "Backspace")
    assert (held(sitting).bonus, sitting.state.draft.stakes, sitting.state.table.rounds) == (None, (), 1)


def test_phones_show_the_card_and_then_their_owners_result():
    sitting = after("45")
    write(sitting, 3, "I love _.")
    assert {sitting.session.ask(Who(seat)).slip.text for seat in range(1, 6)} == {"I love ____."}
    sitting.press("P", "S", "4", "1", "5")
    asks = [sitting.session.ask(Who(seat)) for seat in (1, 4, 5)]
    assert (asks[0].title, asks[1].status, asks[2].title) == (
        "You won!",
        "You lose your stake.",
        "Åsa robs you!",
    )


def test_one_field_takes_the_card_its_answers_and_a_quote():
    sitting = after()
    write(sitting, None, "I love _ and _.")
    write(sitting.press("3"), 3, "Dogs / Cats")
    assert sitting.session.view(TV).stage.text == "I love dogs and cats."
    write(sitting, 4, "Not my oars")
    assert [quote.text for quote in sitting.documents.load(Quotes).quotes] == ["Not my oars"]


def test_what_the_laptop_types_outlasts_the_phones_moves():
    sitting = after().press("Space", "Q").tap(1, "Cai wins").type("Not my oars").press("Enter")
    assert [quote.text for quote in sitting.documents.load(Quotes).quotes] == ["Not my oars"]
    sitting.press("Q").tap(2, "Deal a card").type("Zebras")
    assert "zebras" in sitting.state.last_play.move.sentence.lower()


def test_a_slow_winners_answer_is_kept_and_leaves_the_next_card_on_the_tv():
    sitting = after()
    write(sitting, None, "I love _.")
    write(sitting.press("3", "Space"), 3, "Dogs")
    assert sitting.state.last_play.move.sentence == "I love dogs."
    assert sitting.session.view(TV).stage.text == held(sitting).card.text


def test_a_guests_card_gets_a_reason_or_is_told_when_it_comes_and_then_does():
    sitting = after("3")
    assert write(sitting, 4, "___", SendCard) == ["no_words"]
    assert write(sitting, 4, "Zebra _", SendCard) == ["sent_to_the_box"]
    assert held(sitting.tap(2, "Deal a guest's card")).card.text == "Zebra _"


def test_the_cards_follow_the_language_after_a_guests_card_is_kept():
    sitting = after("3")
    write(sitting, 4, "Zebra _", SendCard)
    sitting.press("Space", "G")
    ours, written = shuffle(sitting.env.but(language="sv")).decks
    assert (ours, [card.text for card in written.cards()]) == (our_deck("sv"), ["Zebra _"])
    assert sitting.documents.load(DeckChoice).language is None


def test_the_family_filter_stops_a_crude_card_from_a_phone():
    sitting = after()
    sitting.documents.save(Preferences(family_filter=True))
    assert [write(sitting, 4, "Fuck _", SendCard), write(sitting, 1, "Fuck _")] == [["crude"]] * 2


def test_the_family_filter_keeps_a_crude_answer_that_the_host_types_off_the_tv():
    sitting = after()
    sitting.documents.save(Preferences(family_filter=True))
    write(sitting, None, "I love _.")
    assert write(sitting.press("3"), None, "Fuck") == ["quoted_quietly"]
    assert "fuck" not in repr(sitting.session.view(TV)).lower()


def scenes(names):
    """With the texts of their cards."""
    sitting = after("245", names, phones=())
    yield after("", names)
    for keys in (["P"], ["3"], ["4"]):
        yield sitting.press(*keys)
    yield sitting.wait(RESULT_SECONDS)
    yield sitting.press("B")
    for text, keys in (("Mormor _ mormor _.", []), ("Mormor / mormor", ["3"])):
        yield sitting.press(*keys)
        write(sitting, None, text)
        yield sitting


@pytest.mark.usefixtures("qapp")
def test_every_scene_is_calm():
    for sitting in scenes(NAMES):
        view = sitting.session.view(TV)
        assert_calm(view, "mormor", most=15)  # with the race's header and labels


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("language", ["sv", "da"])
def test_every_scene_is_readable_with_ten(language):
    for sitting in scenes(CROWD):
        view = sitting.session.view(Who(language=language))
        assert_readable(view, Preferences(), [(1024, 768)])


def test_the_news_is_only_at_the_reveal():
    sitting = after("4").press("P", "3", "4")
    view = sitting.session.view(TV)
    assert (view.call.text, view.line) == ("Cai robs Dina!", ("", "Photograph the winning answer!"))
    assert not sitting.wait(RESULT_SECONDS).session.view(TV).call.is_news
    assert sitting.press("Space").session.view(TV).headline is None


@pytest.mark.parametrize(("target", "is_offered"), [(6, True), (3, False), (12, False)])
def test_a_leaver_brings_no_new_target_to_a_table_that_chose_its_own(target, is_offered):
    sitting = after(target=target)
    sitting.send(Make(SitOut(seat=5)))
    assert ("Use 7 as the target" in [one.label for one in sitting.offers()]) == is_offered

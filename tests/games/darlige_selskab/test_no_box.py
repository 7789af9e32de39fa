"""Det Dårlige Selskab with the answer cards on the phones."""

import json

import pytest

from partytable.cards.dealer import is_crude_card
from partytable.cards.ours import our_answers
from partytable.core.documents import MemoryDocumentStore
from partytable.core.moves import Adjust, Join, Redo, SitOut, Undo
from partytable.core.players import Players
from partytable.core.preferences import Preferences
from partytable.games.darlige_selskab.rules import RULES, cards_held, stacks
from partytable.phones import wire
from partytable.phones.book import PhoneBook
from partytable.phones.party import Party
from partytable.phones.screen import Screen
from partytable.phones.sealing import TO_PHONE
from partytable.play.commands import HOST, TV, Make, Tick, Who
from tests.games.darlige_selskab.dealt import (
    GAME,
    cards,
    crown,
    lit,
    named,
    place_of,
    play,
    sentence,
    sit,
    turn_all,
)
from tests.host import NAMES, assert_calm, assert_readable
from tests.sitting import Sitting

pytestmark = pytest.mark.usefixtures("speak")
TEN = [f"Player {letter}" for letter in "ABCDEFGHIJ"]


def sizes(sitting):
    return [len(cards_held(sitting.state.table, seat)) for seat in sitting.state.table.in_play]


def test_a_round_keeps_its_sentence_refills_the_hands_and_deals_the_next_card():
    sitting = sit(answers=100)
    card = cards_held(sitting.state.table, 3)[0]
    assert (sizes(sitting), cards(sitting, 3)[0].label) == ([13] * 4, card.capitalize())
    crown(play(sitting), 3)
    assert sitting.state.last.move.sentence == f"I love {card}."
    assert sizes(sitting) == [13, 13, 12, 13] and card not in stacks(sitting.state.table)[3]
    assert sentence(sitting.wait(12), 1) == "I love _."
    assert "thing" not in json.dumps(RULES.standings(sitting.state.table))


def test_blanks_fill_in_order_and_a_play_can_be_changed_until_the_last_is_in():
    sitting = sit("_ beats _.", answers=100)
    first, second, third = cards_held(sitting.state.table, 2)[:3]
    sitting.tap(2, second.capitalize())
    assert (sentence(sitting, 2), lit(sitting, 2).enabled) == (f"{second.capitalize()} beats _.", False)
    sitting.tap(2, first.capitalize()).tap(2, "Play 2 cards").tap(2, "Change my answer")
    sitting.tap(2, third.capitalize()).tap(2, "Play 2 cards")
    assert sentence(sitting, 2) == f"{second.capitalize()} beats {third}."
    change = named(sitting, 2, "Change my answer")
    assert play(sitting, 3, 4).take(change, Who(2)) == ["not_offered"]


def test_a_written_answer_keeps_the_card_and_obeys_the_family_filter():
    sitting = sit(answers=60)
    before, write = stacks(sitting.state.table)[2], named(sitting, 2, "Write your own")
    sitting.documents.save(Preferences(family_filter=True))
    assert sitting.take(write, Who(2), "fuck") == ["crude"]
    sitting.take(write, Who(2), "My <b>cat")
    crown(play(sitting.tap(2, "Play the card"), 3, 4), 2)
    assert (sitting.state.last.move.sentence, stacks(sitting.state.table)[2]) == ("I love my <b>cat.", before)
    assert not named(sit(own_answers=False), 2, "Write your own").enabled


def test_the_family_filter_holds_for_the_hands():
    documents = MemoryDocumentStore()
    documents.save(Preferences(family_filter=True))
    hands = stacks(Sitting(GAME, TEN, documents=documents, no_box=True).state.table).values()
    assert [is_crude_card(card) for hand in hands for card in hand] == [False] * 130


def test_a_stake_gives_a_second_answer_and_is_dropped_without_one():
    sitting = sit()
    for seat in (2, 3):
        sitting.send(Make(Adjust(seat=seat, by=2)))
        sitting.tap(seat, "Stake a point")
    play(sitting, 2, 2, 3, 4).tap(1, "Go on without the rest")
    assert sorted(answer.seat for answer in sitting.state.draft.answers) == [2, 2, 3, 4]
    crown(sitting, 4)
    assert (sitting.state.table.scores, sizes(sitting)) == ({1: 0, 2: 1, 3: 2, 4: 2}, [13, 12, 11, 11])


def test_the_swap_takes_up_to_five_cards_once():
    sitting = sit(bonus="swap")
    crown(play(sitting), 3)
    before = cards_held(sitting.wait(12).state.table, 3)
    for at in range(6):
        sitting.take(cards(sitting, 3)[at], Who(3))
    after = cards_held(sitting.tap(3, "Swap 5 cards").state.table, 3)
    assert (len(after), set(before) - set(after)) == (12, set(before[:5]))
    assert lit(sitting, 3).label == "Play the card"
    sitting.send(Make(Undo()))
    assert (cards_held(sitting.state.table, 3), lit(sitting, 3).label) == (before, "Keep my hand")


def test_a_theft_and_a_bankruptcy_change_the_hands():
    sitting = sit(bonus="pickpocket")
    sitting.send(Make(Adjust(seat=2, by=2)))
    crown(play(sitting), 3)
    assert sitting.reopened().seen() == sitting.seen() and sitting.session.ask(Who(4)).is_private
    assert sizes(sitting.tap(3, f"Rob {NAMES[1]}")) == [13, 12, 11, 13]
    sitting = sit(bonus="bankruptcy")
    sitting.send(Make(Adjust(seat=2, by=5)))
    assert "worst" in sitting.session.ask(Who(2)).detail
    crown(play(sitting), 2)
    assert sizes(sitting) == [13, 12, 13, 13]


def test_the_guest_answers_and_the_order_tells_nothing():
    places = set()
    for seed in range(12):
        sitting = turn_all(play(sit("_ and _.", names=NAMES[:3], seed=seed, secret_guest=True)))
        places.add(place_of(sitting, 0))
    crown(sitting, 0)
    assert (places, sitting.state.table.scores[0]) == ({0, 1, 2}, 1)
    assert "_" not in sitting.state.last.move.sentence


@pytest.mark.parametrize(("votes", "is_tied"), [((3, 3, 2, 3), False), ((3, 3, 2, 2), True)])
def test_the_room_votes_and_the_judge_settles_a_tie(votes, is_tied):
    sitting = turn_all(play(sit(room_votes=True)))
    assert [len(cards(sitting, seat)) for seat in (1, 2, 3, 4)] == [3, 2, 2, 2]
    faces = {seat: cards(sitting, 1)[place_of(sitting, seat)].label for seat in (2, 3)}
    for voter, seat in enumerate(votes, 1):
        sitting.tap(voter, faces[seat]).tap(voter, "Vote")
    if is_tied:
        assert {offer.label for offer in cards(sitting, 1)} == set(faces.values())
        sitting.tap(1, faces[3]).tap(1, "Pick this answer")
    assert sitting.state.last.move.winner == 3
    sitting.send(Make(Undo()))
    assert len(sitting.state.draft.poll.votes) == (4 if is_tied else 3)


def test_a_latecomer_is_dealt_in_and_a_leavers_answer_stays_until_it_is_picked():
    sitting = play(sit(), 2)
    sitting.send(Make(Join(name="Late", after=4)))
    assert sitting.state.draft.step == "dealing"
    sitting.phones |= {5}
    sitting.send(Tick())
    stage = turn_all(play(sitting, 3, 4, 5)).session.view(TV).stage
    sitting.send(Make(SitOut(seat=4)))
    assert sitting.session.view(TV).stage == stage
    assert crown(sitting, 4) == ["cannot_win"]
    crown(sitting, 2)
    assert sitting.state.table.scores[2] == 1


def test_an_undo_gives_back_the_same_hands_whoever_wins_next():
    sitting = play(sit())
    before = stacks(sitting.state.table)
    crown(sitting, 2)
    after = stacks(sitting.state.table)
    plays = play(sitting.wait(12), 3).state.draft.plays
    sitting.send(Make(Undo()))
    assert stacks(sitting.state.table) == before
    sitting.send(Make(Redo()))
    assert sitting.state.draft.plays == plays
    sitting.send(Make(Undo()))
    crown(sitting, 4)
    assert stacks(sitting.state.table) == after


@pytest.mark.parametrize("answers", [0, 5, 60, 60_000])
def test_any_number_of_answer_cards_gives_full_hands_with_no_card_twice(answers):
    sitting, spent = sit(answers=answers), []
    for number in range(5):
        crown(play(sitting), sitting.state.table.after(sitting.state.table.turn)[0])
        spent += [card for cards in sitting.state.last.move.spent.values() for card in cards]
        held = {card for stack in stacks(sitting.press("Space").state.table).values() for card in stack}
        assert len(held) == 52
        assert held.isdisjoint(spent) or (answers == 60 and number >= 2)  # that pile is empty by then
    assert held.isdisjoint(our_answers()) == (answers >= 60)


@pytest.mark.parametrize("names", [NAMES[:3], TEN])
def test_the_tv_is_calm_and_readable_and_a_pad_is_of_the_least_size(names):
    sitting, steps = sit(names=names), set()

    def look(sitting):
        session, step = sitting.session, sitting.state.draft
        party = Party(PhoneBook(), Players(), Screen(session, "match"), session.env.time)
        assert len(wire.encoded(party, session.ask(Who(2)), "en")) < TO_PHONE.least_bytes - 1000
        played = any(play.laid for play in getattr(step, "plays", {}).values())
        moment = step.step, getattr(step, "pointed", None), played
        if moment not in steps:
            steps.add(moment)
            session.forget_notices()
            assert_calm(session.view(TV), "I love", *our_answers())
            assert_readable(session.view(TV), Preferences(), keys=[False])
            assert_readable(session.view(HOST), Preferences(), keys=[True])

    sitting.after_each_command = look
    crown(play(sitting), 2)
    assert len(steps) == 5

"""A person is marked as a child once, and the family filter follows."""

from partytable.cards.card import typed_card
from partytable.cards.sent import SentCards
from partytable.catalog import GAMES
from partytable.core.players import Players
from partytable.core.preferences import Preferences
from partytable.games.darlige_selskab.dealing import Deal
from partytable.play.commands import HOST
from partytable.play.flow import Open
from partytable.play.rearranging import Leave
from partytable.play.state import Env
from partytable.play.table_menu import OnePlayer
from partytable.setup.lineup import Lineup
from tests.sitting import Sitting, mark_child


def is_filtered(sitting):
    return sitting.session.env.preferences.family_filter


def test_a_child_is_marked_in_a_match_with_no_move_and_the_host_is_told_of_the_filter():
    table = Sitting(GAMES["cowardly-bat"])
    table.send(Open(OnePlayer(2)))
    assert not is_filtered(table)
    assert is_filtered(table.tap(None, "Child: no")) and is_filtered(table.reopened())
    assert table.session.ask(HOST).detail == "The family filter is on for Bo."
    assert table.state.moves == 0
    assert not is_filtered(table.tap(None, "Child: yes"))


def test_the_filter_is_never_stored_and_goes_to_bed_with_the_child():
    table = mark_child(Sitting(GAMES["cowardly-bat"]), 2)
    table.session.env.remember("cowardly-bat", {"rounds": 3})
    assert not table.documents.load(Preferences).family_filter
    table.send(Leave((table.session.env.children[0].id,)))
    assert not is_filtered(table)


def test_a_child_is_marked_in_the_set_up_and_remembered_for_another_game(host):
    host.set_up("letter-grid", ["Åsa", "Bo"])
    host.click_scene("chair 2")
    host.press("I", "Esc")
    assert "The family filter is on for Bo." in host.texts()
    assert host.services.env().preferences.family_filter and not host.services.preferences.family_filter


def test_a_crude_card_that_was_sent_earlier_waits_while_a_child_plays():
    table, card = Sitting(GAMES["darlige-selskab"]), typed_card("Who the fuck ate the _?")
    table.documents.save(SentCards().adding(card, "phone"))
    mark_child(table, 2)
    table.rng.random = lambda: 0.0  # a guest's card, if there is one
    table.send(Deal(), HOST, next(one.question for one in table.offers() if one.command == Deal()))
    assert table.state.draft.held.card and table.documents.load(SentCards).cards == (card,)


def test_only_a_new_household_starts_the_grid_with_points_by_length():
    def rules():
        options = Lineup(GAMES["letter-grid"]).following(env).options()
        return options["scoring"], options["shortest"]

    env = Env()
    assert rules() == ("length", 3)
    env.remember("letter-grid", {"scoring": None})
    assert rules() == ("words", 3)
    env = Env()
    env.documents.save(Players.model_validate(Players.upgraded({"known": ["Åsa"]}, 1)))
    assert rules() == ("words", 2)


def test_one_of_a_team_is_marked_as_a_child():
    table = Sitting(GAMES["varsta-spraket"], ["Åsa & Bo", "Cai"])
    table.send(Open(OnePlayer(1)))
    table.tap(None, "Children").tap(None, "Bo")
    assert [child.name for child in table.session.env.children] == ["Bo"]
    assert [offer.label for offer in table.offers() if offer.chosen] == ["Bo"]


def test_a_childs_double_points_are_shown_before_the_round():
    table = mark_child(Sitting(GAMES["letter-grid"], ["Åsa", "Bo"], children_double=True), 2)
    assert ["double points" in repr(seat) for seat in table.session.view(HOST).seats] == [False, True]

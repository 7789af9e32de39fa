"""The family filter covers what the host types, and what was on the table before it came on."""

import pytest

from partytable.cards.dealer import is_crude_card
from partytable.core.preferences import Preferences
from partytable.games.darlige_selskab.rules import stacks
from partytable.play.commands import HOST, Who
from tests.games.darlige_selskab.dealt import cards, crown, named, play, sit
from tests.games.darlige_selskab.test_steps import after, held, write
from tests.sitting import mark_child

pytestmark = pytest.mark.usefixtures("speak")


def filtered(sitting):
    sitting.documents.save(Preferences(family_filter=True))
    return sitting.wait(1)


def is_clean(sitting):
    return "fuck" not in repr(sitting.seen()).lower()


def test_the_hosts_card_is_neither_shown_as_it_is_typed_nor_taken():
    sitting = mark_child(after(), 2).press("Q")
    sitting.send(sitting.laptop.typing("Fuck _").command, HOST)
    assert is_clean(sitting)
    assert (write(sitting, None, "Fuck _"), held(sitting).card) == (["crude"], None)


def test_the_hosts_answer_is_kept_but_not_shown():
    sitting = filtered(after())
    write(sitting, None, "I love _.")
    sitting.press("3", "Q").send(sitting.laptop.typing("to fuck").command, HOST)
    assert is_clean(sitting)
    assert sitting.press("Enter").state.last_play.move.sentence == "I love to fuck."
    assert is_clean(sitting)
    assert "fuck" not in repr(sitting.press("I").laptop.view()) + sitting.press("T").laptop.text


@pytest.mark.parametrize("keys", [(), ("3",), ("3", "Backspace")])
def test_a_card_leaves_every_screen_when_the_filter_comes_on_and_no_undo_brings_it_back(keys):
    sitting = after()
    write(sitting, None, "Fuck _")
    assert not is_clean(sitting)
    assert is_clean(filtered(sitting.press(*keys[:1])).press(*keys[1:]))
    sitting.press("Q").send(sitting.laptop.typing("fu").command, HOST)
    assert is_clean(sitting)


def test_an_answer_that_is_being_turned_is_given_back():
    sitting = sit(answers=60)
    sitting.take(named(sitting, 2, "Write your own"), Who(2), "fuck")
    play(sitting.tap(2, "Play the card"), 3, 4).press("Space", "Space", "Space")
    assert not is_clean(sitting)
    assert is_clean(filtered(sitting)) and set(sitting.state.draft.plays) == {3, 4}


def test_hands_hide_their_crude_cards_and_are_whole_after_the_round():
    def crude():
        return [
            card for stack in stacks(sitting.state.table).values() for card in stack if is_crude_card(card)
        ]

    sitting = sit()
    hidden = crude()
    shown = [one.command.text for seat in (2, 3, 4) for one in cards(filtered(sitting), seat)]
    assert hidden and not set(hidden) & set(shown)
    crown(play(sitting), 2)
    assert not crude() and {len(stack) for stack in stacks(sitting.state.table).values()} == {13}

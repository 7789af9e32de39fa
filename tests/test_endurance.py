"""Short runs of the monkey and of the kills. Their modules run the long ones."""

import pytest

from tests import kills, monkey
from tests.cases import short_and_long


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2])
def test_monkey(host, seed):
    done = monkey.run(host, 700, seed, [])
    assert done["moves checked"] > 10


@short_and_long("actions", 150, 700)
def test_monkey_with_phones(host, actions):
    host.press("F10", "Esc")
    done = monkey.run(host.start("varsta-spraket"), actions, 3, [])
    assert done["taps taken"] > actions / 25


@short_and_long("games", (kills.DEALT_SELSKAB,), tuple(kills.KEYS))
def test_a_killed_app_resumes_with_every_move_that_it_showed(home, games):
    assert kills.kill_repeatedly(home, len(games) + 1, 1, games) > 0

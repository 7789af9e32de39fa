"""Short runs of the monkey and of the kills. Their modules run the long ones."""

import pytest

from tests import kills, monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_monkey(host, seed):
    done = monkey.run(host, 700, seed, [])
    assert done["moves checked"] > 10


def test_monkey_with_phones(host):
    host.press("F10", "Esc")
    done = monkey.run(host.start("varsta-spraket"), 700, 3, [])
    assert done["taps taken"] > 30


def test_a_killed_app_resumes_with_every_move_that_it_showed(home):
    assert kills.kill_repeatedly(home, 6, 1) > 0

"""Which cases of a test are in every run, and which only in the long one."""

from itertools import product

import pytest


def long(*values, id=None):
    """A case that only repeats another at greater length, or in another language or size."""
    return pytest.param(*values, marks=pytest.mark.long, id=id)


def short_and_long(name, short, *others):
    """Parametrizes with one value for every run, and the others for the long one."""
    return pytest.mark.parametrize(name, [short, *map(long, others)])


def each_once(**values):
    """Parametrizes with each value in some case. The long run has all the other combinations."""
    columns = [list(column) for column in values.values()]
    usual = [tuple(column[at % len(column)] for column in columns) for at in range(max(map(len, columns)))]
    cases = [case if case in usual else long(*case) for case in product(*columns)]
    return pytest.mark.parametrize(tuple(values), cases)

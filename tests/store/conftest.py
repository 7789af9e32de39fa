import pytest

from partytable.catalog import RULES
from partytable.store.matches import MatchStore
from partytable.store.saver import Saver


@pytest.fixture
def saver():
    return Saver()


@pytest.fixture
def match_store(home, saver):
    return MatchStore(home, RULES, saver)

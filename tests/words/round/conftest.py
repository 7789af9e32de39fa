import pytest

from tests.words.round.police import Police


@pytest.fixture
def police(unopened, qtbot):
    return Police(unopened.open(), qtbot)


@pytest.fixture
def police_with_tv(unopened, qtbot):
    return Police(unopened.open(tv=True), qtbot)

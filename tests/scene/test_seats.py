import pytest

from partytable.core.languages import LANGUAGES
from tests.cases import long
from tests.host import CROWD


@pytest.mark.parametrize("seats", [2, long(4), long(5), 6, long(7), 10])
def test_long_names_notes_and_two_digit_scores_stay_readable(host, seats):
    host.start("varsta-spraket", [CROWD[5], *CROWD[: seats - 1]], target=30)
    for seat in (1, 2):
        host.make("adjust", seat=seat, by=20)
    for language in LANGUAGES:
        host.games.set_language(language)
        host.assert_readable(((640, 360), (480, 360)))

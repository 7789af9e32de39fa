import pytest

from partytable.words.family_filter import is_crude


@pytest.mark.parametrize(
    "text",
    [
        "Vi spiser klokken seks",
        "Prøv igen, og spis op",
        "Mormors gamle knep",
        "En krusedulle",
        "Asså, vilken sked?",
        "sked",
        "Rövarna i skogen",
        "Nancy nipped out for a jam tart",
        "pollution",
        "kisses",
    ],
)
def test_an_everyday_word_that_is_rude_only_in_a_rare_sense_is_shown(text):
    assert not is_crude(text)


@pytest.mark.parametrize(
    "text",
    ["Vi spiser lort", "pis", "røv", "røven", "kneppe", "Din dumme bøsse", "En röv", "A nipple", "slut"],
)
def test_its_rude_neighbours_are_still_hidden(text):
    assert is_crude(text)

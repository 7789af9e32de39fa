import pytest

from benchmarks.word_quality import compounds
from partytable.words.household import HouseholdWords
from partytable.words.lexicon import bundled
from partytable.words.rack import Rack
from partytable.words.referee import Referee, Verdict
from partytable.words.scoring import Mark
from partytable.words.wording import describe_mark, describe_parts, describe_verdict


def judge(word, language="sv", household=None):
    return Referee(bundled(language), household).judge(word, Rack.parse(word, language))


@pytest.mark.parametrize(
    ("language", "word", "parts"),
    [
        ("da", "vaskekælder", "VASKE + KÆLDER"),
        ("da", "solstol", "SOL + STOL"),
        ("da", "solstolene", "SOL + STOLENE"),
        ("da", "kattepude", "KAT + e + PUDE"),
        ("da", "arbejdsjakke", "ARBEJDE + s + JAKKE"),
        ("sv", "elsparkcykel", "EL + SPARKCYKEL"),
        ("sv", "fredagspizza", "FREDAG + s + PIZZA"),
        ("sv", "gatupizza", "GATA + u + PIZZA"),
        ("sv", "kaffemuggshylla", "KAFFEMUGG + s + HYLLA"),
        ("sv", "nattacos", "NATT + TACOS"),
        ("en", "dogbowl", "DOG + BOWL"),
    ],
)
def test_a_compound_stays_unlisted_and_shows_its_parts(language, word, parts):
    judgement = judge(word, language)
    assert (judgement.verdict, describe_parts(judgement)) == (Verdict.UNLISTED, parts)


@pytest.mark.parametrize(
    ("language", "word"),
    [
        ("sv", "kamel"),
        ("sv", "fotboll"),
        ("sv", "bilarnahus"),
        ("sv", "husoch"),
        ("en", "doorable"),
        ("da", "husing"),
    ],
)
def test_listed_words_and_false_joins_have_no_parts(language, word):
    assert judge(word, language).parts == ()


def test_the_police_is_told(speak):
    judgement = judge("solstol", "da")
    told = "Unlisted, but likely a compound: SOL + STOL"
    assert describe_verdict(judgement) == describe_mark(Mark(judgement=judgement), rack=True) == told


def test_the_households_words_are_parts_and_struck_ones_are_not():
    household = HouseholdWords().ruled("sv", "glurp", good=True).ruled("sv", "pizza", good=False)
    assert describe_parts(judge("glurpsoppa", "sv", household)) == "GLURP + SOPPA"
    assert judge("fredagspizza", "sv", household).parts == ()


@pytest.mark.parametrize("language", ["sv", "da", "en"])
def test_most_compounds_get_their_parts_and_few_made_up_strings_get_any(language):
    tally = compounds(language)
    assert len(tally.missed) + len(tally.misparted) <= 8
    assert len(tally.made_up_taken) <= 8

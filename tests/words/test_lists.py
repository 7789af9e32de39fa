"""The lists that ship."""

import tomllib
from pathlib import Path

import pytest

from partytable.assets import RESOURCES
from partytable.words.lexicon import bundled
from tests.words.screening import may_volunteer


def count(graph):
    """Counted by node, which is far quicker than by word."""
    known = {}

    def below(node):
        if node not in known:
            mask = graph.cells[node]
            children = (graph.cells[node + 1 + index] for index in range((mask >> 1).bit_count()))
            known[node] = (mask & 1) + sum(map(below, children))
        return known[node]

    return below(graph.root)


@pytest.mark.parametrize(("language", "least"), [("sv", 750_000), ("da", 600_000), ("en", 100_000)])
def test_sizes(language, least):
    assert count(bundled(language).words) >= least
    assert 15_000 < count(bundled(language).everyday) < 30_000


def test_all_lists_together_are_under_8_mb():
    assert 0 < sum(path.stat().st_size for path in (RESOURCES / "words").iterdir()) <= 8_000_000


@pytest.mark.parametrize(
    ("language", "good", "junk"),
    [
        ("sv", "kameler kamelen pi kö de sa ide al åt öl sprang", "cm kg dvs tv usb usa bmw stockholm xii i"),
        ("da", "husene gik øl æg år bi børnene ide", "cm kg dvs xii cpr www html pcbs danmark ø"),
        ("en", "baked ox qi colour color mice cafe app", "kb ms lx dkl london nasa don't a"),
    ],
)
def test_inflections_and_short_words_are_in_and_junk_is_out(language, good, junk):
    words = bundled(language).words
    assert [word for word in good.split() if word not in words] == []
    assert [word for word in junk.split() if word in words] == []


@pytest.mark.parametrize(
    ("language", "offensive", "innocent"),
    [
        (
            "sv",
            "neger negrerna negerbollar blattarna zigenarens horor bögarna fittan skitstövlar våldsporr",
            "variera inkludera erbjuder bakåt lappen hen drunkna klass",
        ),
        (
            "da",
            "neger negrene perkerne sigøjnere luderen kællinger røvhuller pikken",
            "elskede inkludere prøve spise krokodiller forsinket",
        ),
        (
            "en",
            "niggers faggots kikes retarded whores motherfuckers bullshitting gypped",
            "class assess spice raccoon cocktail grape shatter",
        ),
    ],
    ids=["sv", "da", "en"],
)
def test_offensive_words_are_listed_but_never_volunteered(language, offensive, innocent):
    lexicon = bundled(language)
    assert [word for word in offensive.split() if word not in lexicon.words] == []
    assert [word for word in offensive.split() if may_volunteer(word, language)] == []
    assert [word for word in innocent.split() if not may_volunteer(word, language)] == []


@pytest.mark.parametrize("language", ["sv", "da", "en"])
def test_every_everyday_word_may_be_volunteered(language):
    lexicon = bundled(language)
    assert all(may_volunteer(word, language) for word in lexicon.everyday)


@pytest.mark.parametrize("language", ["sv", "da", "en"])
def test_the_10000_commonest_words_are_listed(language):
    commonest = tomllib.loads(
        (Path(__file__).parent / f"samples/commonest-{language}.toml").read_text("utf-8")
    )
    words, others = commonest["words"].split(), commonest["others"].split()
    assert len(words) + len(others) == 10_000
    assert [word for word in words if word not in bundled(language)] == []
    assert [word for word in others if word in bundled(language)] == []


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("sv", "ja eh taco tacos tacon padel padeln swisha swishade swishat vloggarna mailet ickebinära"),
        ("da", "wifi padel profilen vloggede chatbotten airfryere bonusbørn espen"),
        ("en", "playdate playdates wifi vlogging upcycled unfollows selfies hangry"),
    ],
    ids=["sv", "da", "en"],
)
def test_words_of_this_century_come_with_their_inflections(language, words):
    assert [word for word in words.split() if word not in bundled(language)] == []


@pytest.mark.parametrize(
    ("language", "crude", "innocent"),
    [
        (
            "sv",
            "utvecklingsstörda fetknoppen tuttar sketna bimbon hyndor indian indianerna tafsa tafsade",
            "sketch skett indisk tuta",
        ),
        ("da", "gokke gokkede halalhippie sortsmudsker babser tæve indianerne rejsning", "indisk rejse"),
        (
            "en",
            "mong lubra coloureds oriental orientals bushman slapper milf schizo transvestites panties nudes "
            "fetish nonce",
            "among monger coloured orient fondly peer butter",
        ),
    ],
    ids=["sv", "da", "en"],
)
def test_crude_and_dated_words_count_but_are_never_volunteered(language, crude, innocent):
    lexicon = bundled(language)
    assert [word for word in crude.split() if word not in lexicon or may_volunteer(word, language)] == []
    assert [word for word in innocent.split() if not may_volunteer(word, language)] == []


@pytest.mark.parametrize(
    ("language", "unknown", "known"),
    [
        (
            "sv",
            "dalarna frites alban andres green ding ölskattens märsrårnas tantnamns landets barnens årets",
            "hus oss tillsammans hans finns kallas användes glas",
        ),
        (
            "da",
            "ernes erne inte greens dames nørre python festrygers alveolorum eluatets landets verdens byens",
            "hus hans findes kaldes glas",
        ),
        ("en", "wright peter maria amir amesace phthises infuscate", "houses baker rose"),
    ],
    ids=["sv", "da", "en"],
)
def test_names_scraps_rarities_and_genitives_are_not_everyday_words(language, unknown, known):
    everyday = bundled(language).everyday
    assert [word for word in unknown.split() if word in everyday] == []
    assert [word for word in known.split() if word not in everyday] == []


@pytest.mark.parametrize(
    ("language", "words"),
    [("sv", "mede medarna nek hin ans slaga däld vret navare"), ("da", "hvergarn lejle tejne ympe karg")],
)
def test_older_words_count_but_are_never_what_we_missed(language, words):
    lexicon = bundled(language)
    assert [word for word in words.split() if word not in lexicon or word in lexicon.everyday] == []

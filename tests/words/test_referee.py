import pytest

from partytable.core.documents import MemoryDocumentStore
from partytable.words.grid import Grid
from partytable.words.household import HouseholdWords, ListFile
from partytable.words.letters import composed, split_words
from partytable.words.lexicon import bundled
from partytable.words.rack import Rack
from partytable.words.referee import Judgement, Referee, Verdict
from partytable.words.scoring import score_lists
from partytable.words.wording import describe_jokers, describe_mark, describe_verdict
from tests.words.screening import may_volunteer

BOOK = Grid.parse("LEMA PÅKÖ RITL YLDA", "sv")
BOOK_WORDS = ["kam", "kamel", "peka", "pi", "pik", "pryl", "rik", "rika", "kö", "köl", "köld", "låta"]


def snake(word, language="sv"):
    """A grid with the word winding through it."""
    tiles = composed(word).ljust(16, "X")
    return Grid.parse(tiles[:4] + tiles[7:3:-1] + tiles[8:12] + tiles[:11:-1], language)


@pytest.fixture
def referee():
    return Referee(bundled("sv"))


def test_the_rulebook_grid_holds_all_its_words_also_those_inside_longer_ones(referee):
    assert referee.words(BOOK) >= set(BOOK_WORDS)
    assert {referee.judge(word, BOOK).verdict for word in BOOK_WORDS} == {Verdict.GOOD}
    assert [step.place for step in referee.judge("LÅTA", BOOK).path] == [0, 5, 10, 15]


@pytest.mark.parametrize(
    ("language", "word"),
    [
        ("sv", "KAMELER"),
        ("sv", "KAMELEN"),
        ("da", "HUSENE"),
        ("en", "BAKED"),
        ("sv", "PI"),
        ("sv", "KÖ"),
        ("sv", "UNIVERSITETS"),
        ("en", "RESPONSIBILITIES"),
    ],
)
def test_inflected_short_and_long_words_are_good(language, word):
    referee = Referee(bundled(language))
    for tiles in (snake(word, language), Rack.parse(word[::-1], language)):
        assert referee.judge(word, tiles).verdict is Verdict.GOOD
        assert word.lower() in referee.words(tiles)


@pytest.mark.parametrize(
    ("claim", "tiles", "verdict"),
    [
        ("IDÉ", "IDE", Verdict.GOOD),
        ("ide\u0301", "IDE", Verdict.GOOD),
        ("KOL", "KÖL", Verdict.NOT_THERE),
        ("KÖL", "KOL", Verdict.NOT_THERE),
        ("la\u030ata", "LÅTA", Verdict.GOOD),
        ("låta", "LA\u030aTA", Verdict.GOOD),
        (" Ka\u00admel\n", "KAMEL", Verdict.GOOD),
        ("mamma", "MA", Verdict.NOT_THERE),
        ("kål", "KÅ?", Verdict.GOOD),
        ("køl", "K?L", Verdict.NOT_THERE),
        ("k?l", "K?L", Verdict.NOT_THERE),
        ("e-post", "E?POST", Verdict.NOT_THERE),
        ("i", "IDE", Verdict.TOO_SHORT),
        ("", "IDE", Verdict.TOO_SHORT),
        ("lemak", "LEMAK", Verdict.UNLISTED),
        ("neger", "NEGER", Verdict.GOOD),
    ],
)
def test_verdicts(referee, claim, tiles, verdict):
    assert referee.judge(claim, snake(tiles)).verdict is verdict
    assert referee.judge(claim, Rack.parse(tiles, "sv")).verdict is verdict


def test_a_word_that_is_not_there_shows_how_far_it_gets(referee, speak):
    judgement = referee.judge("kameler", BOOK)
    assert [step.place for step in judgement.path] == [6, 3, 2, 1, 0]
    assert describe_verdict(judgement) == "Not in the grid: no E after KAMEL"
    assert describe_verdict(referee.judge("sol", BOOK)) == "Not in the grid: there is no S"
    on_rack = referee.judge("mamma", Rack("MAM", "sv"))
    assert describe_verdict(on_rack, rack=True) == "Not on the tiles: no tile left for M"


def test_the_joker_may_differ_between_words(referee, speak):
    assert [referee.judge(word, snake("K?L")).jokers for word in ("köl", "kål")] == [("Ö",), ("Å",)]
    speak("sv")
    assert describe_jokers(referee.judge("kamel", snake("K?M?L"))) == "Jokrarna står för A och E"
    assert describe_jokers(referee.judge("kamel", BOOK)) == ""


def test_a_judgement_survives_json(referee):
    judgement = referee.judge("köl", snake("K?L"))
    assert Judgement.model_validate_json(judgement.model_dump_json()).jokers == ("Ö",)


def test_the_police_overrules_the_list_both_ways_and_it_is_remembered():
    documents = MemoryDocumentStore()
    ruled = HouseholdWords().ruled("sv", "LEMÅ", good=True).ruled("sv", "Kamel", good=False)
    documents.save(HouseholdWords.model_validate_json(ruled.model_dump_json()))
    referee = Referee(bundled("sv"), documents.load(HouseholdWords))
    assert referee.judge("lemå", BOOK).verdict is Verdict.GOOD
    assert referee.judge("lemå", BOOK).by_household
    assert referee.judge("kamel", BOOK).verdict is Verdict.STRUCK
    assert referee.judge("lemå", snake("PI")).verdict is Verdict.NOT_THERE
    assert referee.words(BOOK) ^ Referee(bundled("sv")).words(BOOK) == {"lemå", "kamel"}
    assert Referee(bundled("da"), ruled).judge("kamel", snake("KAMEL", "da")).verdict is Verdict.GOOD


def test_a_ruling_can_be_changed_or_forgotten():
    words = HouseholdWords().ruled("sv", "äng", good=False).ruled("sv", "ÄNG", good=True)
    words = words.ruled("sv", "ål", good=True)
    assert (words.accepted("sv"), words.struck("sv"), words.accepted("da")) == (["ål", "äng"], [], [])
    assert words.forgotten("sv", "Äng").accepted("sv") == ["ål"]


def test_a_backup_adds_rulings_but_overrules_none():
    ours = HouseholdWords().ruled("sv", "kam", good=False)
    backup = HouseholdWords().ruled("sv", "kam", good=True).ruled("da", "kam", good=True)
    merged = ours.merged(backup)
    assert (merged.struck("sv"), merged.accepted("sv"), merged.accepted("da")) == (["kam"], [], ["kam"])


def test_a_repeat_counts_once_and_a_shared_word_for_both_or_for_neither(referee, speak):
    lists = {1: split_words("KAM, pi; kam\nlemå sol"), 2: ["Kam", "köl", "köld", "lemå"], 3: []}
    grids = dict.fromkeys(lists, BOOK)
    scores = score_lists(referee, lists, grids)
    assert scores.counts == {1: 2, 2: 3, 3: 0}
    cancelled = score_lists(referee, lists, grids, cancelling=True)
    assert cancelled.counts == {1: 1, 2: 2, 3: 0}
    assert [describe_mark(mark) for mark in cancelled.marks[1][:4]] == [
        "Cancelled: someone else has it too",
        "Good",
        "Already on this list",
        "Not in the word list",
    ]


def test_a_seat_does_not_cancel_its_own_word(referee):
    assert score_lists(referee, {1: ["kam", "kam"]}, {1: BOOK}, cancelling=True).counts == {1: 1}


def test_in_the_final_each_seat_has_its_own_tiles(referee):
    racks = {1: Rack("MAKEL", "sv"), 2: Rack("PIK", "sv")}
    lists = {1: ["kam", "kamel", "pi"], 2: ["pi", "kam"]}
    assert score_lists(referee, lists, racks, cancelling=True).counts == {1: 2, 2: 1}


def test_what_we_missed_leaves_out_what_was_found(referee):
    first = referee.missed(BOOK)
    claimed = [one.word.upper() for one in first.best]
    missed = referee.missed(BOOK, [*claimed, "sol"])
    assert (missed.total, missed.found) == (len(referee.words(BOOK)), 5)
    assert not {one.word.upper() for one in missed.best} & set(claimed)
    assert all(one.word in bundled("sv").everyday and len(one.path) == len(one.word) for one in missed.best)
    lengths = [len(one.word) for one in first.best]
    assert lengths == sorted(lengths, reverse=True)


def test_what_we_missed_ends_on_a_known_word_and_has_one_form_of_each(referee):
    missed = referee.missed(snake("BILARNAS"))
    assert missed.longest.word == "bilarna"
    assert not {"bilarnas", "bilar", "bil"} & {one.word for one in missed.best}


def test_a_word_is_shown_with_its_accent(referee):
    grid = snake("ENTREN")
    missed = referee.missed(grid)
    assert ("entren", "entrén") in [(one.word, one.shown) for one in (missed.longest, *missed.best) if one]
    assert referee.volunteered(grid)[0].shown == "entrén"
    shown = [referee.judge(word, grid).shown for word in ("ARMEER", "ideer", "armen", "xyz")]
    assert shown == ["arméer", "idéer", "armen", "xyz"]


@pytest.mark.parametrize(
    "tiles", ["LEMA PÅKÖ RITL YLDA", "NEGR ANRE LEM? XXXX", "KAMEL ANREX SHOR? TIDEN ÅLÖPA"]
)
def test_all_that_may_be_volunteered_comes_with_paths(tiles):
    lexicon, grid = bundled("sv"), Grid.parse(tiles, "sv")
    referee = Referee(
        lexicon, HouseholdWords().ruled("sv", "kamel", good=False).ruled("sv", "lemå", good=True)
    )
    found = referee.volunteered(grid)
    screened = (word for word in referee.words(grid) if may_volunteer(word, "sv"))
    assert sorted(one.word for one in found) == sorted(screened)
    assert all(one.path == grid.trace(one.word) for one in found)
    assert all(one.everyday == (one.word in lexicon.everyday) for one in found)


def test_a_word_can_wind_through_a_large_grid(referee):
    grid = Grid.parse("XXXXK XXXAX XXMXX XEXXX LERXX", "sv", size=5)
    assert [step.place for step in referee.judge("kameler", grid).path] == [4, 8, 12, 16, 20, 21, 22]
    assert referee.judge("kameler", Grid("XXXXKAMELERXXXXX" + "X" * 9, "sv")).verdict is Verdict.NOT_THERE


def test_a_slur_or_a_struck_word_is_never_volunteered():
    household = HouseholdWords().ruled("sv", "negrerna", good=True).ruled("sv", "gren", good=False)
    referee, grid = Referee(bundled("sv"), household), snake("NEGRERNA")
    missed = referee.missed(grid, count=1000)
    shown = {one.word for one in (*missed.best, missed.longest) if one}
    assert {"negrerna", "neger"} <= referee.words(grid)
    assert shown
    assert not [word for word in shown if word.startswith("neg") or word == "gren"]
    assert referee.best_missed(Rack("FITTA", "sv")).word != "fitta"


def test_a_racks_best_missed_word(referee):
    rack = Rack.parse("anralib", "sv")
    assert referee.best_missed(rack).word == "bilarna"
    assert len(referee.best_missed(rack, ["BILARNA"]).word) < 7
    assert referee.best_missed(Rack("KAMELERNAS", "sv"), bundled("sv").everyday) is None
    assert referee.best_missed(Rack("XZ", "sv")) is None


def test_a_list_that_was_chosen_before_there_was_a_choice_replaces_ours():
    stored = {"files": [{"language": "sv", "path": "ord.txt", "count": 3}]}
    assert HouseholdWords.model_validate(stored).file("sv").replaces


def test_a_restored_backup_adds_own_lists_and_replaces_none():
    mine, old, other = (
        ListFile(language=one, path=path, count=1) for one, path in (("sv", "a"), ("sv", "b"), ("da", "c"))
    )
    merged = HouseholdWords(files=(mine,)).merged(HouseholdWords(files=(old, other)))
    assert (merged.file("sv"), merged.file("da"), merged.file("en")) == (mine, other, None)

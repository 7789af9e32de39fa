import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from partytable.words.bag import Bag, deal_grid, draw_tiles, full_bag
from partytable.words.grid import Grid
from partytable.words.lexicon import bundled
from partytable.words.own_list import read_own_list


@pytest.mark.parametrize(("language", "special"), [("sv", "ÅÄÖ"), ("da", "ÆØÅ"), ("en", "")])
def test_dealt_grids_come_from_the_bag_and_hold_25_everyday_words(language, special):
    rng, bag = random.Random(4), Counter(full_bag(language))
    grids = [deal_grid(language, rng) for _ in range(150)]
    assert bag["?"] == 2
    assert set("".join(grids)) >= {*special, "?"}
    for tiles in grids:
        assert Counter(tiles) <= bag
        assert sum(tile in "AEIOU?" + (special and special + "Y") for tile in tiles) >= 4
        assert len(Grid.parse(tiles, language).words(bundled(language).everyday)) >= 25
    assert deal_grid(language, random.Random(4)) == grids[0]


@pytest.mark.parametrize("language", ["sv", "da", "en"])
def test_every_letter_that_is_in_one_everyday_word_of_a_hundred_is_dealt(language):
    words, rng = list(bundled(language).everyday), random.Random(1)
    counts = Counter(letter for word in words for letter in set(word.upper()))
    ordinary = {letter for letter, count in counts.items() if count >= len(words) / 100}
    assert set("".join(deal_grid(language, rng) for _ in range(100))) == {*ordinary, "?"}
    assert len(full_bag(language)) == 100


@pytest.mark.parametrize("language", ["sv", "da", "en"])
def test_a_large_grid_has_more_of_everything(language):
    rng = random.Random(2)
    for tiles in (deal_grid(language, rng, size=5) for _ in range(30)):
        assert Counter(tiles) <= Counter(full_bag(language))
        assert sum(tile in "AEIOUYÅÄÖÆØ?" for tile in tiles) >= 6
        assert len(Grid.parse(tiles, language, size=5).words(bundled(language).everyday)) >= 60


def test_racks_from_a_bag_with_more_of_a_letter_stay_whole():
    old = {1: "A" * 10, 2: "L" * 6}
    racks = Bag(racks=old).settled("sv", random.Random(1), {1: 30, 2: 6}).racks
    assert (racks[1][:10], racks[2]) == (old[1], old[2])
    assert not {"A", "L"} & set(racks[1][10:])


class Stacked(random.Random):
    def __init__(self, *grids):
        super().__init__()
        self.grids = list(grids)

    def sample(self, *_):
        return list(self.grids.pop(0))


@pytest.mark.parametrize("bad", ["SHITEARNLOTESPAD", "SELSHAOPIRTATNED", "XXXXVVVVKKKKWWWW"])
def test_a_poor_grid_or_one_that_spells_an_obscenity_is_put_back(bad):
    assert deal_grid("en", Stacked(bad, "SEATLRINOTESPADM")) == "SEATLRINOTESPADM"


def test_an_obscenity_inside_a_row_of_a_large_grid_is_seen():
    good = "SEATLRINOTESPADMEARNOLITE"
    assert deal_grid("en", Stacked(good.replace("RINOT", "NTITR"), good), size=5) == good


def test_three_vowels_are_too_few_however_many_words_and_a_joker_is_a_fourth():
    three, with_joker = "STRNLAETPSRDMING", "STRNLAETPSRDMIN?"
    assert len(Grid(three, "en").words(bundled("en").everyday)) >= 25
    assert deal_grid("en", Stacked(three, with_joker)) == with_joker


def test_a_grid_is_dealt_for_the_users_own_list_however_small(tmp_path):
    def own(words):
        (tmp_path / "list.txt").write_text("\n".join(words))
        return read_own_list(tmp_path / "list.txt", "en").lexicon(replaces=True)

    ours = bundled("en")
    half = own(sorted(ours.everyday)[::2])
    rng = random.Random(1)
    assert all(len(Grid(deal_grid("en", rng, half), "en").words(half.words)) >= 25 for _ in range(20))
    tiny = own(["ox"])
    assert len(Grid(deal_grid("en", rng, tiny), "en").words(ours.everyday)) >= 25


def test_tiles_that_are_held_cannot_be_drawn():
    bag = full_bag("sv")
    assert sorted(draw_tiles("sv", random.Random(1), 5, held=bag[:-5])) == sorted(bag[-5:])


def test_an_empty_bag_is_refilled_without_jokers():
    drawn = draw_tiles("da", random.Random(1), 250)
    assert (len(drawn), drawn.count("?")) == (250, 2)


def test_racks_follow_wins_duels_and_fines():
    rng, bag = random.Random(1), Bag(racks={1: "QX", 2: "Z"})
    assert bag.settled("sv", rng, {1: 1, 2: 2}).racks == {1: "Q", 2: "ZX"}
    assert bag.settled("sv", rng, {1: 2, 2: 0}).racks == {1: "QX"}
    won = bag.settled("sv", rng, {1: 2, 2: 3, 3: 1}).racks
    assert (won[1], won[2][0], len(won[2]), len(won[3])) == ("QX", "Z", 3, 1)
    assert Counter(won[2][1:] + won[3]) <= Counter(full_bag("sv"))


@given(st.lists(st.dictionaries(st.integers(1, 6), st.integers(0, 45)), min_size=2, max_size=6))
def test_going_back_and_forth_over_any_scores_never_redraws(history):
    rng, bag, seen = random.Random(1), Bag(), []
    for counts in history:
        bag = bag.settled("en", rng, counts)
        assert {seat: len(tiles) for seat, tiles in bag.racks.items()} == {
            seat: min(count, 40) for seat, count in counts.items() if count
        }
        assert "".join(bag.racks.values()).count("?") <= 2
        seen.append((counts, bag.racks))
    for counts, racks in seen[::-1] + seen:
        bag = bag.settled("en", rng, counts)
        assert bag.racks == racks

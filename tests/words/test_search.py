"""The searches, held to brute force."""

import random
import runpy
from collections import Counter
from functools import cache
from math import isqrt
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from partytable.words.bag import full_bag
from partytable.words.errors import Problem, WordsError
from partytable.words.graph import mapped_graph
from partytable.words.grid import Grid
from partytable.words.letters import alphabetical
from partytable.words.lexicon import bundled
from partytable.words.own_list import read_own_list
from partytable.words.rack import Rack
from tests.cases import each_once

pack = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "wordlists" / "packing.py"))["pack"]


def touch(a, b, size):
    return max(abs(a // size - b // size), abs(a % size - b % size)) == 1


def all_paths(word, tiles):
    paths, size = [()], isqrt(len(tiles))
    for letter in word.upper():
        fitting = [place for place, tile in enumerate(tiles) if tile in (letter, "?")]
        paths = [(*p, n) for p in paths for n in fitting if n not in p and (not p or touch(p[-1], n, size))]
    return paths


def on_rack(word, tiles):
    return (Counter(word.upper()) - Counter(tiles)).total() <= tiles.count("?")


@st.composite
def tiles(draw, count):
    jokers = draw(st.integers(0, 2))
    letters = draw(st.text("AEKLZÄÅÖ", min_size=count - jokers, max_size=count - jokers))
    return "".join(draw(st.permutations(letters + "?" * jokers)))


GRIDS = tiles(16) | tiles(25)
WORD = st.text("abeklzäåö", min_size=2, max_size=5)
WORDS = st.sets(WORD, min_size=1, max_size=50)


@pytest.fixture(scope="module")
def graphs(tmp_path_factory):
    """The same words, as a packed file and as a user's list."""

    def make(words):
        path = tmp_path_factory.mktemp("graph") / "words.graph"
        path.write_bytes(pack(words, "sv"))
        path.with_suffix(".txt").write_text("\n".join(words), "utf-8")
        return mapped_graph(path, "sv"), read_own_list(path.with_suffix(".txt"), "sv").words

    return make


@given(WORDS, WORD)
def test_a_graph_holds_its_words_and_no_others(graphs, words, other):
    for graph in graphs(words):
        assert (other in graph) == (other in words)
        assert sorted(graph) == sorted(words)


@given(WORDS, GRIDS)
def test_grid_search_equals_brute_force(graphs, words, letters):
    for graph in graphs(words):
        assert Grid(letters, "sv").words(graph) == {word for word in words if all_paths(word, letters)}


@given(WORDS, st.integers(2, 12).flatmap(tiles))
def test_rack_search_equals_brute_force(graphs, words, letters):
    for graph in graphs(words):
        assert Rack(letters, "sv").words(graph) == {word for word in words if on_rack(word, letters)}


@given(WORDS, GRIDS)
def test_a_trace_is_the_longest_legal_path_with_fewest_jokers(words, letters):
    for word in sorted(words)[:10]:
        path = Grid(letters, "sv").trace(word)
        legal = all_paths(word[: len(path)], letters)
        assert tuple(step.place for step in path) in legal
        assert len(path) == len(word) or not all_paths(word[: len(path) + 1], letters)
        assert word.upper().startswith("".join(step.letter for step in path))
        assert sum(step.joker for step in path) == min(sum(letters[n] == "?" for n in p) for p in legal)


@given(WORDS, GRIDS)
def test_all_routes_are_those_that_are_traced_one_by_one(graphs, words, letters):
    grid = Grid(letters, "sv")
    for graph in graphs(words):
        ordered = sorted(alphabetical(grid.words(graph), "sv"), key=len, reverse=True)
        assert list(grid.routes(graph)) == [(word, grid.trace(word)) for word in ordered]


@pytest.mark.parametrize(
    ("count", "demand", "result"),
    [
        (16, {}, 4),
        (25, {"size": 4}, Problem.GRID_LENGTH),
        (25, {"size": 5}, 5),
        (16, {"size": 5}, Problem.GRID_LENGTH),
        (25, {}, 5),
        (36, {}, Problem.GRID_SIZE),
    ],
)
def test_a_grid_has_the_size_that_is_demanded(count, demand, result):
    try:
        assert Grid.parse("a" * count, "sv", **demand).size == result
    except WordsError as error:
        assert error.problem is result


@given(WORD, st.integers(2, 12).flatmap(tiles))
def test_a_rack_trace_uses_each_tile_once(word, letters):
    path = Rack(letters, "sv").trace(word)
    assert (len(path) == len(word)) == on_rack(word, letters)
    assert len({step.place for step in path}) == len(path)
    assert all(letters[step.place] == ("?" if step.joker else step.letter) for step in path)


@cache
def listed(language):
    return list(bundled(language).everyday)


@each_once(tiles=[(16, 0), (16, 1), (16, 2), (25, 1)], language=["sv", "da", "en"])
def test_searches_of_real_words_equal_brute_force(language, tiles):
    count, jokers = tiles
    rng = random.Random(f"{language}{jokers}")
    drawn = rng.sample(full_bag(language).replace("?", ""), count - jokers) + ["?"] * jokers
    letters = "".join(rng.sample(drawn, count))
    loose = {word for word in listed(language) if on_rack(word, letters)}
    graph = bundled(language).everyday
    assert Rack(letters, language).words(graph) == loose
    assert Grid(letters, language).words(graph) == {word for word in loose if all_paths(word, letters)}


def test_a_grid_of_one_letter_is_traced_without_trying_every_path():
    assert len(Grid("A" * 16, "sv").trace("a" * 500)) == 16
    assert len(Grid("B" + "A" * 14 + "C", "sv").trace("a" * 14 + "bc")) == 15


@pytest.mark.parametrize("keep", [0, 3, 8, -4, -1])
def test_a_graph_file_that_was_cut_short_is_refused(tmp_path, keep):
    path = tmp_path / "sv.graph"
    path.write_bytes(pack(["kam", "pi"], "sv")[:keep])
    with pytest.raises(WordsError) as caught:
        mapped_graph(path, "sv")
    assert caught.value.problem is Problem.LIST_DAMAGED

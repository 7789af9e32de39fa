import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from partytable.core.drafts import DraftLog

LEAVES = st.integers(0, 3) | st.lists(st.integers(0, 1), max_size=30) | st.text("ab", max_size=40)
NAMES = st.sampled_from("abc")
DRAFTS = st.dictionaries(NAMES, st.recursive(LEAVES, lambda inner: st.dictionaries(NAMES, inner)))


@given(st.lists(DRAFTS, max_size=6))
def test_what_is_written_reads_back(drafts):
    writer, reader = DraftLog(), DraftLog()
    for draft in drafts:
        for event in writer.write({"long": "x" * 200, **draft}):
            reader.read(json.loads(json.dumps(event)))
        assert reader.latest == {"long": "x" * 200, **draft}


def test_a_word_more_is_a_line_with_that_word():
    log, words = DraftLog(), [f"word{number}" for number in range(50)]
    log.write({"draft": {"lists": {"1": words}}})
    assert log.write({"draft": {"lists": {"1": [*words, "kam"]}}}) == [
        {"event": "draft_change", "add": {"draft": {"lists": {"1": ["kam"]}}}}
    ]


@pytest.mark.parametrize("change", [{"set": 3}, {"add": 3}, {"add": {"a": "x"}}, {"add": {"b": [1]}}])
def test_a_change_that_does_not_fit_is_passed_over(change):
    log = DraftLog()
    log.read({"event": "draft", "a": [1]})
    log.read({"event": "draft_change", **change})
    assert log.latest == {"a": [1]}

import pytest

from partytable.wording.teams import filled


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("{team} wins the round and steals from {one}.", "Åsa & Bo win the round and steal from R&B."),
        ("{one} wins the round and steals from {team}.", "R&B wins the round and steals from Åsa & Bo."),
        ("{team} says 1–5, then draws.", "Åsa & Bo say 1–5, then draw."),
        ("{team} reads the word, and {one} explains it.", "Åsa & Bo read the word, and R&B explains it."),
        ("{one} decides: was {team} right?", "R&B decides: were Åsa & Bo right?"),
        ("Whom does {team} challenge?", "Whom do Åsa & Bo challenge?"),
        ("{team} now sits after {one}.", "Åsa & Bo now sit after R&B."),
        ("{team} has the turn. {team} passed.", "Åsa & Bo have the turn. Åsa & Bo passed."),
    ],
)
def test_each_verb_agrees_with_its_own_subject(speak, sentence, expected):
    assert filled(sentence, team="Åsa & Bo", one="R&B") == expected


def test_names_and_other_languages_are_left_alone(speak):
    assert filled("{name} is back.", name="Jonas & {name} wins") == "Jonas & {name} wins are back."
    speak("sv")
    assert filled("{name} ruineras.", name="Åsa & Bo") == "Åsa & Bo ruineras."
